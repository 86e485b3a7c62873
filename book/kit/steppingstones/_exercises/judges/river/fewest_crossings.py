"""Any cargo, any boat."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared.catalogue import shuffled
from steppingstones._exercises.shared.graphs import subsets
from steppingstones.search import bfs


def _fewest(
    everyone: list[str], quarrels: Sequence[Sequence[str]], seats: int
) -> int | None:
    """A state is the man's bank, and who is with him. None means no solution."""
    groups = [frozenset(group) for group in subsets(everyone)]
    calm = [g for g in groups if not any(g.issuperset(pair) for pair in quarrels)]
    graph = {
        (bank, here): [
            (1 - bank, groups[-1] - left)
            for left in calm
            if left <= here and len(here - left) <= seats
        ]
        for bank in (0, 1)
        for here in groups
    }
    return bfs(graph, (0, groups[-1])).distance.get((1, groups[-1]))


def _inputs() -> list[tuple[Any, ...]]:
    cases = [
        (list(everyone), list(quarrels), seats)
        for everyone in ["c", "cg", "cgw"]
        for quarrels in subsets(list(combinations(everyone, 2)))
        for seats in (1, 2)
    ]
    random = Random(0)
    for size in [3] * 6 + [4] * 30 + [5] * 4:
        names = random.sample(["fox", "hen", "corn", "dog", "cat", "rat"], size)
        pairs = random.sample(list(combinations(names, 2)), random.randint(0, size))
        cases.append((shuffled(names, random), pairs, random.randint(1, 3)))
    names = ["hen", "dog", "fox", "cat", "rat"]
    for size, seats in [(4, 2), (4, 3), (5, 3), (5, 4)]:
        cases.append((names[:size], list(combinations(names[:size], 2)), seats))
    cases += [(names, [*combinations(trio, 2)], 2) for trio in combinations(names, 3)]
    cases += [(names, [(one, n) for n in names if n != one], 2) for one in names]
    return [*cases, (names, [], 5)]


def _states_visited(*case: Any) -> int | None:
    crossings = _fewest(*case)
    return None if crossings is None else crossings + 1


def _heeding(most: int, names: list[str], quarrels: Any, seats: int) -> int | None:
    return _fewest(names, quarrels[:most], seats)


_STATES = ("counting states, not crossings", "The start is 0 crossings away.")
_IGNORED = ("a quarrel was ignored", "Test every pair on the bank he leaves.")

judge = coded(
    __name__,
    Round(
        _inputs,
        int | None,
        _fewest,
        wrong=[
            (_states_visited, _STATES),
            (partial(_heeding, 0), _IGNORED),
            (partial(_heeding, 1), _IGNORED),
        ],
        noun="a way across",
        scratch=[0, 1],
    ),
    praise="One function now solves a whole family of puzzles.",
)
