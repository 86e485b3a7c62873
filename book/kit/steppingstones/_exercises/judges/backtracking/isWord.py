"""Search the packed words."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from steppingstones._exercises import drivers
from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import FAMILIES
from steppingstones._exercises.text import terse

SHORTCUTS = ("coursework.isWord", "backtracking.is_word")
SIZES = {"n words": lambda n: ("zzz", "".join(sizes.words(n)))}

_ANIMALS = ["ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen", "owl"]


def _inputs() -> Iterator[tuple[str, str]]:
    families = [sorted(words.split()) for words in FAMILIES.values()]
    lists = [_ANIMALS[:size] for size in range(1, 10)]
    for words in [*lists, *families, ["a", "i", "o"], ["ladder", "letter"]]:
        packed, size = "".join(words), len(words[0])
        near = [near for w in words for near in (w[:-1] + "z", "z" + w[1:])]
        astride = [packed[i : i + size] for i in range(1, len(packed) - size)]
        for word in [*words, "a" * size, "c" * size, "z" * size, *near, *astride]:
            yield word, packed


def _right(word: str, packed: str) -> bool:
    return any(packed.startswith(word, i) for i in range(0, len(packed), len(word)))


def _fault(got: bool, right: bool, word: str, packed: str) -> Fault:
    if right:
        return Fault("a word that is there was missed")
    return Fault("a word that is not there was found")


def _thousand(step: int) -> str:
    return "".join(list(map("".join, product("abcdefghij", repeat=3)))[::step])


def _looks_fault(seen: Any, *_: Any) -> Fault | None:
    got, looks = seen
    if got is not True:
        rows = {"returned": terse(got), "wanted": "True"}
        return Fault("a word that is there was missed", rows=rows)
    if looks > 300:
        advice = (
            "Slice out only the middle word, and keep the half that could hold yours."
        )
        return Fault(
            "that is not a binary search", advice, {"sliced": f"{looks:,} times"}
        )
    return None


def _backwards_fault(got: Any, *_: Any) -> Fault | None:
    advice = (
        "These words are in backwards order, so halving turns away from this one at "
        "the first look. Yours found it all the same."
    )
    return Fault("that is not a binary search", advice) if got is True else None


_ASTRIDE = (
    "letters from two neighbouring words",
    "A word starts only at a multiple of its length.",
)
_LOOKS = "about ten looks at 1,000 words"

judge = coded(
    __name__,
    Round(
        _inputs,
        bool,
        _right,
        _fault,
        wrong=[(lambda word, packed: word in packed, _ASTRIDE)],
    ),
    Round(
        lambda: [("jjj", _thousand(1))],
        Any,
        fault=_looks_fault,
        wanted=_LOOKS,
        driver=drivers.slices_taken,
    ),
    Round(
        lambda: [("cde", _thousand(-1))],
        Any,
        fault=_backwards_fault,
        wanted=_LOOKS,
        driver=drivers.if_accepted,
        too_much="It is right whenever the words are in order.",
    ),
    praise="Halving finds any of 1,000 words in at most ten looks.",
)
