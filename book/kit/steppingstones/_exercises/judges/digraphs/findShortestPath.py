"""Find the way to 0."""

from collections.abc import Iterable
from itertools import product

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Wrong
from steppingstones._exercises.shared.digraphs import digraphs, renumbered
from steppingstones._exercises.shared.evidence import beyond_the_task
from steppingstones._exercises.shared.graphs import Adjacency, judge_shortest
from steppingstones._exercises.shared.names import Case, with_other_names
from steppingstones._exercises.shared.searching import SEARCHES
from steppingstones._exercises.student import Student
from steppingstones._growth.shapes import graphs
from steppingstones.random_graphs import random_digraph

SHORTCUTS = ("coursework.findShortestPath", *SEARCHES)
SIZES = graphs(lambda graph, n: (graph, 1, n), directed=True)

_SHARED_DEFAULT = (
    "it changed the list `path`",
    "Python makes the default list once, and every call shares it, so what you add is "
    "still there next time. path = path + [start] makes a new list.",
)


def _trips(graphs: Iterable[Adjacency[int]]) -> list[Case]:
    return [(g, start, end) for g in graphs for start, end in product(g, list(g)[:4])]


def _judge_paths(student: Student, trips: list[Case]) -> None:
    for graph, start, end in trips:
        try:
            reply = student(graph, start, end, path=[])
        except Wrong as wrong:
            if wrong.rows.get("before") == "[]":
                wrong.mistake = _SHARED_DEFAULT
            raise
        judge_shortest(reply, graph, start, end)


@coded
def judge(student: Student) -> str:
    _judge_paths(student, _trips(digraphs()))
    # Nothing edges to 0, and there are billions of paths to try before giving up.
    maze = {a: [b for b in range(1, 16) if b != a] for a in range(16)}
    for graph in [maze, random_digraph(25, 2, seed=1), random_digraph(50, 2, seed=1)]:
        for start in range(1, len(graph)):
            if (reply := student.keeps_up(graph, start, 0)) is None:
                return (
                    "That is all the exercise asks. But a graph with many more paths "
                    "was too much for it. The next challenge: visit each node once."
                )
            judge_shortest(reply, graph, start, 0)
    remark = beyond_the_task(
        lambda: _judge_paths(student, with_other_names(_trips(renumbered()))),
        "allow nodes with any names.",
    )
    return remark or "It is quick even when there are billions of paths and none works."
