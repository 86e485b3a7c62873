"""Step through a breadth-first search."""

from collections.abc import Mapping

import ipywidgets as widgets

from .. import search
from .._drawing.canvas import Point
from .._replay.changes import changes
from .._running.recorder import NOTHING, Recording
from .._support.graphs import require_graph
from .controls import FIT
from .frame import Explorer
from .watch import Replay, record

# What to say when a variable is first given a value, and when it gains something.
_BEGUN = {
    "distance": "{start} is 0 steps from itself.",
    "parent": "{start} is the start, so it has no parent.",
    "queue": "{start} waits in the queue.",
}
_GROWN = {
    "distance": "{other} is one step farther than {node}: {steps}.",
    "parent": "Remember that {other} was found from {node}.",
    "queue": "{other} joins the back of the queue.",
}
# For each kind of test: what to say if it fails, and if it holds.
_TESTED = {
    "While": ("The queue is empty.", "The queue is not empty, so go on."),
    "For": (
        "{node} has no more neighbours.",
        "Look at {other}, a neighbour of {node}.",
    ),
    "If": ("{other} has been found already: skip it.", "{other} is new."),
}


def breadth_first(
    graph: search.Graph[str], places: Mapping[str, Point] | None = None
) -> Explorer:
    """Step or play through `bfs` on a small graph, one line of code at a time."""
    require_graph(graph)
    if not len(graph):
        raise ValueError("The graph is empty, so there is nowhere to start.")
    links = {node: list(graph[node]) for node in graph}
    links |= {b: [] for others in links.values() for b in others if b not in links}
    options = [(str(node), node) for node in links]
    starts = widgets.Dropdown(options=options, description="Start at", **FIT)
    # First, so that the explorer is redrawn after the new search has been loaded.
    starts.observe(
        lambda _: stepper.load(record(search.bfs, links, starts.value)), "value"
    )
    stepper: Replay = Replay(
        record(search.bfs, links, starts.value),
        title="Breadth-first search",
        places=places,
        narrator=_narrate,
        start=starts,
    )
    stepper.controls["step"].value = 4
    return stepper


def _narrate(recording: Recording, index: int) -> str:
    """Say what a step did, from what it changed."""
    step = recording.steps[index]
    values = step.variables
    sentences = []
    if step._entering:
        sentences = ["The search is given the graph, and {start} to start from."]
    elif "distance" not in values:
        sentences = ["Check that {start} is in the graph."]
    elif step._returned is not NOTHING:
        sentences = ["Finished: every node that {start} can reach has been found."]
    elif step._taken is not None:
        sentences = [_TESTED[step._statement.kind][step._taken]]
    for name, change in changes(recording.steps, index).items():
        if name == "queue" and change.lost:
            sentences.append("Take {node} from the front of the queue.")
        elif name in _GROWN:
            sentences.append((_BEGUN if change.replaced else _GROWN)[name])
    table = values.get("distance")
    steps = table.get(values.get("other")) if isinstance(table, dict) else None
    return " ".join(sentences).format(**values, steps=steps)
