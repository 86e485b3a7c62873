"""Too many ladders."""

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import FAMILIES
from steppingstones._exercises.shared.pruning import SB_FOR_I, as_listed
from steppingstones.backtracking import attempts, no_shortcut
from steppingstones.ladders import differences, word_graph

SHORTCUTS = ("backtracking.no_shortcut",)
SIZES = {"a ladder of n words": lambda n: ([*sizes.words(n - 1), "zzy"], "zzz")}


def _inputs() -> list[tuple[list[str], str]]:
    cases = []
    for start in ["cat", "stone", "cold", "at", "barber"]:
        graph = word_graph(FAMILIES[len(start)].split())
        for ladder in attempts(start, "z" * len(start), 5, graph.__getitem__):
            cases += [(ladder, word) for word in graph[ladder[-1]]]
    # Repeats come last, since a fault in the loop lets them through as well.
    return sorted(cases, key=lambda case: (case[1] in case[0], len(case[0])))


def _fault(got: bool, right: bool, ladder: list[str], word: str) -> Fault:
    if right:
        advice = "No word of the ladder but the last is within one letter of it."
        return Fault("a good word was refused", advice)
    if word in ladder:
        advice = "A word is no letters from itself, and that is too near as well."
        return Fault("a repeated word was allowed", advice)
    near = next(other for other in ladder if differences(word, other) < 2)
    return Fault(
        "a shortcut was allowed", f"{word!r} is only one letter from {near!r}."
    )


_SHORT = ("the word two back is not tested", SB_FOR_I[1])

judge = coded(
    __name__,
    Round(
        _inputs,
        bool,
        no_shortcut,
        _fault,
        wrong=[
            (as_listed, SB_FOR_I),
            (lambda ladder, word: no_shortcut(ladder[:-1], word), _SHORT),
            (lambda ladder, word: len(ladder) < 3 or as_listed(ladder, word), _SHORT),
        ],
    ),
    praise="It refused every shortcut, and no good word.",
)
