"""What does it cost?"""

from steppingstones._exercises.shared.running_times import running_times

_CHOICES = "log V, V, E, E log V, V^2"
_ANSWERS = [
    ("kruskal", "E log V", "The sort is the slowest part."),
    ("one find", "log V", "A node gets deeper only when its set doubles."),
    ("careless find", "V", "How tall can a tree of pointers be?"),
    ("all equal", "E", "Would any spanning tree do? A search finds one."),
]

judge = running_times(_CHOICES, _ANSWERS, "Union by size keeps every find short.")
