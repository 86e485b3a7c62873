"""Too many and too few."""

from collections.abc import Collection
from string import ascii_lowercase
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import word_journeys
from steppingstones._exercises.shared.faults import items_fault
from steppingstones._exercises.shared.words import OWN_NEIGHBOUR, WORD_GRAPHS
from steppingstones.ladders import differences

SHORTCUTS = ("backtracking.scan", "backtracking.change_letters", *WORD_GRAPHS)
SIZES = {"n known words": lambda n: ("abc", set(sizes.words(n)))}


def _inputs() -> list[tuple[str, set[str]]]:
    cases = [("cat", {"cat"}), ("cat", {"cap", "cat"}), ("tool", {"tool", "toll"})]
    cases += [(word, set(graph)) for graph, word, _ in word_journeys()]
    cases += [("bat", {f"{letter}at", "at", "bats"}) for letter in ascii_lowercase]
    cases += [("a", {"a", "i"}), ("ladder", {"madder", "larder", "ladded"})]
    return [*cases, ("ox", set())]


def _right(word: str, known: set[str]) -> list[str]:
    alike = (other for other in known if len(other) == len(word))
    return sorted(other for other in alike if differences(word, other) == 1)


def _fault(got: list[str], right: list[str], word: str, _: Any) -> Fault | None:
    return Fault(*OWN_NEIGHBOUR) if word in got else items_fault(got, right)


def _never_last(word: str, known: set[str]) -> list[str]:
    return [other for other in _right(word, known) if other[-1] == word[-1]]


def _only_new_letters(word: str, known: set[str]) -> list[str]:
    return [
        other
        for other in _right(word, known)
        if all(a == b or b not in word for a, b in zip(word, other, strict=True))
    ]


_LAST = ("the last letter is never changed", "Each position needs its turn.")
_REPEAT = (
    "refusing a letter that is elsewhere in the word",
    "A letter may be in a word twice. Leave out only the word itself.",
)

judge = coded(
    __name__,
    Round(
        _inputs,
        Collection[str],
        _right,
        _fault,
        wrong=[(_never_last, _LAST), (_only_new_letters, _REPEAT)],
    ),
    praise="It found every neighbour, and nothing else.",
)
