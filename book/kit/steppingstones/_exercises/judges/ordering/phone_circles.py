"""There and back."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable
from itertools import chain, product
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.arrows import arrow_graphs, random_arrows
from steppingstones._exercises.shared.graphs import Adjacency
from steppingstones._exercises.shared.names import with_other_names
from steppingstones._exercises.student import Student
from steppingstones._exercises.text import terse
from steppingstones.ordering import strong_components
from steppingstones.search import bfs

SHORTCUTS = ("ordering.strong_components",)
SIZES = sizes.DIGRAPH


def trial(random: Random) -> tuple[Adjacency[str]]:
    return (random_arrows(random, random.randrange(9)),)


def gist(function: Callable[..., Any], graph: Adjacency[str]) -> object:
    return sorted(map(sorted, function(graph)))


@coded
def judge(student: Student) -> str:
    rule = "Two nodes go together exactly when each can reach the other."
    for (graph,) in with_other_names((graph,) for graph in arrow_graphs()):
        right = sorted(map(sorted, strong_components(graph)))
        wanted = terse(right)
        reply = student(graph, wanted=wanted)
        groups = reply.read(Collection[Collection[Hashable]], wanted)
        if Counter(chain(*groups)) != Counter(list(graph)) or not all(groups):
            advice = "Each node is in exactly one component, even if it is alone there."
            raise reply.wrong(wanted, ("that does not share out the nodes", advice))
        for group in groups:
            for a, b in product(group, repeat=2):
                if b not in bfs(graph, a).distance:
                    raise reply.wrong(wanted, (f"{a} cannot reach {b}", rule))
        if len(groups) > len(right):
            raise reply.wrong(wanted, ("a component has been split", rule))
    return "It agrees with Kosaraju's method."
