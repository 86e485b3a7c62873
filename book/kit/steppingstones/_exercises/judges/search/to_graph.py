"""From pairs to a graph."""

from collections.abc import Collection, Hashable
from random import Random

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.graphs import graph_fault, shares_one_container
from steppingstones._exercises.shared.names import with_other_names
from steppingstones._exercises.shared.puzzles import journeys, shuffled
from steppingstones._exercises.student import Student
from steppingstones._exercises.text import Later
from steppingstones._growth.shapes import graphs

SIZES = graphs(lambda graph, n: (list(graph), sizes.edge_list(graph)))


@coded
def judge(student: Student) -> str:
    random = Random(0)
    for right, _, _ in with_other_names(journeys()):
        pairs = [(a, b) for a in right for b in right[a] if a < b]
        if len(right) > 2:
            pairs = [
                random.choice([(a, b), (b, a)]) for a, b in shuffled(pairs, random)
            ]
        reply = student(list(right), pairs, wanted=Later(right))
        got = reply.read(dict[Hashable, Collection[Hashable]], Later(right))
        if mistake := graph_fault(got, right):
            raise reply.wrong(
                Later(right), shares_one_container(reply.value) or mistake
            )
    return "The dictionary is the whole graph. A drawing is only a picture of it."
