"""As fast as possible."""

from random import Random

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.arrows import arrow_graphs, forks, random_arrows
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.shared.graphs import Adjacency, all_paths
from steppingstones._exercises.student import Student

SIZES = sizes.DIGRAPH


def trial(random: Random) -> tuple[Adjacency[str]]:
    return (random_arrows(random, random.randrange(9), cycles=False),)


def _right(graph: Adjacency[str]) -> int:
    paths = (path for a in graph for b in graph for path in all_paths(graph, [a], b))
    return max(map(len, paths), default=0)


@coded
def judge(student: Student) -> str:
    advice = "A course must wait for the longest chain of courses that leads to it."
    steps = ("counting edges, not courses", "A chain of two courses takes two terms.")
    compare(
        student,
        [(graph,) for graph in arrow_graphs(cycles=False)],
        int,
        _right,
        advice,
        (lambda graph: max(_right(graph) - 1, 0), steps),
    )
    chain = {node: list(others) for node, others in forks(40).items()}
    if (reply := student.keeps_up(chain)) is None:
        return (
            "But a chain of 40 forks was too much for it. The next challenge: work out "
            "each course's answer only once."
        )
    reply.expect(int, 81, advice)
    return "It found the longest of over a million million paths."
