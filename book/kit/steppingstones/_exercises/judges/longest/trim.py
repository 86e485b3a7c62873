"""Trim the dead ends."""

from collections.abc import Collection, Hashable

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.graphs import graph_fault, linked
from steppingstones._exercises.shared.names import with_other_names
from steppingstones._exercises.shared.puzzles import journeys
from steppingstones._exercises.student import Student
from steppingstones._exercises.text import terse

SHORTCUTS = ("longest.block",)
SIZES = sizes.GRAPH_AND_ENDS


@coded
def judge(student: Student) -> str:
    tail = linked("ABCDEFGH", ["AB", "BC", "CD", "DE", "EF", "FG", "GH"])
    cases = [*journeys(), (tail, "A", "B"), (tail, "H", "G")]
    for graph, start, end in with_other_names(cases):
        right = graph
        while dead := {n for n in right if len(right[n]) < 2} - {start, end}:
            right = {
                node: [other for other in others if other not in dead]
                for node, others in right.items()
                if node not in dead
            }
        reply = student(graph, start, end, wanted=terse(right))
        got = reply.read(dict[Hashable, Collection[Hashable]], terse(right))
        if mistake := graph_fault(got, right):
            if not got.keys() >= {start, end}:
                mistake = (
                    "an end of the ladder was trimmed",
                    "The start and the end always stay.",
                )
            elif any(not got.keys() >= set(others) for others in got.values()):
                advice = "When a node goes, take it out of its neighbours' lists."
                mistake = ("an edge to a node that has gone", advice)
            elif lost := sorted(right.keys() - got.keys()):
                advice = f"{lost[0]!r} can keep two edges, and two are enough to stay."
                mistake = ("too much was trimmed", advice)
            elif kept := (got.keys() & graph.keys()) - right.keys():
                advice = "Removing one can make another. Repeat until there are none."
                if plain := sorted(node for node in kept if len(graph[node]) < 2):
                    advice = f"{plain[0]!r} has fewer than two edges."
                mistake = ("a dead end is left", advice)
            raise reply.wrong(terse(right), mistake)
    return "Every word that you trim lowers the upper bound by one step."
