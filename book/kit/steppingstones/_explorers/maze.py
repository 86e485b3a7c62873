"""Paint a maze, and race a queue against a stack through it."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from .. import search
from .._drawing.canvas import Picture, State
from .._drawing.grid import Square, grid
from .._drawing.panels import row
from .._running.watched import Watched
from .._support.checks import count
from .board import Gesture, Touchable
from .controls import button, slider
from .frame import Explorer, View
from .keeping import Kept
from .terrain import Terrain

Search = Callable[[Any, Any], search.Tree[Any]]

_OPENING = (
    "...........",
    "....#......",
    ".S..#..G...",
    "....#......",
    "....#......",
    "...........",
)


class _Run:
    """One search of a terrain, as far as the moment when it finds the goal."""

    def __init__(self, name: str, function: Search, terrain: Terrain) -> None:
        self.name, self._terrain = name, terrain
        start, goal = terrain.markers.values()
        graph = Watched(terrain.graph())
        tree = function(graph, start)
        if not isinstance(tree, search.Tree):
            raise ValueError(f"The search with a {name} must return a search.Tree.")
        self._parent, self.path = tree.parent, search.path_to(tree, goal)
        self.explored = list(graph.asked)
        if (finder := tree.parent.get(goal)) in graph.asked:
            del self.explored[self.explored.index(finder) + 1 :]

    def report(self, step: int) -> str:
        said = f"{min(step, len(self.explored))} explored"
        if step < len(self.explored):
            return said
        found = (
            f"path of {count(len(self.path) - 1, 'step')}" if self.path else "no path"
        )
        return f"{said}, {found}"

    def picture(self, step: int) -> Picture:
        done: dict[Square, State] = dict.fromkeys(self.explored[:step], "done")
        waiting: dict[Square, State] = {
            square: "queue" for square, up in self._parent.items() if up in done
        }
        path = self.path if self.path and step >= len(self.explored) else []
        ground, markers = self._terrain.ground, self._terrain.markers
        title = f"<b>{self.name.title()}:</b> {self.report(step)}"
        alt = f"The maze, searched with a {self.name}: {self.report(step)}."
        drawing = grid(self.name, ground, markers, waiting | done, path, alt)
        return Picture(f'<div style="text-align:center">{title}{drawing}</div>')


def maze(with_queue: Search, with_stack: Search) -> Explorer:
    """Paint walls on a grid, and see two searches go through it side by side.

    Each is a function like `search.bfs`, from a graph and a start to a `Tree`.
    """
    terrain, runs = Terrain(*_OPENING), list[_Run]()
    steps = slider("Step", 0, 0, 0)
    play = widgets.Play(0, interval=200, description="Play")
    widgets.link((play, "value"), (steps, "value"))

    def search_again() -> None:
        """A slider that was at the end stays there."""
        finished = steps.value == steps.max
        runs[:] = _Run("queue", with_queue, terrain), _Run("stack", with_stack, terrain)
        steps.max = play.max = max(len(run.explored) for run in runs)
        if finished:
            steps.value = steps.max

    def react(gesture: Gesture) -> None:
        terrain.react(gesture)
        search_again()

    def resume(saved: object) -> None:
        terrain.resume(saved)
        search_again()

    def clear() -> None:
        kept.set_aside()
        terrain.clear()
        search_again()

    def draw(step: int, **_: object) -> View:
        pictures = row(*(run.picture(step) for run in runs), gap="6px 12px")
        return _sentence(terrain, runs, step), pictures

    wipe = button("Clear walls", clear)
    search_again()
    explorer = Touchable("A maze", draw, react, step=steps, play=play, clear=wipe)
    kept = Kept(explorer, "terrain", terrain.saved, resume)
    kept.offer_undo()
    return explorer


def _sentence(terrain: Terrain, runs: list[_Run], step: int) -> str:
    """One short line, so that the grids hold still under a finger."""
    if terrain.held:
        return f"Press a square to put the {terrain.held.lower()} there."
    if any(step < len(run.explored) for run in runs):
        return f"After {count(step, 'turn')} of each search."
    queue, stack = (run.path for run in runs)
    if not (queue and stack):
        return "No way to the goal was found."
    if len(queue) == len(stack):
        return f"Both paths have {count(len(queue) - 1, 'step')}."
    longer = "stack" if len(stack) > len(queue) else "queue"
    return (
        f"The {longer}'s path is {count(abs(len(stack) - len(queue)), 'step')} longer."
    )
