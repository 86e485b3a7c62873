"""Rounds that tell whether a maker of random graphs really leaves them to chance."""

from collections import Counter
from collections.abc import Collection
from functools import partial
from itertools import permutations
from typing import Any

from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared.faults import numbering_fault
from steppingstones._support.checks import count

# Each edge has a chance of 1 in 3 or better on the sizes we use, so a fair function
# misses one in all these draws less than once in 10**16 checks.
_DRAWS = 100
# By Hoeffding's inequality, a fair function strays so far on any one edge less than
# twice in 10**9 checks. No judge tries more than 18 edges.
_MANY_DRAWS, _LEEWAY = 1500, 125


def _digraph_fault(graph: Any, _: Any, n: int, m: int) -> Fault | None:
    if fault := numbering_fault(graph, n, "nodes"):
        return fault
    for node, others in graph.items():
        if len(others) != m:
            advice = f"Node {node} has {len(others)}, and each node needs {m}."
            return Fault("the wrong number of edges", advice)
    return None


# The assignment's rules for a random digraph of n nodes, each with m edges.
RANDOM_DIGRAPHS = Round(
    list,
    dict[int, Collection[int]],
    fault=_digraph_fault,
    wanted=lambda _, n, m: (
        f"nodes 0 to {n - 1}, each with edges to {count(m, 'other')}"
    ),
)


def often(*sizes: tuple[int, int]) -> list[tuple[int, int]]:
    """Each pair of arguments twenty times, since one graph may be right by luck."""
    return [size for size in sizes for _ in range(20)]


def variety(rules: Round, size: tuple[int, int]) -> Round:
    """Every possible edge must turn up."""
    return rules.but(inputs=lambda: [size] * _DRAWS, together=_variety_fault)


def fairness(rules: Round, size: tuple[int, int], graphs: int = 0) -> Round:
    """Edges must come up evenly, and all the possible `graphs` must come up."""
    fault = partial(_fairness_fault, graphs)
    return rules.but(inputs=lambda: [size] * _MANY_DRAWS, together=fault)


def _edges(graphs: list[Any]) -> list[frozenset[tuple[int, int]]]:
    return [frozenset((a, b) for a in graph for b in graph[a]) for graph in graphs]


def _variety_fault(graphs: list[Any], nodes: int, _: int) -> Fault | None:
    seen = _edges(graphs)
    if len(set(seen)) == 1:
        advice = (
            f"{_DRAWS} calls all gave this graph. Each call must make a new random "
            "choice, so it cannot call random.seed with a fixed number."
        )
        return Fault('a "random" graph that is always the same', advice)
    for a, b in permutations(range(nodes), 2):
        if not any((a, b) in links for links in seen):
            advice = f"In {_DRAWS} calls, {a} was never joined to {b}."
            return Fault("some edges never get a chance", advice)
    return None


def _fairness_fault(kinds: int, graphs: list[Any], nodes: int, _: int) -> Fault | None:
    seen = _edges(graphs)
    tally = Counter(link for links in seen for link in links)
    possible = list(permutations(range(nodes), 2))
    fair = tally.total() / len(possible)
    a, b = max(possible, key=lambda link: abs(tally[link] - fair))
    if abs(tally[a, b] - fair) > _LEEWAY:
        advice = (
            f"In {_MANY_DRAWS:,} calls, {a} was joined to {b} in {tally[a, b]:,}, not "
            f"about {fair:,.0f}. Every edge must have the same chance."
        )
        return Fault("some edges are favoured", advice)
    if len(set(seen)) < kinds:
        advice = f"{_MANY_DRAWS:,} calls gave only {len(set(seen))} of the {kinds}."
        return Fault("some graphs never get a chance", advice)
    return None
