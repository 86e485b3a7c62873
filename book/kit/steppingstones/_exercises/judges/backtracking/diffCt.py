"""Count the differences."""

from itertools import product

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.student import Student
from steppingstones.ladders import differences

SHORTCUTS = ("coursework.diffCt", "ladders.differences")
SIZES = {"words of n letters": lambda n: ("a" * n, "a" * (n - 1) + "b")}


@coded
def judge(student: Student) -> str:
    words = ["a", "i", "at", "an", "it", "no", "on", "cat", "act", "black", "white"]
    words += ["cold", "cord", "warm", "noon", "sheep", "sleep", "ladders", "letters"]
    words += ["address", "abbreviation", "acceleration"]
    by_position = ("ignoring position", "Compare a[i] and b[i].")
    compare(
        student,
        [(a, b) for a, b in product(words, repeat=2) if len(a) == len(b)],
        int,
        differences,
        "Compare a[i] with b[i] at every position, and count the mismatches.",
        (
            lambda a, b: len(a) - differences(a, b),
            ("counting the letters that match", "Count the others."),
        ),
        (lambda a, b: len(set(a) - set(b)), by_position),
        (lambda a, b: sum(letter not in b for letter in a), by_position),
        (
            lambda a, b: int(a != b),
            ("stopping at the first difference", "Go on to the end."),
        ),
    )
    return "No ladder between two words can have fewer steps than this count."
