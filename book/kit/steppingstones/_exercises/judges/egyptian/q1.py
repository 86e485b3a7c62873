"""The whole method."""

import re
from dataclasses import replace

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import PRINTED, Reply
from steppingstones._exercises.shared.evidence import REMEMBERS
from steppingstones._exercises.shared.pieces import (
    FITS,
    first_piece,
    forbid_division,
    piece_fault,
    small_fractions,
)
from steppingstones._exercises.student import Student
from steppingstones._exercises.text import Later, clip, last_line
from steppingstones._running.console import CUT
from steppingstones.egyptian import equation, greedy

SHORTCUTS = ("coursework.q1", "egyptian.greedy", "egyptian.biggest_piece")

_LEFT = "Then (n*c - d) / (d*c) is left."


def _judge_expansion(student: Student, reply: Reply, n: int, d: int) -> None:
    right = greedy(n, d)
    if reply.value is None and f"1/{right[-1]}" in (reply.printed or ""):
        raise reply.wrong(Later(right), PRINTED)
    got = reply.read(list[int], Later(right))
    if got != right:
        mistake = ("those are not the greedy pieces", f"{FITS} {_LEFT}")
        if student.probe(list[int], n, d) not in (got, ...):
            mistake = REMEMBERS
        elif got == right[:-1]:
            mistake = ("the last piece is missing", "Keep going until n is 0.")
        elif sorted(got) == right:
            mistake = ("the pieces are out of order", "Put the biggest piece first.")
        elif got and got[0] != right[0]:
            mistake = piece_fault(n, d, got[0], first_piece(student))
        elif len(got) > len(set(got)):
            mistake = ("a repeated piece", "The pieces must all be different.")
        raise reply.wrong(Later(right), mistake)
    line = equation(n, d, right)
    printed = (reply.printed or "").strip()
    if printed == line:
        return
    # Spaces are a matter of taste, and so is writing 1 for 1/1.
    pattern = "[ \t]*".join(map(re.escape, re.findall(r"\d+|\S", line)))
    if n == d:
        pattern = f"{n} */ *{d} *= *1( */ *1)?"
    if not re.search(rf"(?<!\d){pattern}(?!\d|\.\d| *[+/])", printed):
        advice = "The list is right. q1 must also print the equation, on one line."
        fault = (
            "the printed equation is not right" if printed else "nothing was printed"
        )
        if CUT in printed:
            fault = "it prints too much"
            advice = "The list is right. Take out the prints that trace its working."
        equations = [text for text in printed.splitlines() if re.search("/.*=", text)]
        shown = clip(last_line("\n".join(equations) or printed)) or "(nothing)"
        raise reply.blame((fault, advice), {"printed": shown, "wanted": line})


@coded
def judge(student: Student) -> str:
    forbid_division(student)
    for n, d in [*small_fractions(12), (3, 25), (8, 24), (761, 1000)]:
        _judge_expansion(student, student(n, d, wanted=Later(greedy(n, d))), n, d)
    # Most answers count upwards and would never finish. Any other takes a millisecond.
    hurried = replace(student, seconds=0.25)
    for n, d in [(5, 121), (44, 53)]:
        if (reply := hurried.keeps_up(n, d)) is None:
            return (
                f"That is all the exercise asks. But q1({n}, {d}) ran out of time: "
                "its pieces are too small to reach by counting upwards. That is the "
                "next challenge, in the exercise fast_piece."
            )
        _judge_expansion(student, reply, n, d)
    return "It even finishes 5/121, which counting upwards never does."
