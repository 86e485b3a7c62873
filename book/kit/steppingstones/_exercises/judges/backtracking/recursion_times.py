"""Count the calls."""

from steppingstones._exercises.shared.running_times import running_times

_CHOICES = "log n, n, n^2, 2^n, n!"
_ANSWERS = [
    ("once", "n", "Each call makes one more, with n one less."),
    ("half", "log n", "How often can n be halved before it is 0?"),
    ("twice", "2^n", "How many calls are on each level of the tree?"),
    ("depth of twice", "n", "The stack holds only the calls that have not returned."),
]

judge = running_times(
    _CHOICES, _ANSWERS, "Time follows the size of the tree, and space its height."
)
