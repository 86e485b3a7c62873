"""Take the scenic route."""

from itertools import pairwise
from random import Random

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared.graphs import all_paths, read_path
from steppingstones._exercises.shared.names import with_other_names
from steppingstones._exercises.shared.puzzles import journeys
from steppingstones._exercises.student import Student
from steppingstones._growth.shapes import graphs

SHORTCUTS = ("longest.long_path", "longest.local_search")
SIZES = graphs(lambda graph, n: (graph, [1, 2]))


@coded
def judge(student: Student) -> str:
    wanted = "the same path with detours, and no room for another"
    random = Random(0)
    cases = []
    for graph, start, end in journeys():
        if paths := sorted(all_paths(graph, [start], end), key=len):
            cases.append((graph, random.choice([paths[0], random.choice(paths)])))
    for graph, short in with_other_names(cases):
        reply = student(graph, short, wanted=wanted)
        path = read_path(reply, graph, short[0], short[-1], wanted)
        if [node for node in path if node in short] != short:
            advice = "Keep every node of the path, in the same order."
            raise reply.wrong(wanted, ("part of the path was lost", advice))
        for a, b in pairwise(path):
            if spare := sorted({*graph[a]} & {*graph[b]} - {*path}):
                advice = f"{spare[0]} fits between {a} and {b}. New steps count too."
                raise reply.wrong(wanted, ("there is room for another detour", advice))
    return "No single detour fits now. That does not make the path the longest."
