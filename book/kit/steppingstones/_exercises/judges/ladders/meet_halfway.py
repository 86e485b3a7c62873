"""From both ends."""

from functools import partial
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import journeys
from steppingstones._exercises.shared.graphs import Adjacency, linked
from steppingstones._exercises.shared.searching import SEARCHES, few_reads
from steppingstones._exercises.shared.words import WORDS_FOR_STEPS
from steppingstones.search import bfs

SHORTCUTS = ("search._meet_in_the_middle", *SEARCHES)
SIZES = sizes.GRAPH_AND_ENDS


def trial(random: Random) -> tuple[Adjacency[str], str, str]:
    words = "abcdefghijkl"[: random.randint(2, 12)]
    pairs = {tuple(sorted(random.sample(words, 2))) for _ in range(len(words) + 2)}
    graph = linked(words, [(a, b) for a, b in sorted(pairs)])
    return graph, random.choice(words), random.choice(words)


def _inputs() -> list[tuple[Any, ...]]:
    # Sides that grow by single words first touch here on a ladder that is too long.
    trap = linked("ABCDEFG", list(zip("AAABEEEF", "BCGFFGDG", strict=True)))
    return [*journeys(), (trap, "A", "D"), (trap, "D", "A")]


def _right(graph: Any, start: Any, end: Any, first: int = 0) -> int | None:
    steps = bfs(graph, start).distance.get(end)
    return None if steps is None else first + steps


def _tree() -> list[tuple[Any, ...]]:
    """Two far leaves of a bushy tree, where a search from one end meets most nodes."""
    pairs = [(str((node - 1) // 3), str(node)) for node in range(1, 1093)]
    return [(linked(map(str, range(1093)), pairs), "364", "1092")]


_CALL = "meet_halfway(a tree of 1,093 nodes, '364', '1092')"

judge = coded(
    __name__,
    Round(
        _inputs,
        int | None,
        _right,
        wrong=[(partial(_right, first=1), WORDS_FOR_STEPS)],
        noun="a ladder",
    ),
    few_reads(_tree, _CALL, right=12, most=300),
    praise="It crossed a tree of 1,093 nodes, and explored at most 300 of them.",
)
