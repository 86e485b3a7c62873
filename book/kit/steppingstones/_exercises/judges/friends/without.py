"""A copy that is not a copy."""

from collections.abc import Collection, Hashable

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.graphs import graph_fault
from steppingstones._exercises.shared.names import with_other_names
from steppingstones._exercises.shared.networks import (
    BOTH_ENDS,
    as_sets,
    networks,
    renumbered,
)
from steppingstones._exercises.student import Student
from steppingstones._exercises.text import terse
from steppingstones._growth.shapes import graphs

SIZES = graphs(lambda graph, n: (sizes.friends(graph), 0))


@coded
def judge(student: Student) -> str:
    cases = [(each, gone) for each in [*networks(), *renumbered()] for gone in each]
    for network, gone in with_other_names(cases):
        right = {p: sorted(network[p] - {gone}) for p in network if p != gone}
        wanted = terse(as_sets(right))
        reply = student(network, gone, wanted=wanted)
        got = reply.read(dict[Hashable, Collection[Hashable]], wanted)
        if mistake := graph_fault(got, right):
            if gone not in got and any(gone in others for others in got.values()):
                mistake = ("a friend who is no longer there", BOTH_ENDS)
            raise reply.wrong(wanted, mistake)
    return "The old network is just as it was."
