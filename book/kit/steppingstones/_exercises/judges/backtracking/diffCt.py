"""Count the differences."""

from itertools import product

from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Round
from steppingstones.ladders import differences

SHORTCUTS = ("coursework.diffCt", "ladders.differences")
SIZES = {"words of n letters": lambda n: ("a" * n, "a" * (n - 1) + "b")}

_WORDS = ["a", "i", "at", "an", "it", "no", "on", "cat", "act", "black", "white"]
_WORDS += ["cold", "cord", "warm", "noon", "sheep", "sleep", "ladders", "letters"]
_WORDS += ["address", "abbreviation", "acceleration"]
_MATCHES = ("counting the letters that match", "Count the others.")
_POSITION = ("ignoring position", "Compare a[i] and b[i].")
_FIRST = ("stopping at the first difference", "Go on to the end.")

judge = coded(
    __name__,
    Round(
        lambda: [(a, b) for a, b in product(_WORDS, repeat=2) if len(a) == len(b)],
        int,
        differences,
        wrong=[
            (lambda a, b: len(a) - differences(a, b), _MATCHES),
            (lambda a, b: len(set(a) - set(b)), _POSITION),
            (lambda a, b: sum(letter not in b for letter in a), _POSITION),
            (lambda a, b: int(a != b), _FIRST),
        ],
    ),
    praise="No ladder between two words can have fewer steps than this count.",
)
