"""Build the graph."""

from itertools import product
from typing import Any

from steppingstones._exercises import drivers
from steppingstones._exercises.plain import Opaque
from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shapes import conform
from steppingstones._exercises.shared.catalogue import FAMILIES, word_journeys
from steppingstones._exercises.shared.faults import graph_fault
from steppingstones._exercises.shared.graphs import Adjacency
from steppingstones._exercises.shared.words import WORD_GRAPHS
from steppingstones._exercises.text import terse
from steppingstones.ladders import word_graph

SHORTCUTS = ("coursework.buildWordGraph", *WORD_GRAPHS)


def _inputs() -> list[tuple[str]]:
    lists = [["stone"], ["stone", "store"], *(list(g) for g, _, _ in word_journeys(5))]
    lists += [FAMILIES[5].split(), ["sleep", "sheep", "sheet", "steep", "peels"]]
    # One of the course's own files has no line ending after its last word.
    return [("\n".join(words) + end,) for words, end in product(lists, ["\n", ""])]


def _right(text: str) -> Adjacency[str]:
    return word_graph(text.split())


def _fault(entries: Any, right: Adjacency[str], text: str) -> Fault | None:
    if isinstance(entries, Opaque):
        return Fault("that is not a Graph", "Return the Graph object.")
    pairs = [
        conform(entry, dict[str, list[str]]) for entry in conform(entries, list[Any])
    ]
    got = {word: near for pair in pairs for word, near in pair.items()}
    fault = _misread(got, text.split()) or graph_fault(got, right)
    if not fault and len(pairs) > len(right):
        fault = Fault("a word has two nodes", "Add each word once.")
    return fault and fault._replace(rows={"returned": f"a Graph of {terse(got)}"})


def _misread(got: Adjacency[str], words: list[str]) -> Fault | None:
    if any(name.endswith("\n") for name in got):
        advice = (
            "line.strip() gives a new string without it, and leaves line as it was."
        )
        return Fault("a line ending kept in a word", advice)
    if "" in got:
        return Fault(
            "an empty word", "No word comes after the file's last line ending."
        )
    if words[-1][:-1] in got:
        advice = "A file's last line need not have a line ending."
        return Fault("the last word lost a letter", advice)
    return None


judge = coded(
    __name__,
    Round(
        _inputs,
        Any,
        _right,
        _fault,
        wanted="a Graph of {}",
        driver=drivers.built,
        asked=lambda text: {"call": "buildWordGraph(wordsFile)", "file": repr(text)},
        drawn=_right,
    ),
    praise="One node for each word, and one edge for each pair of neighbours.",
)
