"""No node left behind."""

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Reply
from steppingstones._exercises.shared.chance import judge_variety
from steppingstones._exercises.shared.digraphs import read_digraph, unreached
from steppingstones._exercises.shared.graphs import Adjacency
from steppingstones._exercises.student import Student
from steppingstones.random_graphs import reverse

SIZES = {"n nodes with two edges each": lambda n: (n, 2)}


def _draw_connected(reply: Reply, n: int, m: int) -> Adjacency[int]:
    graph = read_digraph(reply, n, m)
    gaps = [(0, node) for node in unreached(graph, 0)]
    gaps += [(node, 0) for node in unreached(reverse(graph), 0)]
    if gaps:
        advice = "No path leads from {} to {}.".format(*gaps[0])
        mistake = ("edges out of every node, but not a way to every node", advice)
        raise reply.wrong("a graph in which every node can reach every other", mistake)
    return graph


@coded
def judge(student: Student) -> str:
    for n, m in [
        (2, 1),
        (3, 1),
        (3, 2),
        (4, 1),
        (4, 2),
        (5, 4),
        (7, 2),
        (8, 3),
        (9, 7),
    ]:
        for _ in range(20):
            _draw_connected(student(n, m), n, m)
    for n, m in [(4, 1), (4, 2)]:
        judge_variety(student, (n, m), _draw_connected)
    if (reply := student.keeps_up(60, 1)) is None:
        return (
            "But connected_digraph(60, 1) was too much for it. Luck almost never "
            "makes such a graph. The next challenge: get it right at the first try."
        )
    _draw_connected(reply, 60, 1)
    return "It even manages 60 nodes with one edge each, which luck would not."
