"""Friends of each other."""

from functools import partial
from itertools import combinations

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.shared.names import NUMBERS
from steppingstones._exercises.shared.networks import Network, networks, renumbered
from steppingstones._exercises.student import Student
from steppingstones._growth.shapes import graphs

SIZES = graphs(lambda graph, n: (sizes.friends(graph),))


@coded
def judge(student: Student) -> str:
    advice = "Count a trio only in one order, such as a < b < c."

    def right(network: Network, times: int = 1) -> int:
        return times * sum(
            b in network[a] and c in network[a] and c in network[b]
            for a, b, c in combinations(network, 3)
        )

    cases = [(network,) for network in [*networks(), *renumbered()]]
    over = [
        (partial(right, times=k), (f"each triangle counted {k} times", advice))
        for k in (2, 3, 6)
    ]
    rule = "All three pairs must be friends, and each trio counts once."
    compare(student, cases, float, right, rule, *over, names=[NUMBERS])
    return "Now compare a random class with the karate club."
