"""Old and new compared."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared.catalogue import alone
from steppingstones.river import cargo_graph

SIZES = {"a path of n moves": lambda n: ((["EEE", "EWE"] * n)[: n + 1],)}


def _walks(moves: int) -> Iterator[list[str]]:
    """Every legal walk from EEE of at most so many moves, the shortest first."""
    graph, walks = cargo_graph(), [["EEE"]]
    for _ in range(moves):
        walks = [[*walk, state] for walk in walks for state in graph[walk[-1]]]
        yield from walks


def _right(walk: list[str], empty_crossings: bool = True) -> list[str]:
    full = ["EEEE"]
    for before, after in pairwise(walk):
        man = "W" if after.count("W") > before.count("W") else "E"
        if empty_crossings and full[-1][0] == man:
            full.append(("E" if man == "W" else "W") + before)
        full.append(man + after)
    return full


_NO_START = ("the start is missing", "Begin with 'EEEE'.")
_LOADED = (
    "the man's empty crossings are missing",
    "Every step of the full solution takes the man across the river.",
)

judge = coded(
    __name__,
    Round(
        lambda: alone([*_walks(7), ["EEE"]]),
        list[str],
        _right,
        wrong=[
            (lambda walk: _right(walk)[1:], _NO_START),
            (partial(_right, empty_crossings=False), _LOADED),
        ],
    ),
    praise="Five moves become seven crossings. They are the same two solutions.",
)
