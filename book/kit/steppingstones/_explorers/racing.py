"""One search loop with different priorities, raced on terrain and on words."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from html import escape
from typing import Any

import ipywidgets as widgets

from .. import search
from .._drawing.canvas import Picture, State
from .._drawing.grid import OPEN, Square, grid, mud_chip
from .._drawing.panels import chip, chips, column, row, table
from .._support.checks import count, require_same_length
from .._support.weights import checked_weights
from ..wordlist import tidy
from .board import Gesture, Touchable
from .controls import FIT, button, slider, word_box
from .dictionary import require_words
from .frame import Explorer, View
from .keeping import Kept
from .terrain import Terrain

Travel = Callable[[Any, Any, Any, Any], search.Tree[Any]]
Methods = Callable[[Callable[[Any], float]], Mapping[str, Any]]

_MUD = "5"
_OPENING = (
    "...........",
    "....555....",
    ".S..555..G.",
    "....555....",
    "....55.....",
    "...........",
)


def _names(methods: Methods) -> list[str]:
    named = methods(lambda node: 0)
    if not isinstance(named, Mapping) or len(named) < 2:
        raise ValueError("A race needs a dictionary of at least two algorithms.")
    return list(named)


def _tree(travel: Travel, *args: Any) -> search.Tree[Any]:
    tree = travel(*args)
    if not isinstance(tree, search.Tree):
        raise ValueError("The function travel must return a search.Tree.")
    return tree


def terrain_race(travel: Travel, methods: Methods) -> Explorer:
    """Paint mud on a grid, and race the first of some algorithms against another.

    `methods(estimate)` names the priorities. `travel(graph, start, end, priority)`
    returns a `Tree` of the nodes that it settled, in order.
    """
    terrain, (first, *rivals) = Terrain(*_OPENING), _names(methods)
    terrain.brush = _MUD
    rival = widgets.Dropdown(
        options=[(name, name) for name in rivals], description="Against", **FIT
    )
    mud, steps = slider("Mud costs", 5, 2, 9), slider("Step", 0, 0, 0)
    play = widgets.Play(0, interval=150, description="Play")
    widgets.link((play, "value"), (steps, "value"))
    trees: dict[str, search.Tree[Square]] = {}

    def race(_: object = None) -> None:
        """A slider that was at the end stays there."""
        start, goal = terrain.markers.values()
        ground = {
            at: 1 if kind == OPEN else mud.value for at, kind in terrain.ground.items()
        }
        graph = {
            a: {b: max(ground[a], ground[b]) for b in others}
            for a, others in terrain.graph().items()
        }
        named = methods(lambda at: abs(at[0] - goal[0]) + abs(at[1] - goal[1]))
        trees.clear()
        for name in first, rival.value:
            trees[name] = _tree(travel, graph, start, goal, named[name])
        finished = steps.value == steps.max
        steps.max = play.max = max(len(tree.distance) for tree in trees.values())
        if finished:
            steps.value = steps.max

    def react(gesture: Gesture) -> None:
        terrain.react(gesture)
        race()

    def resume(saved: object) -> None:
        terrain.resume(saved)
        race()

    def clear() -> None:
        kept.set_aside()
        terrain.clear()
        race()

    def draw(step: int, mud: int, **_: object) -> View:
        lanes = (
            _lane(i, terrain, mud, *each, step) for i, each in enumerate(trees.items())
        )
        key = chips(
            mud_chip(f"mud: {mud}"), chip("settled", "done"), chip("path", "path")
        )
        return _verdict(terrain, trees, step), column(row(*lanes, gap="6px 12px"), key)

    for control in rival, mud:
        control.observe(race, "value")
    race()
    undo = button("Undo", lambda: kept.undo())
    controls = {"rival": rival, "clear": button("Clear", clear), "undo": undo}
    controls |= {"mud": mud, "step": steps, "play": play}
    explorer = Touchable("A race", draw, react, **controls)
    explorer.add_class("race")
    kept: Kept = Kept(explorer, "terrain", terrain.saved, resume)
    return explorer


def _lane(
    number: int,
    terrain: Terrain,
    mud: int,
    name: str,
    tree: search.Tree[Square],
    step: int,
) -> Picture:
    settled: dict[Square, State] = dict.fromkeys(list(tree.distance)[:step], "done")
    goal, report = terrain.markers["Goal"], f"{len(settled)} settled"
    path: list[Square] = []
    if goal in settled:
        path = search.path_to(tree, goal) or []
        report += f", cost {tree.distance[goal]}"
    ground = {
        at: OPEN if kind == OPEN else str(mud) for at, kind in terrain.ground.items()
    }
    alt = f"{name}: {report}."
    drawing = grid(str(number), ground, terrain.markers, settled, path, alt)
    title = f"<b>{escape(str(name))}:</b> {report}"
    return Picture(f'<div style="text-align:center">{title}{drawing}</div>')


def _verdict(terrain: Terrain, trees: dict[str, search.Tree[Square]], step: int) -> str:
    """One short line, so that the grids hold still under a finger."""
    if terrain.held:
        return f"Press a square to put the {terrain.held.lower()} there."
    goal = terrain.markers["Goal"]
    if any(goal not in list(tree.distance)[:step] for tree in trees.values()):
        return f"After {count(step, 'turn')} of each search."
    (least, _), (most, loser) = sorted((t.distance[goal], n) for n, t in trees.items())
    return f"{loser} pays {most - least} more." if most > least else f"Both pay {most}."


def word_race(
    graph: search.Graph[str],
    start: str,
    end: str,
    travel: Travel,
    methods: Methods,
    estimate: Callable[[str, str], float],
) -> Explorer:
    """Type two words, and compare the ladders that each of some algorithms finds.

    `travel` and `methods` are as for `terrain_race`. `estimate(word, end)` guesses
    the cost still to come.
    """
    graph = checked_weights(graph)
    first, *_ = _names(methods)

    @lru_cache(maxsize=1)
    def draw(start: str, end: str) -> View:
        start, end = tidy(start), tidy(end)
        require_words(graph, start, end)
        require_same_length(start, end)
        results, ladder = [], list[str]()
        for name, priority in methods(lambda word: estimate(word, end)).items():
            tree = _tree(travel, graph, start, end, priority)
            if (path := search.path_to(tree, end)) is None:
                raise ValueError(f"There is no ladder from {start} to {end}.")
            results.append(
                [name, tree.distance[end], len(path) - 1, len(tree.distance)]
            )
            ladder = ladder or path
        shown = ladder if len(ladder) <= 24 else [*ladder[:12], "…", *ladder[-11:]]
        return (
            f"{first} finds this ladder, which costs {results[0][1]}.",
            column(
                chips(*(chip(word, "path") for word in shown)),
                table(["Algorithm", "Cost", "Steps", "Settled"], results),
            ),
        )

    boxes = {"start": word_box("From", start), "end": word_box("To", end)}
    return Explorer("A race on words", draw, **boxes)
