"""A referee who is easily fooled."""

from itertools import pairwise, product
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import word_journeys
from steppingstones._exercises.shared.graphs import Adjacency, all_paths
from steppingstones.ladders import word_graph

SHORTCUTS = ("ladders.check_ladder",)
SIZES = {"a chain": sizes.ladder}


def _inputs() -> list[tuple[Any, ...]]:
    small, random = word_graph(["cat", "cot", "cog", "cut"]), Random(0)
    cases = [(small, [*w]) for n in range(1, 5) for w in product(small, repeat=n)]
    for graph, start, end in word_journeys():
        ladder = max(all_paths(graph, [start], end), key=len, default=[start, end])
        back = [[*ladder, word] for word in graph[end] if word in ladder]
        spoilt = [*back, *(each[::-1] for each in back), ladder.copy()]
        spoilt[-1][random.randrange(len(ladder))] = random.choice(list(graph))
        cases += [(graph, each) for each in [ladder, *spoilt]]
    return cases


def _gaps(links: Adjacency[str], ladder: list[str]) -> list[tuple[str, str]]:
    return [(a, b) for a, b in pairwise(ladder) if b not in links[a]]


def _repeats(ladder: list[str]) -> list[str]:
    return [word for word in ladder if ladder.count(word) > 1]


def _fault(got: bool, right: bool, links: Adjacency[str], ladder: list[str]) -> Fault:
    if right:
        advice = "Each step is an edge, and no word repeats."
        return Fault("a true ladder was refused", advice)
    if gaps := _gaps(links, ladder):
        advice = "No edge leads from {!r} to {!r}.".format(*gaps[0])
        return Fault("a step with no edge was allowed", advice, nodes=gaps[0])
    word = _repeats(ladder)[0]
    return Fault("a repeated word was allowed", f"It has {word!r} again.", nodes=[word])


_LAST = ("the last step is never tested", "Every step must be an edge.")

judge = coded(
    __name__,
    Round(
        _inputs,
        bool,
        lambda links, ladder: not (_repeats(ladder) or _gaps(links, ladder)),
        _fault,
        wrong=[
            (lambda links, ladder: not _gaps(links, ladder[:-1]), _LAST),
            (
                lambda links, ladder: (
                    not (_repeats(ladder) or _gaps(links, ladder[:-1]))
                ),
                _LAST,
            ),
        ],
        names=(),
    ),
    praise="Now nobody can set a record by going round in circles.",
)
