"""A word list that a reader asks for ladders."""

from collections.abc import Iterable
from functools import cache

from .. import ladders
from .._support.checks import lengths_in_words, require_same_length
from .._support.graphs import require_node
from ..dialogue import check_words, near_words
from ..search import Graph
from ..wordlist import tidy


class Dictionary:
    """A word list, with a graph for each word length that has been asked about."""

    def __init__(self, words: Iterable[str], note: str = "") -> None:
        self.words, self.note = words, note
        self._graph = cache(
            lambda length: ladders.word_graph(w for w in words if len(w) == length)
        )

    def puzzle(self, start: str, end: str) -> tuple[ladders.WordGraph, str, str]:
        """The graph that holds two typed words, and the words tidied."""
        start, end = tidy(start), tidy(end)
        if not start or not end:
            raise ValueError("Type a word in each box.")
        require_same_length(start, end)
        graph = self._graph(len(start))
        # With no word of this length, the whole list can say which lengths it has.
        check_words(graph or dict.fromkeys(self.words, ()), [start, end])
        return graph, start, end


def require_words(graph: Graph[str], start: str, end: str) -> None:
    """Insist that two typed words are in a graph, and say what to type if not."""
    if not start or not end:
        raise ValueError("Type a word in each box.")
    for role, word in ("start", start), ("end", end):
        try:
            require_node(graph, word, role)
        except ValueError as error:
            raise ValueError(f"{error} {_instead(graph, word)}".strip()) from None


def _instead(graph: Graph[str], word: str) -> str:
    words = [node for node in graph if isinstance(node, str)]
    if not words:
        return ""
    if len(word) not in map(len, words):
        return f"Type a word of {lengths_in_words(words)}."
    near = near_words(dict.fromkeys(words, ()), word)
    return f"Try {' or '.join(near)}." if near else "Try another word."
