"""List or matrix?"""

from steppingstones._exercises.shared.running_times import running_times

_CHOICES = "1, V, V + E, V^2"
_ANSWERS = [
    ("matrix, one edge", "1", "How many cells must you read?"),
    ("matrix, edges in", "V", "Which cells stand for the edges into one node?"),
    ("list, edges in", "V + E", "Which of the lists might hold the node?"),
    ("matrix, all edges", "V^2", "A cell that holds 0 must be read too."),
]

judge = running_times(
    _CHOICES, _ANSWERS, "Each representation makes some questions cheap."
)
