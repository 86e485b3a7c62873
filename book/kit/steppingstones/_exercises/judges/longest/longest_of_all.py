"""Try everything."""

from collections.abc import Hashable

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.graphs import all_paths, linked, read_path
from steppingstones._exercises.shared.names import with_other_names
from steppingstones._exercises.shared.puzzles import journeys
from steppingstones._exercises.student import Student

SHORTCUTS = (
    "proof.longest_path",
    "longest.long_path",
    "longest.local_search",
    "ladders.all_ladders",
)
SIZES = sizes.GRAPH_AND_ENDS


@coded
def judge(student: Student) -> str:
    trap = linked("ABCDEFG", ["AC", "CB", "AD", "DE", "EC", "CF", "FG", "GB"])
    for graph, start, end in with_other_names([*journeys(), (trap, "A", "B")]):
        best = max(all_paths(graph, [start], end), key=len, default=None)
        wanted = f"a longest path, such as {best}" if best else "None"
        reply = student(graph, start, end, wanted=wanted)
        if best is None:
            advice = f"Nothing leads from {start!r} to {end!r}."
            reply.expect(list[Hashable] | None, None, advice)
        elif reply.value is None:
            advice = "None is only for when there is no path at all."
            raise reply.wrong(wanted, ("a path was missed", advice))
        elif len(read_path(reply, graph, start, end, wanted)) < len(best):
            advice = (
                "That is a true path, but a longer one exists. Is every path tried?"
            )
            mistake = ("the best found is not the best there is", advice)
            raise reply.wrong(wanted, mistake)
    return "It is always right. On the word graph, it would never finish."
