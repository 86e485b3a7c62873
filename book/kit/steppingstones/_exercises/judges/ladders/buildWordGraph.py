"""Build the graph."""

from dataclasses import replace
from functools import partial
from itertools import product

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import NO_RETURN, Mistake
from steppingstones._exercises.shared.graphs import Adjacency, as_links, graph_fault
from steppingstones._exercises.shared.puzzles import FAMILIES, word_journeys
from steppingstones._exercises.shared.words import WORD_GRAPHS, word_file
from steppingstones._exercises.student import Student
from steppingstones._exercises.text import terse
from steppingstones.ladders import word_graph

SHORTCUTS = ("coursework.buildWordGraph", *WORD_GRAPHS)


def _misread(got: Adjacency[str], words: list[str]) -> Mistake | None:
    """Name a fault in the way that the words were taken from their file."""
    if any(name.endswith("\n") for name in got):
        advice = (
            "line.strip() gives a new string without it, and leaves line as it was. "
            "So keep the result: word = line.strip()."
        )
        return ("a line ending kept in a word", advice)
    if "" in got:
        return ("an empty word", "No word comes after the file's last line ending.")
    if words[-1][:-1] in got:
        advice = (
            "A file's last line need not have a line ending. strip() allows for that."
        )
        return ("the last word lost a letter", advice)
    return None


@coded
def judge(student: Student) -> str:
    lists = [["stone"], ["stone", "store"], *(list(g) for g, _, _ in word_journeys(5))]
    lists += [FAMILIES[5].split(), ["sleep", "sheep", "sheet", "steep", "peels"]]
    # One of the course's own files has no line ending after its last word.
    for words, ending in product(lists, ["\n", ""]):
        text, right = "\n".join(words) + ending, word_graph(words)
        rows = {"call": "buildWordGraph(wordsFile)", "file": repr(text)}
        wanted = f"a Graph of {terse(right)}"
        with word_file(text) as path:
            reply = student.run(partial(student.function, path), rows.copy, wanted)
        if not hasattr(graph := reply.value, "neighborsOf"):
            other = ("that is not a Graph", "Return the Graph object.")
            raise reply.wrong(wanted, NO_RETURN if graph is None else other)
        links = student.run(partial(as_links, graph), rows.copy).value
        reply = replace(reply, value=links)
        got = reply.read(dict[str, list[str]], wanted)
        if mistake := _misread(got, words) or graph_fault(got, right):
            raise reply.wrong(wanted, mistake)
        if len(list(graph.nodes)) > len(words):
            raise reply.wrong(wanted, ("a word has two nodes", "Add each word once."))
    return "One node for each word, and one edge for each pair of neighbours."
