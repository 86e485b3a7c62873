"""Old and new compared."""

from collections.abc import Iterator
from itertools import pairwise

from steppingstones._exercises.registry import coded
from steppingstones._exercises.student import Student
from steppingstones.river import cargo_graph

SIZES = {"a path of n moves": lambda n: ((["EEE", "EWE"] * n)[: n + 1],)}


def _walks(moves: int) -> Iterator[list[str]]:
    """Every legal walk from EEE of at most so many moves, the shortest first."""
    graph, walks = cargo_graph(), [["EEE"]]
    for _ in range(moves):
        walks = [[*walk, state] for walk in walks for state in graph[walk[-1]]]
        yield from walks


@coded
def judge(student: Student) -> str:
    for walk in [*_walks(7), ["EEE"]]:
        right, loaded = ["EEEE"], ["EEEE"]
        for before, after in pairwise(walk):
            man = "W" if after.count("W") > before.count("W") else "E"
            if right[-1][0] == man:
                right.append(("E" if man == "W" else "W") + before)
            right.append(man + after)
            loaded.append(man + after)
        advice = "Every step of the full solution takes the man across the river."
        student(walk).expect(
            list[str],
            right,
            advice,
            (right[1:], ("the start is missing", "Begin with 'EEEE'.")),
            (loaded, ("the man's empty crossings are missing", advice)),
        )
    return "Five moves become seven crossings. They are the same two solutions."
