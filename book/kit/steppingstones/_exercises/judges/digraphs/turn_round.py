"""Reverse the edges."""

from collections.abc import Collection, Hashable

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.digraphs import digraphs, renumbered
from steppingstones._exercises.shared.graphs import graph_fault, shares_one_container
from steppingstones._exercises.shared.names import with_other_names
from steppingstones._exercises.student import Student
from steppingstones._exercises.text import terse
from steppingstones.random_graphs import reverse

SHORTCUTS = ("random_graphs.reverse",)
SIZES = sizes.DIGRAPH


@coded
def judge(student: Student) -> str:
    cases = [(graph,) for graph in [*digraphs(), *renumbered()]]
    for (graph,) in with_other_names(cases):
        right = reverse(graph)
        reply = student(graph, wanted=terse(right))
        got = reply.read(dict[Hashable, Collection[Hashable]], terse(right))
        if mistake := graph_fault(got, right):
            if got == graph:
                mistake = ("the edges were copied, not turned", "Who should list whom?")
            raise reply.wrong(
                terse(right), shares_one_container(reply.value) or mistake
            )
    return "A search of the turned graph finds every node that can reach its start."
