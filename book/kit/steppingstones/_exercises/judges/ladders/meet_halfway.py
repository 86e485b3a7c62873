"""From both ends."""

from functools import partial
from random import Random
from typing import Any

from steppingstones._exercises import drivers
from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shapes import conform
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import journeys
from steppingstones._exercises.shared.graphs import Adjacency, linked
from steppingstones._exercises.shared.searching import SEARCHES
from steppingstones._exercises.shared.words import WORDS_FOR_STEPS
from steppingstones._exercises.text import terse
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


def _reads_fault(seen: Any, *_: Any) -> Fault | None:
    got, asked = seen
    if conform(got, int | None) != 12:
        return Fault(
            "that is not the answer", rows={"returned": terse(got), "wanted": "12"}
        )
    if not asked:
        advice = "Ask for graph[word] as you need it, so that the check can count."
        return Fault("it read the whole graph at once", advice, {})
    if asked > 300:
        advice = "Its answers are right. Two ends that take turns to grow meet sooner."
        return Fault(
            "it explores too many nodes", advice, {"explored": f"{asked:,} nodes"}
        )
    return None


judge = coded(
    __name__,
    Round(
        _inputs,
        int | None,
        _right,
        wrong=[(partial(_right, first=1), WORDS_FOR_STEPS)],
        noun="a ladder",
    ),
    Round(
        _tree,
        Any,
        fault=_reads_fault,
        wanted="at most 300 nodes explored",
        driver=drivers.nodes_read,
        asked=lambda *_: {"call": "meet_halfway(a tree of 1,093 nodes, '364', '1092')"},
    ),
    praise="It crossed a tree of 1,093 nodes, and explored at most 300 of them.",
)
