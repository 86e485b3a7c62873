"""Buy the roads."""

from collections.abc import Callable, Collection, Hashable
from itertools import combinations
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared.arrows import Priced
from steppingstones._exercises.shared.graphs import linked
from steppingstones._exercises.shared.names import with_other_names
from steppingstones._exercises.shared.puzzles import shuffled
from steppingstones._exercises.student import Student
from steppingstones._exercises.text import terse
from steppingstones._growth.shapes import graphs
from steppingstones.search import bfs
from steppingstones.weighted import spanning_tree

SHORTCUTS = ("weighted.spanning_tree", "weighted.kruskal", "weighted._best_first")
SIZES = graphs(lambda graph, n: (graph,), weighted=True)


def _roads(random: Random, size: int) -> Priced:
    towns = random.sample("ABCDEFGHJK", size)
    pairs = [(town, random.choice(towns[:i])) for i, town in enumerate(towns) if i]
    pairs += [pair for pair in combinations(towns, 2) if random.random() < 0.4]
    graph: Priced = {town: {} for town in shuffled(towns, random)}
    for a, b in shuffled(pairs, random):
        graph[a][b] = graph[b][a] = random.randrange(8)
    return graph


def trial(random: Random) -> tuple[Priced]:
    return (_roads(random, random.randint(1, 8)),)


def gist(function: Callable[..., Any], graph: Priced) -> object:
    pairs = function(graph)
    return len(pairs), _joins(graph, pairs), sum(graph[a][b] for a, b in pairs)


def _joins(graph: Priced, pairs: Any) -> bool:
    return len(bfs(linked(graph, pairs), min(graph)).distance) == len(graph)


@coded
def judge(student: Student) -> str:
    random = Random(6)
    sizes = [2, 1, *(size // 20 for size in range(60, 180))]
    for (graph,) in with_other_names((_roads(random, size),) for size in sizes):
        least = sum(graph[a][b] for a, b in spanning_tree(graph, min(graph)))
        wanted = f"a tree that costs {least}"
        reply = student(graph, wanted=wanted)
        pairs = reply.read(Collection[Collection[Hashable]], wanted)
        for pair in pairs:
            shown = terse(tuple(pair))
            if len(pair) != 2:
                advice = "Give each edge as its two nodes, and nothing else."
                raise reply.wrong(wanted, (f"{shown} is not a pair of nodes", advice))
            if pair[1] not in graph.get(pair[0], {}):
                advice = "Return pairs of nodes that have an edge between them."
                raise reply.wrong(wanted, (f"{shown} is not an edge", advice))
        if not _joins(graph, pairs):
            mistake = (
                "not every node is joined",
                "Go on until the tree reaches them all.",
            )
        elif len(pairs) >= len(graph):
            mistake = (
                "an edge could be spared",
                "Buy one only if it joins something new.",
            )
        elif (cost := sum(graph[a][b] for a, b in pairs)) > least:
            advice = "Rank each edge by its own cost, and look at all that lead out."
            mistake = f"that tree costs {cost}", advice
        else:
            continue
        raise reply.wrong(wanted, mistake)
    return "No tree joins those graphs for less."
