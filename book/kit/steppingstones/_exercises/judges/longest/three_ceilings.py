"""Three upper bounds."""

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply
from steppingstones._exercises.shared.faults import path_fault
from steppingstones._exercises.shared.graphs import linked

SHORTCUTS = ("longest.block",)


@by_hand
def judge(answer: Reply) -> str:
    nodes = ("counting nodes, not steps", "A path has one step fewer than its nodes.")
    for key, right, advice in [
        ("component", 8, "Count the nodes that can be reached from S."),
        ("no dead ends", 7, "A dead end has one edge, and is neither S nor T."),
        ("no side loops", 5, "To visit F or G, which node would you pass twice?"),
    ]:
        # Someone who gets the first one right is not counting nodes.
        known = [(right + 1, nodes)] if key == "component" else []
        answer.part(key).expect(int, right, advice, *known)
    longest = answer.part("longest path").letters()
    pairs = "SA SC AB AD AE CE DF DG DT FG HI"
    graph = linked("SABCDEFGTHI", pairs.split())
    if mistake := path_fault(graph, list(longest.value), "S", "T"):
        raise longest.wrong("a path from S to T", mistake)
    longest.expect(
        str, "SCEADT", "That is a path, but it does not touch the upper bound."
    )
    return "Your path touches your upper bound, and that proves it is the longest."
