"""The mistakes that are made with words and their neighbours."""

WORD_GRAPHS = (
    "ladders.word_graph",
    "ladders.graph_by_pairs",
    "ladders.graph_by_letters",
    "ladders.graph_by_buckets",
)

WORDS_FOR_STEPS = (
    "counting words, not steps",
    "A ladder has one step fewer than it has words.",
)

OWN_NEIGHBOUR = (
    "a word counted as its own neighbour",
    "Neighbours differ in exactly one place, and a word differs from itself in none.",
)
