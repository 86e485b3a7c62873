"""Too many and too few."""

from collections.abc import Collection
from string import ascii_lowercase

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Mistake
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.shared.puzzles import word_journeys
from steppingstones._exercises.shared.words import OWN_NEIGHBOUR, WORD_GRAPHS
from steppingstones._exercises.student import Student
from steppingstones.ladders import differences

SHORTCUTS = ("backtracking.scan", "backtracking.change_letters", *WORD_GRAPHS)
SIZES = {"n known words": lambda n: ("abc", set(sizes.words(n)))}


@coded
def judge(student: Student) -> str:
    def right(word: str, known: set[str]) -> list[str]:
        alike = (other for other in known if len(other) == len(word))
        return sorted(other for other in alike if differences(word, other) == 1)

    def fault(got: list[str], word: str, known: set[str]) -> Mistake:
        if word in got:
            return OWN_NEIGHBOUR
        for other in right(word, known):
            if other not in got:
                return (
                    "a word was left out",
                    f"{other!r} is one letter from {word!r}.",
                )
        return (
            "a word too many",
            "List each known word that is one letter away, once.",
        )

    def never_last(word: str, known: set[str]) -> list[str]:
        return [other for other in right(word, known) if other[-1] == word[-1]]

    def only_new_letters(word: str, known: set[str]) -> list[str]:
        return [
            other
            for other in right(word, known)
            if all(a == b or b not in word for a, b in zip(word, other, strict=True))
        ]

    cases = [("cat", {"cat"}), ("cat", {"cap", "cat"}), ("tool", {"tool", "toll"})]
    cases += [(word, set(graph)) for graph, word, _ in word_journeys()]
    cases += [("bat", {f"{letter}at", "at", "bats"}) for letter in ascii_lowercase]
    cases += [
        ("a", {"a", "i"}),
        ("ladder", {"madder", "larder", "ladded"}),
        ("ox", set()),
    ]
    last = ("the last letter is never changed", "What does range(len(word)) give?")
    advice = "A letter may be in a word twice. Leave out only the word itself."
    repeat = ("refusing a letter that is elsewhere in the word", advice)
    suspects = [(never_last, last), (only_new_letters, repeat)]
    compare(student, cases, Collection[str], right, fault, *suspects)
    return "It never looks at the rest of the dictionary, however big that is."
