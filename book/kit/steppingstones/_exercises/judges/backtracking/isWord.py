"""Search the packed words."""

from itertools import product

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Mistake
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.shared.puzzles import FAMILIES
from steppingstones._exercises.student import Student
from steppingstones._exercises.text import terse

SHORTCUTS = ("coursework.isWord", "backtracking.is_word")
SIZES = {"n words": lambda n: ("zzz", "".join(sizes.words(n)))}

_ANIMALS = ["ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen", "owl"]


class _Watched(str):
    """Packed words that count how often they are sliced."""

    looks = 0

    def __getitem__(self, where: object) -> str:
        self.looks += 1
        return str.__getitem__(self, where)  # type: ignore[index]


def _judge_halving(student: Student) -> None:
    """Raise Wrong only on proof that it reads more words than halving would."""
    words = list(map("".join, product("abcdefghij", repeat=3)))
    watched = _Watched("".join(words))
    rows = {"call": f"isWord('jjj', {terse(watched)})"}
    reply = student.run(lambda: student.function("jjj", watched), rows.copy, "True")
    reply.expect(bool, True, "It is the last of 1,000 words.")
    # In a backwards list, halving turns away from this word at the first look. The
    # list breaks the task's promise, so a function is free to refuse it.
    if watched.looks > 300 or student.probe(bool, "cde", "".join(words[::-1])) is True:
        advice = (
            "Its answers are right, but it reads word after word. Slice out only the "
            "middle word, and keep the half that could hold yours."
        )
        wanted = {"wanted": "about ten looks at 1,000 words"}
        raise reply.blame(("that is not a binary search", advice), wanted)


@coded
def judge(student: Student) -> str:
    def right(word: str, packed: str) -> bool:
        return any(packed.startswith(word, i) for i in range(0, len(packed), len(word)))

    def finds_all(words: list[str]) -> bool:
        return all(student.probe(bool, w, "".join(words)) is True for w in words)

    def fault(got: bool, word: str, packed: str) -> Mistake:
        if got and word in packed:
            advice = "A word starts only at a multiple of its length."
            return ("letters from two neighbouring words", advice)
        if got:
            advice = "Only a whole word, equal in every letter, counts."
            return ("a word that is not there was found", advice)
        works = {size: finds_all(words) for size, words in families.items()}
        if sum(works.values()) == 1 and not works.get(len(word)):
            advice = "Words are not always the same length. Use len(word)."
            return ("a fixed word length", advice)
        advice = "Can every word be reached, even when it is the only one left?"
        return ("a word that is there was missed", advice)

    families = {size: sorted(words.split()) for size, words in FAMILIES.items()}
    lists = [_ANIMALS[:size] for size in range(1, 10)]
    cases = []
    for words in [*lists, *families.values(), ["a", "i", "o"], ["ladder", "letter"]]:
        packed, size = "".join(words), len(words[0])
        near = [near for w in words for near in (w[:-1] + "z", "z" + w[1:])]
        astride = [packed[i : i + size] for i in range(1, len(packed) - size)]
        tried = [*words, "a" * size, "c" * size, "z" * size, *near, *astride]
        cases += [(word, packed) for word in tried]
    compare(student, cases, bool, right, fault)
    _judge_halving(student)
    return "Halving finds any of 1,000 words in at most ten looks."
