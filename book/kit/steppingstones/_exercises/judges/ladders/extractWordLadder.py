"""Follow the parents."""

from functools import partial

from steppingstones import coursework
from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Mistake
from steppingstones._exercises.shared.graphs import Adjacency, as_objects, path_fault
from steppingstones._exercises.shared.puzzles import word_journeys
from steppingstones._exercises.student import Student
from steppingstones._exercises.text import Later, terse
from steppingstones.ladders import word_graph

SHORTCUTS = ("coursework.extractWordLadder",)


def _ladder_fault(links: Adjacency[str], got: list[str], right: list[str]) -> Mistake:
    if not right:
        advice = (
            "Its distance is None. That tells it from the start, whose distance is 0."
        )
        return ("a ladder to a word that was never reached", advice)
    if not got:
        return ("no ladder to a word that was reached", "[] is for an unreached word.")
    fault = path_fault(links, got, right[0], right[-1], "ladder")
    return fault or ("that is not the search's ladder", "Follow each node's parent.")


@coded
def judge(student: Student) -> str:
    first = word_graph(["stone", "store", "shore", "shone", "chore", "quick"])
    for links, start, _ in [(first, "stone", ""), *word_journeys(5, 3)]:
        graph, nodes = as_objects(links)
        coursework.bfs(graph, nodes[start])
        marks = [vars(node).copy() for node in graph.nodes]
        shown = terse(links)
        for end in sorted(links, key=lambda word: nodes[word].distance or len(links)):
            right = coursework.extractWordLadder(nodes[end])
            rows = {
                "graph": shown,
                "after": f"bfs(graph, {start})",
                "call": f"extractWordLadder({end})",
            }
            extract = partial(student.function, nodes[end])
            reply = student.run(extract, rows.copy, Later(right))
            if isinstance(reply.value, list) and nodes[end] in reply.value:
                mistake = ("nodes in place of words", "Use getName() on each node.")
                raise reply.wrong(Later(right), mistake)
            got = reply.read(list[str], Later(right))
            # The course's own rule is [] for any node with no parent, even the start.
            if got != right and (got or end != start):
                raise reply.wrong(Later(right), _ladder_fault(links, got, right))
            if marks != [vars(node) for node in graph.nodes]:
                advice = (
                    "Another ladder may be wanted from this search. Only read them."
                )
                raise reply.blame(("it changed the nodes", advice), {})
    return "One search, and then any ladder from its start is there to be read off."
