"""The two ways to run an answer, and the verdict that follows from a run."""

import ast
import re
import sys
from functools import partial
from types import FrameType
from typing import Any

import stones_host

from ... import exercises
from ..._exercises.judging import judged
from ..._exercises.result import Result
from . import parts
from .finding import Answer, Document
from .running import Fault, Runner, file_name, with_drawings
from .slicing import Step, needed_by, whole

Verdict = dict[str, Any]

_LONGEST_CODE = 20_000
_OUT_OF_TIME = "It ran out of time here, but might finish on a quicker computer."
# The student's own computer may have the package, the file or the keyboard.
_LACKING = re.compile(
    r"No module named '[^']*'|attempted relative import"
    r"|(?<=^FileNotFoundError: \[Errno 44\] ).*|input\(\) cannot wait for typing",
    re.MULTILINE,
)


def judge_alone(name: str, answer: Answer, runner: Runner) -> Verdict:
    """Run only the statements that an answer needs, and then judge it."""
    steps = needed_by(answer, runner.documents)
    last = Step(answer.document, answer.cell, answer.check)
    faults: list[Fault] = []
    found: dict[str, Any] = {}
    stones_host.limit_reached()  # Forget any earlier answer's.
    main = answer.document.module or "__main__"
    with runner.namespaces([*steps, last], main) as spaces:
        for step in with_drawings(steps):
            faults += runner.execute(step, spaces)
        work = partial(_check, name, last, spaces[answer.document.name], found)
        ending = runner.attempt(last, work, name)
    code = _own_code(steps) or answer.cell.source[:_LONGEST_CODE]
    verdict = _verdict(found.get("result"), faults, ending)
    if verdict["state"] == "failed":
        verdict["parts"] = found.get("parts", "")
    return verdict | {"file": answer.document.name, "code": code}


def judge_in_order(
    names: set[str], document: Document, runner: Runner
) -> dict[str, Verdict]:
    """Run a whole file as a program, and give the verdicts that are not failures.

    An exercise is judged when the file checks it. A function that it never checks is
    judged at the end, or just before its name is given to something else.
    """
    steps = whole(document, runner.documents)
    if not steps:
        return {}
    verdicts: dict[str, Verdict] = {}
    unchecked: dict[str, Step] = {}  # The statement that defined each function.

    def judge(name: str, answer: object, caller: FrameType) -> Result:
        unchecked.pop(name, None)
        if name not in names or verdicts.get(name, {}).get("state") == "passed":
            return Result(name, "passed", "")
        stones_host.limit_reached()
        result = judged(name, answer, caller)
        verdict = _verdict(result, [], [])
        if verdict["state"] in ("passed", "unmarked"):
            verdicts[name] = verdict | {"file": document.name, "code": _own_code(steps)}
        return result

    def check(name: str, answer: object) -> Result:
        return judge(name, answer, sys._getframe(1))

    def judge_unchecked(name: str) -> None:
        function = space.get(name)
        work = partial(judge, name, function, sys._getframe())
        runner.attempt(unchecked.pop(name), work, name)

    usual = exercises.check
    exercises.check = check
    try:
        with runner.namespaces(steps, "__main__") as spaces:
            space = spaces[document.name]
            space["check"] = check
            for step in with_drawings(steps):
                is_own = step.document is document and step.cell.own
                bound = step.statement.names.binds & names if is_own else set()
                for name in sorted(bound):
                    if name in step.statement.functions:
                        unchecked[name] = step
                    elif name in unchecked:
                        judge_unchecked(name)
                runner.execute(step, spaces)
            for name in list(unchecked):
                judge_unchecked(name)
    finally:
        exercises.check = usual
    return verdicts


def _check(name: str, step: Step, space: dict[str, Any], found: dict[str, Any]) -> None:
    """Hand the student's answer to our own `check`, whatever theirs has become."""
    answer = step.statement.checks[name]
    call = ast.Call(ast.Name("<judge>", ast.Load()), [answer], [])
    tree = ast.fix_missing_locations(ast.Expression(ast.copy_location(call, answer)))

    def judge(value: object) -> None:
        found["result"] = judged(name, value, sys._getframe(1))
        if found["result"]._state == "failed":
            found["parts"] = parts.counted(name, value)

    space["<judge>"] = judge
    eval(compile(tree, file_name(step), "eval"), space)


def _own_code(steps: list[Step]) -> str:
    """What the student wrote that was run, to show beside the verdict.

    A drawing or a proof is part of the answer, though its cell's code never changes.
    """
    own = [step.statement.text for step in steps if step.cell.own]
    for drawing in dict.fromkeys(step.cell.drawing for step in steps):
        if drawing:
            own.append(f"# Made in the page: {' '.join(drawing.split())}")
    return "\n\n".join(own)[:_LONGEST_CODE]


def _verdict(
    result: Result | None, faults: list[Fault], ending: list[Fault]
) -> Verdict:
    """A fault on the way to the check matters only if the answer then fails."""
    if result is not None and result.passed:
        state = "shortcut" if result._shortcut else "passed"
        return {"state": state, "message": result.message, "slow": result._slow}
    if result is not None and result._state == "untried" and not faults:
        return {"state": "untried"}

    judged = result.message if result is not None and result._state == "failed" else ""
    if judged:
        errors = [fault.text for fault in faults[:3]]
    else:
        errors = [fault.text for fault in faults[-3:] or ending]
    for text, _ in ending:
        if text not in errors and "NameError" not in text:
            errors.append(text)
    # If the judge never saw the whole answer, the errors before it are the cause.
    incomplete = not judged or "raised NameError" in judged
    parts = [*errors, judged] if incomplete else [judged, *errors]
    message = "\n\n".join(filter(None, parts))

    if limits := [fault.text for fault in faults + ending if fault.past_limit]:
        return {"state": "unmarked", "message": limits[0]}
    limit = stones_host.limit_reached()
    if limit == "time":
        return {"state": "unmarked", "message": _OUT_OF_TIME}
    lacking = _LACKING.search(message)
    if lacking and (incomplete or re.search("raised (ModuleNotFound|Import)", message)):
        reason = f"It could not be run here: {lacking[0]}."
        return {"state": "unmarked", "message": reason, "lasting": True}
    return {"state": "failed", "message": message, "slow": limit == "work"}
