"""How does it grow?"""

from steppingstones._exercises.shared.running_times import running_times

_CHOICES = "1, V, V + E, V^2, V * (V + E)"
_ANSWERS = [
    ("largest degree", "V", "A list knows its own length. Is any edge looked at?"),
    ("print the edges", "V + E", "How many names are printed in all?"),
    ("every pair", "V^2", "How many pairs are there? The edges play no part."),
    (
        "all distances",
        "V * (V + E)",
        "What does one search cost, and how many are there?",
    ),
]

judge = running_times(
    _CHOICES, _ANSWERS, "Count how often the innermost line runs in all."
)
