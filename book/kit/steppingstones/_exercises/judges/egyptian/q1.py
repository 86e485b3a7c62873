"""The whole method."""

import re

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared.pieces import (
    NO_DIVISION,
    piece_fault,
    small_fractions,
)
from steppingstones._exercises.text import clip, last_line
from steppingstones._running.console import CUT
from steppingstones.egyptian import equation, greedy

SHORTCUTS = ("coursework.q1", "egyptian.greedy", "egyptian.biggest_piece")


def _fault(got: list[int], right: list[int], n: int, d: int) -> Fault:
    if got == right[:-1]:
        return Fault("the last piece is missing")
    if sorted(got) == right:
        return Fault("the pieces are out of order", "Put the biggest piece first.")
    if got and got[0] != right[0]:
        return piece_fault(got[0], right[0], n, d)
    if len(got) > len(set(got)):
        return Fault("a repeated piece", "The pieces must all be different.")
    return Fault("those are not the greedy pieces")


def _equation_fault(printed: str, right: list[int], n: int, d: int) -> Fault | None:
    line, printed = equation(n, d, right), printed.strip()
    if printed == line:
        return None
    # Spaces are a matter of taste, and so is writing 1 for 1/1.
    pattern = "[ \t]*".join(map(re.escape, re.findall(r"\d+|\S", line)))
    if n == d:
        pattern = f"{n} */ *{d} *= *1( */ *1)?"
    if re.search(rf"(?<!\d){pattern}(?!\d|\.\d| *[+/])", printed):
        return None
    equations = [text for text in printed.splitlines() if re.search("/.*=", text)]
    shown = clip(last_line("\n".join(equations) or printed)) or "(nothing)"
    rows = {"printed": shown, "wanted": line}
    if CUT in printed:
        advice = "The list is right. Take out the prints that trace its working."
        return Fault("it prints too much", advice, rows)
    name = "the printed equation is not right" if printed else "nothing was printed"
    advice = "The list is right. q1 must also print the equation, on one line."
    return Fault(name, advice, rows)


_SMALL = Round(
    lambda: [*small_fractions(12), (3, 25), (8, 24), (761, 1000)],
    list[int],
    greedy,
    _fault,
    prints=_equation_fault,
)
_TOO_MUCH = (
    "That is all the exercise asks. But q1({}, {}) was too much for it: its pieces are "
    "too small to reach by counting upwards. That is the next challenge, in the "
    "exercise fast_piece."
)
# Most answers count upwards and would never finish. Any other takes a millisecond.
_LARGE = _SMALL.large(lambda: [(5, 121), (44, 53)], _TOO_MUCH, seconds=0.25)

judge = coded(
    __name__,
    NO_DIVISION,
    _SMALL,
    _LARGE,
    praise="It even finishes 5/121, which counting upwards never does.",
)
