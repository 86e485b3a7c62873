"""Make a random digraph."""

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared.chance import judge_fairness, judge_variety
from steppingstones._exercises.shared.digraphs import read_digraph
from steppingstones._exercises.student import Student

SHORTCUTS = ("coursework.genRandomDirectedGraph", "random_graphs.random_digraph")
SIZES = {"n nodes with two edges each": lambda n: (n, 2)}


@coded
def judge(student: Student) -> str:
    small = [(2, 1), (3, 1), (3, 2), (4, 2), (6, 5), (3, 0), (9, 7)]
    for n, m in [*small, (15, 2), (25, 2), (50, 2)]:
        for _ in range(20):
            read_digraph(student(n, m), n, m)
    for n, m in [(3, 1), (5, 2)]:
        judge_variety(student, (n, m), read_digraph)
    judge_fairness(student, (3, 1), read_digraph, graphs=8)
    judge_fairness(student, (4, 2), read_digraph)
    return "Every graph kept the rules, and the edges turned up about equally often."
