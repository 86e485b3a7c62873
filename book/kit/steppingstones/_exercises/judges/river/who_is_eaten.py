"""Which edges are legal?"""

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones.river import cargo_graph, cube


def _right(before: str, after: str) -> str:
    if after in cargo_graph()[before]:
        return "nobody"
    return "goat" if before[0] != after[0] else "cabbage"


def _fault(got: str, *_: str) -> Fault:
    if got != "nobody":
        return Fault("that is not the answer")
    advice = "While the man rows, the two who are not in the boat are alone."
    return Fault("a move between legal states taken to be legal", advice)


judge = coded(
    __name__,
    Round(
        lambda: [
            (before, after) for before, others in cube().items() for after in others
        ],
        str,
        _right,
        _fault,
    ),
    praise="Four of the cube's twelve edges cost a meal, which leaves eight.",
)
