"""Judge claims that are called true or false, and a counterexample to a false one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from steppingstones._exercises.breaking import drawn, kept_note, read_graph
from steppingstones._exercises.registry import Exercise
from steppingstones._exercises.reply import Reply, Wrong
from steppingstones._exercises.text import terse
from steppingstones._support.checks import within
from steppingstones.search import components
from steppingstones.weighted import kruskal

MOST_NODES = 40
_KEY = "counterexample"
_UNFIT = "the claims are not about that graph"


@dataclass(frozen=True)
class Claim:
    """Something said of every graph. A false one has a way to be refuted."""

    advice: str
    # Says how the graph breaks the claim, or returns None if it does not.
    refute: Callable[[Any], str | None] | None = None


def claims(
    said: dict[str, Claim],
    *nodes: object,
    one_way: bool = False,
    weighted: bool = False,
    require: Callable[[Any], None] = lambda graph: None,
) -> Exercise:
    """Make the judge of True or False for each claim, and of one counterexample.

    The graph must hold `nodes`, and an undirected one must be connected. `require`
    raises a ValueError if it is unfit in some other way.
    """

    def read(given: object) -> Any:
        graph: Any = read_graph(given, nodes, one_way)
        try:
            within(MOST_NODES, len(graph), "node")
            if not one_way and len(components(graph)) != 1:
                raise ValueError("The graph must be connected.")
            if weighted:
                graph = _with_weights(drawn(given))
            require(graph)
        except (TypeError, ValueError) as error:
            raise Reply(drawn(given)).wrong("", (_UNFIT, str(error))) from None
        return graph

    def judge(answer: object) -> str:
        for key, claim in said.items():
            Reply(answer).part(key).expect(bool, claim.refute is None, claim.advice)
        given = Reply(answer).part(_KEY).value
        graph = read(given)
        for key, claim in said.items():
            if claim.refute and (how := claim.refute(graph)):
                return f"Your graph refutes {key!r}. {how}{kept_note(given)}"
        advice = "Your Trues and Falses are right. Now change the graph."
        raise Wrong(
            ("every claim holds on that graph", advice), {"graph": terse(graph)}
        )

    def untouched(answer: object) -> bool:
        return isinstance(answer, dict) and all(answer.get(k) is ... for k in said)

    return Exercise(judge, untouched)


def _with_weights(graph: Any) -> Any:
    kruskal(graph)  # It refuses weights that are missing, or differ at the two ends.
    for node in graph:
        if node in graph[node] or 0 in graph[node].values():
            raise ValueError("Each edge must join two nodes, and weigh more than 0.")
    return graph


def all_weights_differ(graph: Any) -> bool:
    """In an undirected graph, which lists each edge twice."""
    weights = [weight for node in graph for weight in graph[node].values()]
    return 2 * len(set(weights)) == len(weights)
