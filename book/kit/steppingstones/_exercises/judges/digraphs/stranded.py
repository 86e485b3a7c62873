"""Who is stranded?"""

from collections.abc import Collection, Hashable

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared.digraphs import (
    AGAINST,
    digraphs,
    renumbered,
    unreached,
)
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.shared.searching import SEARCHES
from steppingstones._exercises.student import Student
from steppingstones._growth.shapes import graphs
from steppingstones.random_graphs import reverse

SHORTCUTS = ("ordering.strong_components", *SEARCHES)
SIZES = graphs(lambda graph, n: (graph, n), directed=True)


@coded
def judge(student: Student) -> str:
    advice = "A node is stranded only if no path of any length leads to the target."
    graphs = [*digraphs(), *renumbered()]
    compare(
        student,
        [(graph, target) for graph in graphs for target in list(graph)[:4]],
        Collection[Hashable],
        lambda graph, target: unreached(reverse(graph), target),
        advice,
        (unreached, AGAINST),
    )
    chain = {node: [node + 1] for node in range(30_000)}
    chain[30_000] = []
    if (reply := student.keeps_up(chain, 29_999)) is None:
        return (
            "But a chain of 30,000 nodes was too much for it. The next challenge: "
            "do it with a single search, and keep the seen nodes in a set."
        )
    reply.expect(Collection[int], [30_000], advice)
    return "It copes with a chain of 30,000 nodes, too."
