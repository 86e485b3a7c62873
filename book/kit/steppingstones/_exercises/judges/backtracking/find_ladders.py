"""Every ladder, your way."""

from collections.abc import Collection
from itertools import product
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Known, Round
from steppingstones._exercises.shared.faults import items_fault, path_fault
from steppingstones._exercises.shared.pruning import SB_FOR_I, as_listed, ladder_puzzles
from steppingstones._exercises.text import terse
from steppingstones._support.checks import count
from steppingstones.backtracking import no_shortcut
from steppingstones.ladders import all_ladders, word_graph

SHORTCUTS = ("ladders.all_ladders", "backtracking.attempts")


def _find_as_listed(known: list[str], start: str, goal: str, steps: int) -> object:
    """The ladders that come out if only the word two back is tested."""
    graph, ladders, found = word_graph(known), [[start]], []
    for _ in range(steps):
        ladders = [
            [*ladder, word]
            for ladder in ladders
            for word in graph[ladder[-1]]
            if ladder[-1] != goal and as_listed(ladder, word)
        ]
        found += [ladder for ladder in ladders if ladder[-1] == goal]
    return sorted(found)


def _inputs() -> list[tuple[Any, ...]]:
    cases = [(list(graph), a, b, steps) for graph, a, b, steps in ladder_puzzles()]
    return sorted(cases, key=lambda case: len(case[0]))


def _long() -> list[Known]:
    """One straight road, and a thicket that only the bound keeps a search out of."""
    road = ["b" * i + "a" * (18 - i) for i in range(15)]
    thicket = ["a" * 14 + "".join(end) for end in product("abcd", repeat=4)]
    return [Known((road + thicket[1:], road[0], road[-1], 14), [road])]


def _right(known: list[str], start: str, goal: str, steps: int) -> list[list[str]]:
    return sorted(all_ladders(word_graph(known), start, goal, steps))


def _fault(
    got: Any, right: Any, known: list[str], start: str, goal: str, steps: int
) -> Fault | None:
    for ladder in got:
        if fault := path_fault(word_graph(known), ladder, start, goal, "ladder"):
            return fault
        if len(ladder) - 1 > steps:
            advice = f"{terse(ladder)} has {count(len(ladder) - 1, 'step')}."
            return Fault("a ladder with too many steps", advice, path=ladder)
        if not all(no_shortcut(ladder[:i], ladder[i]) for i in range(1, len(ladder))):
            advice = f"{terse(ladder)} has one. {SB_FOR_I[1]}"
            return Fault("a ladder with a shortcut", advice, path=ladder)
    return items_fault(got, right)


_NO_COPY = (
    "storing the list that the search goes on changing",
    "Each ladder that was stored has lost its words. Store a copy.",
)
_SMALL = Round(
    _inputs,
    Collection[list[str]],
    _right,
    _fault,
    wrong=[
        (_find_as_listed, SB_FOR_I),
        (lambda *case: [[case[1]] for _ in _right(*case)], _NO_COPY),
        (lambda *case: [[] for _ in _right(*case)], _NO_COPY),
    ],
    scratch=[0],
    drawn=lambda known, *_: word_graph(known),
)
_TOO_MUCH = (
    "It finds the right ladders, but a longer puzzle was too much for it. The next "
    "challenge: drop any word that is too far from the goal."
)

judge = coded(
    __name__,
    _SMALL,
    _SMALL.large(_long, _TOO_MUCH),
    praise="A search of 14 steps finished in time, too.",
)
