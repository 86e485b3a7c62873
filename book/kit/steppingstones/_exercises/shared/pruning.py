"""Puzzles for a backtracking search, and a bug in its rule."""

from collections.abc import Iterator

from steppingstones._exercises.shared.catalogue import word_journeys
from steppingstones._exercises.shared.graphs import Adjacency
from steppingstones.backtracking import no_shortcut
from steppingstones.ladders import word_graph
from steppingstones.search import shortest_path

SB_FOR_I = (
    "only the word two back is tested",
    "The new word must be at least two letters from every word but the last.",
)


def as_listed(ladder: list[str], word: str) -> bool:
    return no_shortcut(ladder[-2:], word)


def ladder_puzzles() -> Iterator[tuple[Adjacency[str], str, str, int]]:
    """A word graph, two of its words, and the most steps allowed."""
    words = ["cat", "cot", "cut", "hot", "hat", "hut"]
    crowded = [(word_graph(words[:size]), "cat", "hot") for size in (4, 5, 6)]
    for graph, start, end in [*crowded, *word_journeys()]:
        limits = (1, 2, 3, 4, 6, 0) if shortest_path(graph, start, end) else (5,)
        yield from ((graph, start, end, steps) for steps in limits)
