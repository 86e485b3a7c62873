"""Which way?"""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Reply
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.arrows import (
    Priced,
    cost_of,
    forks,
    random_trip,
    trips,
)
from steppingstones._exercises.shared.names import TOWNS, with_other_names
from steppingstones._exercises.shared.searching import CHEAPEST
from steppingstones._exercises.student import Student
from steppingstones._exercises.text import terse
from steppingstones.weighted import cheapest_path

SHORTCUTS = CHEAPEST
SIZES = sizes.NAMED_WEIGHTS_AND_ENDS

trial = random_trip


def gist(function: Callable[..., Any], graph: Priced, start: str, end: str) -> object:
    path = function(graph, start, end)
    return path and (path[0], path[-1], cost_of(graph, path), len(path) - len({*path}))


def _wanted(graph: Priced, start: str, end: str) -> str:
    best = cheapest_path(graph, start, end)
    return (
        f"{terse(best)}, or any that costs {cost_of(graph, best)}" if best else "None"
    )


def _judge_route(reply: Reply, graph: Priced, start: str, end: str) -> None:
    best, wanted = cheapest_path(graph, start, end), _wanted(graph, start, end)
    path = reply.read(list[str] | None, wanted)
    if path is None and best is None:
        return
    if path is None:
        mistake = "a path was missed", f"A path leads from {start!r} to {end!r}."
    elif path[:1] + path[-1:] != [start, end]:
        advice = "List every node from the start to the end."
        if best is None:
            advice = "No path does, so return None."
        mistake = f"that does not go from {start} to {end}", advice
    elif (cost := cost_of(graph, path)) is None:
        a, b = next((a, b) for a, b in pairwise(path) if b not in graph.get(a, {}))
        advice = f"No edge leads from {terse(a)} to {terse(b)}."
        if a in graph.get(b, {}):
            advice += " That edge goes the other way."
        mistake = "a step is not an edge", advice
    elif len(set(path)) < len(path):
        mistake = "a node is repeated", "A path never comes back to a node."
    elif cost != cost_of(graph, best or []):
        advice = "A path is known to be cheapest only when it leaves the heap."
        mistake = f"that path costs {cost}, and one costs less", advice
    else:
        return
    raise reply.wrong(wanted, mistake)


@coded
def judge(student: Student) -> str:
    for trip in with_other_names(trips(), [TOWNS]):
        _judge_route(student(*trip, wanted=_wanted(*trip)), *trip)
    trip = forks(40), "0", "40"
    if (reply := student.keeps_up(*trip)) is None:
        return (
            "But a chain of 40 forks was too much for it. The next challenge: go on "
            "from each node only once."
        )
    _judge_route(reply, *trip)
    return "Every path that it found was a cheapest one."
