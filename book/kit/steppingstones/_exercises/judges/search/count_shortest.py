"""How many ways?"""

from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Mistake
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.shared.graphs import Adjacency, all_paths, linked
from steppingstones._exercises.shared.puzzles import journeys
from steppingstones._exercises.student import Student

SHORTCUTS = ("ladders.all_ladders",)
SIZES = sizes.GRAPH_AND_ENDS


@coded
def judge(student: Student) -> str:
    advice = "Add up the counts of a node's neighbours that are one step nearer."
    # Here two routes meet before the end, and meet a third at the end.
    uneven = linked("ACDEFGB", ["AC", "AD", "CE", "DE", "DF", "EG", "FG", "GB"])

    def lengths(graph: Adjacency[str], start: str, end: str) -> list[int]:
        return [len(path) for path in all_paths(graph, [start], end)]

    def right(*case: Any) -> int:
        found = lengths(*case)
        return found.count(min(found, default=0))

    def fault(got: int, graph: Adjacency[str], start: str, end: str) -> Mistake:
        if right(graph, start, end) == 0:
            return "a path where there is none", f"No path leads to {end!r}: return 0."
        return "that is not the answer", f"There is one way to the start. {advice}"

    compare(
        student,
        [*journeys(), (uneven, "A", "B"), (uneven, "B", "A")],
        int,
        right,
        fault,
        (lambda *case: len(lengths(*case)), ("counting longer paths as well", advice)),
        (
            lambda *case: min(right(*case), 1),
            ("counting one path where there are several", advice),
        ),
    )
    pairs = [(f"{i}", f"{i}{side}") for i in range(50) for side in "ab"]
    pairs += [(f"{i}{side}", f"{i + 1}") for i in range(50) for side in "ab"]
    chain = linked((node for pair in pairs for node in pair), pairs)
    if (reply := student.keeps_up(chain, "0", "50")) is None:
        return (
            "But a chain of 50 forks was too much for it. The next challenge: count "
            "the paths without listing them."
        )
    reply.expect(int, 2**50, advice)
    return "It counted 1,125,899,906,842,624 paths through a chain of 50 forks."
