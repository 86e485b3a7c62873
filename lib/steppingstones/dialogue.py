"""The word-ladder assignment's question-and-answer loop."""

from difflib import get_close_matches

from ._support.checks import (
    count,
    lengths_in_words,
    require_same_length,
    size_in_words,
    word_list,
)
from ._support.graphs import require_graph
from .ladders import differences, farthest, word_graph
from .search import Graph, bidirectional_path, neighbours, shortest_path
from .wordlist import tidy

__all__ = ["PROMPT", "converse", "greeting", "near_words", "puzzle", "reply"]

PROMPT = "Enter start and end words OR start word OR 'q' to quit: "
"""What the loop asks."""


def greeting(graph: Graph[str]) -> str:
    """The line with which the dialogue opens.

    >>> greeting({"cat": ["cot"], "cot": ["cat"], "dog": []})
    'Created word graph with 3 nodes and 1 edge'
    """
    require_graph(graph)
    # An edge that goes both ways is counted at its earlier end.
    edges = sum(
        str(word) <= str(other) or word not in neighbours(graph, other)
        for word in graph
        for other in graph[word]
    )
    return f"Created word graph with {size_in_words(len(graph), edges)}"


def reply(graph: Graph[str], line: str) -> str:
    """The answer to one typed line, whatever it says, as plain text.

    >>> reply({"cat": ["cot"], "cot": ["cat"]}, " Cat  COT").splitlines()
    ['Shortest ladder from cat to cot is length 1:', 'cat cot ']
    """
    words = tidy(line).replace(",", " ").split()
    if words == ["q"]:
        return "Goodbye."
    try:
        check_words(graph, words)
        return answer(graph, *words)
    except (ValueError, NoLadder) as problem:
        return str(problem)


def converse(graph: Graph[str]) -> None:
    """Ask for words and print ladders, until 'q', Ctrl-C or the end of the input."""
    print(greeting(graph))
    try:
        while tidy(line := input(PROMPT)) != "q":
            print(reply(graph, line))
    except (EOFError, KeyboardInterrupt):
        print()


class NoLadder(Exception):
    """The words are in the dictionary, but no ladder answers the question."""


def near_words(graph: Graph[str], word: str) -> list[str]:
    """Up to three words of the graph that `word` might be a slip for, best first.

    >>> near_words({"black": [], "white": []}, "whiet")
    ['white']
    """
    similar = [other for other in graph if abs(len(other) - len(word)) <= 1]
    return get_close_matches(word, [w for w in similar if w != word], 3, cutoff=0.65)


def check_words(graph: Graph[str], words: list[str]) -> None:
    """Insist on a start word, and perhaps an end word, that a ladder could have."""
    if not 1 <= len(words) <= 2:
        raise ValueError("Please enter one word, or two with a space between them.")
    for role, word in zip(("start", "end"), words, strict=False):
        if word not in graph:
            lines = [_why_unknown(graph, role, word)]
            if len(word) != len(words[0]):
                lines.append("The words of a ladder must be the same length.")
            elif near := near_words(graph, word):
                lines.append(f"Did you mean {' or '.join(near)}?")
            raise ValueError("\n".join(lines))
    require_same_length(words[0], words[-1])


def _why_unknown(graph: Graph[str], role: str, word: str) -> str:
    if any(len(other) == len(word) for other in graph):
        return f"The {role} word is not in the dictionary.  Please try again."
    held = f"only words of {lengths_in_words(graph)}" if len(graph) else "nothing"
    letters = count(len(word), "letter")
    return f"The {role} word has {letters}, but this dictionary holds {held}."


def no_ladder(graph: Graph[str], start: str, end: str) -> NoLadder:
    """Say that two words cannot be joined, and why if one of them stands alone."""
    alone = [word for word in (start, end) if not neighbours(graph, word)]
    why = f": {alone[0]} has no neighbours" if alone else ""
    return NoLadder(f"There is no ladder from {start} to {end}{why}.")


def puzzle(dictionary: list[str], start: str, end: str) -> tuple[list[str], str, str]:
    """The words and the two ends, tidied. A ValueError says if no ladder joins them.

    >>> puzzle(["cat", "cot"], "Cat", "cot ")
    (['cat', 'cot'], 'cat', 'cot')
    """
    dictionary = word_list(dictionary)
    start, end = tidy(start), tidy(end)
    if differences(start, end) == 0:
        raise ValueError("Choose two different words.")
    check_words(dict.fromkeys(dictionary, ()), [start, end])
    graph = word_graph([word for word in dictionary if len(word) == len(start)])
    if not bidirectional_path(graph, start, end, backwards=graph):
        raise ValueError(str(no_ladder(graph, start, end)))
    return dictionary, start, end


def answer(graph: Graph[str], start: str, end: str | None = None) -> str:
    """A shortest ladder to `end`, or to the farthest word, as the assignment has it."""
    if end is None:
        ladder = farthest(graph, start)
        steps = len(ladder) - 1
        if steps == 0:
            raise NoLadder(f"There is no ladder from {start}: it has no neighbours.")
        far = count(steps, "step", form="")
        heading = f"{ladder[-1]} is maximally distant ({far}) from {start}:"
    else:
        ladder = shortest_path(graph, start, end) or []
        if not ladder:
            raise no_ladder(graph, start, end)
        heading = f"Shortest ladder from {start} to {end} is length {len(ladder) - 1}:"
    return f"{heading}\n{' '.join(ladder)} "  # the assignment's has this last space
