"""Every ladder, your way."""

from collections.abc import Collection
from dataclasses import replace
from itertools import product

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Mistake
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.shared.graphs import path_fault
from steppingstones._exercises.shared.pruning import SB_FOR_I, as_listed, ladder_puzzles
from steppingstones._exercises.student import Student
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


def _ladders_fault(
    got: list[list[str]], known: list[str], start: str, goal: str, steps: int
) -> Mistake:
    if got and all(ladder in ([], [start]) for ladder in got):
        advice = "If the search goes on changing its list, store a copy of it."
        return ("every ladder has lost its words", advice)
    for ladder in got:
        if mistake := path_fault(word_graph(known), ladder, start, goal, "ladder"):
            return mistake
        if len(ladder) - 1 > steps:
            return ("a ladder with too many steps", "Steps are one fewer than words.")
        if not all(no_shortcut(ladder[:i], ladder[i]) for i in range(1, len(ladder))):
            return ("a ladder with a shortcut", SB_FOR_I[1])
        if got.count(ladder) > 1:
            return ("the same ladder twice", "List each ladder once.")
    advice = (
        "A ladder may use all its steps, or fewer, and may share words with another."
    )
    return ("a ladder is missing", advice)


@coded
def judge(student: Student) -> str:
    def right(known: list[str], start: str, goal: str, steps: int) -> object:
        return sorted(all_ladders(word_graph(known), start, goal, steps))

    cases = [(list(graph), a, b, steps) for graph, a, b, steps in ladder_puzzles()]
    cases.sort(key=lambda case: len(case[0]))
    student = replace(student, scratch=(0,))
    listed = (_find_as_listed, SB_FOR_I)
    compare(student, cases, Collection[list[str]], right, _ladders_fault, listed)
    # One straight road to the goal, and a thicket that only the bound keeps us out of.
    road = ["b" * i + "a" * (18 - i) for i in range(15)]
    thicket = ["a" * 14 + "".join(end) for end in product("abcd", repeat=4)]
    long = student.keeps_up(road + thicket[1:], road[0], road[-1], 14)
    if long is None:
        return (
            "It finds the right ladders, but a longer puzzle was too much for it. The "
            "next challenge: drop any word that is too far from the goal."
        )
    long.expect(Collection[list[str]], [road], "Words can have any length.")
    return "It prunes, too: a search of 14 steps finished in time."
