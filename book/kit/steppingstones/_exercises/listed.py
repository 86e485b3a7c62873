"""Judge a teacher's own exercise from its cases, and from any `accept` of theirs."""

import json
import math
from pathlib import Path
from typing import Any

from .._running.deadline import Overdue, on_the_clock
from .._support.files import root
from .plain import NotPlain, agree, pack, unpack
from .reply import NO_RETURN, Mistake, Reply
from .student import SECONDS, Student
from .text import terse

CHECKS = "course-checks.json"
"""For each exercise: its `kind`, its `cases` as packed pairs of arguments and results,
`any_order`, the source of any `accept`, and `shortcuts`. A value has one case."""

_RETRY = "Work it by hand once more, and compare each step with the task."

_KINDS = {
    bool: "True or False",
    int: "a number",
    float: "a number",
    str: "a string",
    type(None): "None",
    "fraction": "a number",
    "list": "a list",
    "tuple": "a tuple",
    "set": "a set",
    "frozenset": "a set",
    "dict": "a dictionary",
}


def listed() -> dict[str, Any]:
    """The course's exercises: those in the package, or else beside the notebook."""
    for file in root() / "chapters" / CHECKS, Path(CHECKS):
        if file.is_file():
            return dict(json.loads(file.read_bytes()))
    return {}


def try_cases(about: dict[str, Any], student: Student) -> str:
    """Raise Wrong at the first case on which the student's function is wrong."""
    for args, right in about["cases"]:
        wanted = terse(unpack(right))
        if about.get("accept"):
            wanted += ", or another right answer"
        elif about["any_order"] and isinstance(right, list) and right[1:]:
            wanted += ", in any order"
        _compare(student(*unpack(args), wanted=wanted), args, right, about, wanted)
    return "It gave the right result for every input that the check tried."


def try_value(about: dict[str, Any], answer: Reply) -> str:
    """Raise Wrong at the first part that is wrong. The right value is not shown."""
    [[args, right]] = about["cases"]
    keys = parts(right, about["accept"])
    for key in keys:
        _compare(answer.part(key), args, pack(unpack(right)[key]), about)
    if not keys:
        _compare(answer, args, right, about)
    return "That is the answer."


def parts(right: Any, accept: str) -> list[Any]:
    """The keys under which a packed value is asked for, if it is asked for in parts."""
    value = unpack(right)
    return list(value) if isinstance(value, dict) and not accept else []


def ask(accept: str, got: Any, right: Any, args: Any) -> object:
    """What the teacher's `accept` says of a packed result."""
    space: dict[str, Any] = {}
    exec(compile(accept, "accept", "exec"), space)
    return space["accept"](unpack(got), unpack(right), *unpack(args))


def _compare(
    reply: Reply, args: Any, right: Any, about: dict[str, Any], wanted: str = ""
) -> None:
    try:
        got = pack(reply.value)
    except NotPlain as error:
        mistake = ("the wrong kind of value", f"The check cannot read {error}.")
        raise reply.wrong(wanted, mistake) from None
    if about.get("accept"):
        if refusal := _refusal(args, got, right, about):
            raise reply.wrong(wanted, refusal)
    elif not agree(got, right, about["any_order"]):
        raise reply.wrong(wanted, _mistake(got, right, about))


def _refusal(args: Any, got: Any, right: Any, about: dict[str, Any]) -> Mistake | None:
    """An odd result may make `accept` raise or loop, and is then a wrong one."""
    try:
        said = on_the_clock(SECONDS, lambda: ask(about["accept"], got, right, args))
    except (Exception, Overdue):
        said = False
    if isinstance(said, str):
        name = " ".join(said.split()).removesuffix(".")
        return name or "that is not the answer", ""
    if said:
        return None
    return _wrong_kind(got, right, about) or ("that is not a right answer", _RETRY)


def _mistake(got: Any, right: Any, about: dict[str, Any]) -> Mistake:
    if mistake := _wrong_kind(got, right, about):
        return mistake
    if agree(got, right, math.inf):
        return "the order is wrong", "Read what the task says about the order."
    if about.get("kind") == "value":
        return "that is not the answer", _RETRY
    return "that is not the answer", "Work this call by hand, and compare your steps."


def _wrong_kind(got: Any, right: Any, about: dict[str, Any]) -> Mistake | None:
    is_call = about.get("kind") != "value"
    never_none = all(result is not None for _, result in about["cases"])
    if is_call and got is None and never_none:
        return NO_RETURN
    given, kind = (
        _KINDS.get(v[0] if type(v) is list else type(v)) for v in (got, right)
    )
    alike = {"a list", "a tuple", "a set" if about["any_order"] else "a list"}
    if given != kind and not {given, kind} <= alike and None not in (got, right):
        subject = "For this call it" if is_call else "It"
        return "the wrong kind of value", f"{subject} must be {kind}."
    return None
