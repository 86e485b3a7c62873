"""Too many ladders."""

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Mistake
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.shared.pruning import SB_FOR_I, as_listed
from steppingstones._exercises.shared.puzzles import FAMILIES
from steppingstones._exercises.student import Student
from steppingstones.backtracking import attempts, no_shortcut
from steppingstones.ladders import differences, word_graph

SHORTCUTS = ("backtracking.no_shortcut",)
SIZES = {"a ladder of n words": lambda n: ([*sizes.words(n - 1), "zzy"], "zzz")}


@coded
def judge(student: Student) -> str:
    def fault(got: bool, ladder: list[str], word: str) -> Mistake:
        if not got:
            advice = "It is at least two letters from every word but the last."
            return ("a good word was refused", advice)
        if word in ladder:
            advice = "A word is no letters from itself, and that is too near as well."
            return ("a repeated word was allowed", advice)
        near = next(other for other in ladder if differences(word, other) < 2)
        return ("a shortcut was allowed", f"{word!r} is only one letter from {near!r}.")

    cases = []
    for start in ["cat", "stone", "cold", "at", "barber"]:
        length = len(start)
        graph = word_graph(FAMILIES[length].split())
        for ladder in attempts(start, "z" * length, 5, graph.__getitem__):
            cases += [(ladder, word) for word in graph[ladder[-1]]]
    # Repeats come last, since a fault in the loop lets them through as well.
    cases.sort(key=lambda case: (case[1] in case[0], len(case[0])))
    advice = "The word at position sb has to be tested too. Does your range reach it?"
    short = ("the word two back is not tested", advice)
    compare(
        student,
        cases,
        bool,
        no_shortcut,
        fault,
        (as_listed, SB_FOR_I),
        (lambda ladder, word: no_shortcut(ladder[:-1], word), short),
        (lambda ladder, word: len(ladder) < 3 or as_listed(ladder, word), short),
    )
    return "Every word but the last is now tested, and each of them once."
