"""Count the right parts of an answer by hand, whose judge stops at its first fault."""

import sys
from typing import Any

from ..._exercises.judging import judged
from ..._exercises.listed import listed
from ..._exercises.plain import unpack

_RIGHT: dict[str, Any] = {}


def learn(solutions: dict[str, str]) -> None:
    """Keep the `answer` of each of the book's solutions, and the teacher's values."""
    for name, code in solutions.items():
        space: dict[str, Any] = {}
        exec(code, space)
        _RIGHT[name] = space["answer"]
    for name, about in listed().items():
        if about["kind"] == "value" and not about["accept"]:
            value = unpack(about["cases"][0][1])
            if isinstance(value, dict) or not about["any_order"]:
                _RIGHT[name] = value


def counted(name: str, answer: object) -> str:
    """A part is right if the worked solution still passes with that part put in."""
    right = _RIGHT.get(name)
    mixed: list[object]
    if isinstance(right, dict) and isinstance(answer, dict):
        total = len(right)
        mixed = [right | {key: answer[key]} for key in right if key in answer]
    elif isinstance(right, list | tuple) and isinstance(answer, list | tuple):
        total = max(len(right), len(answer))  # An item too many is a wrong part.
        given = enumerate(answer[: len(right)])
        mixed = [[*right[:i], part, *right[i + 1 :]] for i, part in given]
    else:
        return ""
    if len(right) < 2:
        return ""
    good = sum(judged(name, each, sys._getframe()).passed for each in mixed)
    return f"{good} of {total} parts right"
