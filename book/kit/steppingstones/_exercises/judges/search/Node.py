"""A node that remembers."""

from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import NO_RETURN, Reply, Wrong
from steppingstones._exercises.student import Student

SHORTCUTS = ("coursework.Node.setDistance", "coursework.Node.setParent")


@coded
def judge(student: Student) -> str:
    nodes: dict[str, Any] = {}

    def step(line: str, **before: str) -> Reply:
        # Running the very line that is shown keeps the message true.
        code = compile(line, __file__, "eval")
        space = {"Node": student.function, **nodes}
        return student.run(lambda: eval(code, space), lambda: before | {"call": line})

    for name in "abc":
        nodes[name] = step(f"Node({name!r})").value
    for method, field in [("getDistance", "distance"), ("getParent", "parent")]:
        own = f"A node's own {field} is self.{field}. Plain {field} is something else."
        try:
            reply = step(f"a.{method}()")
        except Wrong as wrong:
            raised = wrong.rows.get("raised", "")
            if raised.startswith("AttributeError"):
                advice = "Give every node a distance and a parent of None in __init__."
                wrong.mistake = ("a new node is not ready", advice)
            elif f"NameError: name '{field}'" in raised:
                wrong.mistake = ("self is missing", own)
            raise
        if reply.value is not None:
            advice = f"A node's {field} is None until it is set."
            raise reply.wrong("None", ("a new node is not blank", advice))
    for setting, getting, right, shown in [
        ("a.setDistance(3)", "a.getDistance()", 3, "3"),
        ("b.setDistance(0)", "a.getDistance()", 3, "3"),
        ("a.setParent(b)", "a.getParent()", nodes["b"], "the node b"),
        ("b.setParent(None)", "a.getParent()", nodes["b"], "the node b"),
        ("a.setParent(b)", "a.getDistance()", 3, "3"),
        ("b.setDistance(0)", "b.getDistance()", 0, "0"),
        ("a.setDistance(7)", "a.getDistance()", 7, "7"),
        ("a.setDistance(2)", "a.getParent()", nodes["b"], "the node b"),
        ("a.setDistance(None)", "a.getDistance()", None, "None"),
        ("a.setParent(c)", "a.getParent()", nodes["c"], "the node c"),
        ("a.setParent(None)", "a.getParent()", None, "None"),
    ]:
        step(setting)
        reply = step(getting, after=setting)
        if reply.value is not right:
            advice = (
                "Each set method stores a value on self. Its get method returns it."
            )
            mistake = ("a value was lost", advice)
            if reply.value is None and reply.printed:
                mistake = NO_RETURN
            elif setting[0] != getting[0]:
                mistake = ("two nodes share one value", "Store it on self.")
            raise reply.wrong(shown, mistake)
    return "Each node can now remember what a search found out about it."
