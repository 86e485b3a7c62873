"""Draw the graph."""

from collections.abc import Collection

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared.graphs import graph_fault
from steppingstones._exercises.shared.words import WORD_GRAPHS
from steppingstones._exercises.student import Student
from steppingstones._exercises.text import terse
from steppingstones.ladders import word_graph
from steppingstones.river import states

SHORTCUTS = ("river.cube", *WORD_GRAPHS)


@coded
def judge(student: Student) -> str:
    for size in range(1, 7):
        right = word_graph(states(size))
        reply = student(size, wanted=terse(right))
        got = reply.read(dict[str, Collection[str]], terse(right))
        if mistake := graph_fault(got, right):
            if any(len(state) != size for state in got):
                advice = "A state has `size` letters, whatever `size` is."
                mistake = ("a state of the wrong length", advice)
            elif not got.keys() >= right.keys():
                mistake = (mistake[0], "Every string of `size` Es and Ws is a state.")
            raise reply.wrong(terse(right), mistake)
    return "Three passengers give 8 states and 12 edges: a cube."
