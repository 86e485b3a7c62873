"""Choose the algorithm."""

from steppingstones._exercises.shared.running_times import running_times

_CHOICES = "V + E, E log V, V^2, V * E"
_ANSWERS = [
    ("all 7", "V + E", "With equal weights, only the number of edges matters."),
    ("sparse", "E log V", "Each edge may cause one operation on the heap."),
    ("no heap", "V^2", "How long does it take to find each node to settle?"),
    ("negative", "V * E", "No node can be settled early. How many rounds are needed?"),
]

judge = running_times(
    _CHOICES, _ANSWERS, "The more that you know of the weights, the less you pay."
)
