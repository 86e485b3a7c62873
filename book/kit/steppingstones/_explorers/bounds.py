"""Trap the longest path in a small graph between two bounds, by hand."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from itertools import pairwise
from typing import Any

import ipywidgets as widgets

from .._drawing.bounds import gauge, hunting_ground
from .._drawing.canvas import Point, State
from .._drawing.layout import spread
from .._drawing.panels import column
from .._support.checks import count, within
from .._support.graphs import require_ends, require_undirected
from ..longest import block
from ..search import Graph, shortest_path
from .board import Gesture, Touchable
from .controls import FIT, button
from .frame import Explorer, View
from .keeping import Kept, unless_lecturing
from .relaxation import Choice, Link, allowed, choices, closes, loops, touching

_MOST_NODES, _MOST_LINKS = 20, 24
_WALK, _STRIKE, _CHOOSE = "Walk a path", "Strike out nodes", "Choose edges"


def _link(a: str, b: str) -> Link:
    return min(a, b), max(a, b)


class _Hunt:
    """What the reader has found and proved so far. Each move returns a sentence."""

    def __init__(self, graph: Graph[str], start: str, end: str) -> None:
        self.graph, self.start, self.end, self.ends = graph, start, end, (start, end)
        self.links = sorted({_link(a, b) for a in graph for b in graph[a] if a != b})
        self.block = block(graph, start, end)
        self.restart()

    @cached_property
    def _choices(self) -> list[Choice]:
        return choices(self.links, self.ends)

    def restart(self) -> str:
        self.path, self.ceiling = [self.start], len(self.graph) - 1
        self.floor: int | None = None
        self.struck: set[str] = set()
        self.chosen: Choice = frozenset()
        self.forbidden: list[list[str]] = []
        return ""

    def saved(self) -> dict[str, Any]:
        return {
            "path": list(self.path),
            "floor": self.floor,
            "ceiling": self.ceiling,
            "struck": sorted(self.struck),
            "chosen": sorted(map(list, self.chosen)),
            "forbidden": list(self.forbidden),
        }

    def resume(self, saved: Any) -> None:
        path, struck = list(saved["path"]), set(saved["struck"])
        chosen = frozenset(_link(a, b) for a, b in saved["chosen"])
        forbidden = [list(loop) for loop in saved["forbidden"]]
        links = chosen | {_link(a, b) for a, b in pairwise(path)}
        nodes = struck.union(*forbidden)
        fits = links <= set(self.links) and nodes <= set(self.graph)
        if path[0] != self.start or not fits or struck & self.block.keys():
            raise ValueError("This is not a hunt on this graph.")
        steps = range(len(self.graph))
        ceiling = steps.index(saved["ceiling"])
        self.floor = None if saved["floor"] is None else steps.index(saved["floor"])
        self.path, self.struck, self.ceiling = path, struck, ceiling
        self.chosen, self.forbidden = chosen, forbidden

    def walk(self, node: str) -> str:
        here = self.path[-1]
        if node in self.path:
            del self.path[self.path.index(node) + 1 :]
        elif here == self.end:
            return f"A path stops at {here}. Press an earlier node to go back to it."
        elif node not in self.graph[here]:
            return f"{node} is not a neighbour of {here}."
        else:
            self.path.append(node)
        steps = count(len(self.path) - 1, "step")
        if node == self.end:
            self.floor = max(self.floor or 0, len(self.path) - 1)
            return f"A path of {steps}. Press a node on it to go back to there."
        if set(self.graph[node]) <= {*self.path, *self.struck}:
            return f"{node} is a dead end. Press an earlier node to go back to it."
        return f"At {node}, after {steps}."

    def strike(self, node: str) -> str:
        if node in self.block:
            return f"{node} stays: some path from {self.start} to {self.end} uses it."
        self.struck.add(node)
        if node in self.path:
            del self.path[self.path.index(node) :]
        self.chosen = frozenset(link for link in self.chosen if node not in link)
        left = len(self.graph) - len(self.struck)
        self.ceiling = min(self.ceiling, left - 1)
        rest = "They are the block." if left == len(self.block) else "More can go."
        return f"No path can use {node}. That leaves {left} nodes. {rest}"

    def choose(self, link: Link) -> str:
        chosen = self.chosen ^ {link}
        for node in link:
            if touching(chosen, node) > (most := max(allowed(node, self.ends))):
                return f"{node} may touch only {count(most, 'chosen edge')}."
        if loop := self._banned(chosen):
            return f"That would close the forbidden cycle of {', '.join(loop)}."
        self.chosen = chosen
        return self._judge()

    def solve(self) -> str:
        self.chosen = self._best()
        return self._judge()

    def forbid(self) -> str:
        found = [
            loop for loop in loops(self.chosen, self.start) if closes(self.chosen, loop)
        ]
        if not found:
            return "The chosen edges make no cycle to forbid."
        self.forbidden += found
        gone = {node for loop in found for node in loop}
        self.chosen = frozenset(link for link in self.chosen if link[0] not in gone)
        names = " and of ".join(map(", ".join, found))
        return f"No more cycle of {names}. How many edges can be chosen now?"

    def _banned(self, chosen: Choice) -> list[str] | None:
        return next((loop for loop in self.forbidden if closes(chosen, loop)), None)

    def _best(self) -> Choice:
        return next(
            choice
            for choice in self._choices
            if not self._banned(choice)
            and not any(self.struck.intersection(link) for link in choice)
        )

    def loose(self) -> list[str]:
        """The nodes that need one more chosen edge."""
        return [
            node
            for node in self.graph
            if touching(self.chosen, node) not in allowed(node, self.ends)
        ]

    def _judge(self) -> str:
        size = count(len(self.chosen), "edge")
        if loose := self.loose():
            return f"{size} chosen. One more is needed at {', '.join(loose)}."
        apart = len(loops(self.chosen, self.start))
        shape = f"a path and {count(apart, 'cycle')}" if apart else "a real path"
        if len(self.chosen) < len(self._best()):
            return f"{size}: {shape}. The rules allow more, so this is no upper bound."
        self.ceiling = min(self.ceiling, len(self.chosen))
        return f"{size}: {shape}. The rules allow no more, so this is an upper bound."

    def looks(self, tool: str) -> tuple[dict[str, State], dict[Link, State]]:
        """How each node and edge is drawn."""
        nodes: dict[str, State] = dict.fromkeys(self.graph, "plain")
        links: dict[Link, State] = dict.fromkeys(self.links, "plain")
        if tool == _WALK:
            if self.path[-1] != self.end:
                nodes |= dict.fromkeys(self.graph[self.path[-1]], "queue")
            nodes |= dict.fromkeys(self.path, "path")
            links |= {_link(*step): "path" for step in pairwise(self.path)}
        elif tool == _CHOOSE:
            apart = {node for loop in loops(self.chosen, self.start) for node in loop}
            for link in self.chosen:
                links[link] = "done" if link[0] in apart else "path"
                nodes |= dict.fromkeys(link, links[link])
            nodes |= dict.fromkeys(self.loose(), "queue")
        nodes |= dict.fromkeys(self.struck, "illegal")
        links |= {link: "unseen" for link in links if self.struck.intersection(link)}
        return nodes, links

    def actions(self, tool: str) -> dict[str | Link, str]:
        """What can be pressed, and what a screen reader says of it."""
        if tool == _CHOOSE:
            return {
                (a, b): f"{'Drop' if (a, b) in self.chosen else 'Choose'} {a} to {b}"
                for a, b in self.links
                if not self.struck & {a, b}
            }
        verb = "Walk to" if tool == _WALK else "Strike out"
        return {
            node: f"{verb} {node}, next to {', '.join(self.graph[node]) or 'nothing'}"
            for node in self.graph
            if node not in self.struck
        }


def floor_and_ceiling(
    graph: Graph[str],
    start: str,
    end: str,
    places: Mapping[str, Point] | None = None,
    *,
    proof: bool = False,
) -> Explorer:
    """Raise the lower bound with a long path. With `proof`, lower the upper too.

    The graph must be small, and its nodes are drawn at `places`, in pixels.
    """
    require_ends(graph, start, end)
    require_undirected(graph)
    within(_MOST_NODES, len(graph), "node")
    if start == end or not shortest_path(graph, start, end):
        raise ValueError("Choose two different nodes that a path joins.")
    graph = {str(node): [str(other) for other in graph[node]] for node in graph}
    hunt, said = _Hunt(graph, str(start), str(end)), ""
    within(_MOST_LINKS, len(hunt.links), "edge")
    at = {str(node): point for node, point in (places or {}).items()}
    if set(at) != set(graph):
        at = spread({node: list(graph[node]) for node in graph})
    prompts = {
        _WALK: f"Press node after node, to go from {start} to {end} the long way.",
        _STRIKE: f"Press each node that no path from {start} to {end} can use.",
        _CHOOSE: f"Press edges: one at {start} and {end}, and two or none elsewhere.",
    }
    tools = widgets.Dropdown(options=list(prompts), description="Press to", **FIT)

    def draw(tool: str = _WALK) -> View:
        sentence = said or prompts[tool]
        if hunt.floor == hunt.ceiling:
            sentence = f"The bounds meet: {count(hunt.ceiling, 'step')} is the "
            sentence += "longest, and you have proved it."
        parts: list[str] = [
            hunting_ground(at, *hunt.looks(tool), hunt.actions(tool)),
            gauge(hunt.floor, hunt.ceiling, len(graph) - 1),
        ]
        if hunt.forbidden:
            names = "; ".join(map(" ".join, hunt.forbidden))
            parts.append(f"Forbidden cycles: {names}")
        return sentence, column(*parts)

    def press(gesture: Gesture) -> None:
        nonlocal said
        if gesture.kind != "press" or gesture.target is None:
            return
        if tools.value == _CHOOSE:
            said = hunt.choose(hunt.links[int(gesture.target)])
        else:
            said = (hunt.walk if tools.value == _WALK else hunt.strike)(gesture.target)

    def forget(_: object) -> None:
        nonlocal said
        said = ""

    def use(tool: str, move: Callable[[], str]) -> None:
        nonlocal said
        tools.value = tool
        said = move()

    def restart() -> None:
        kept.set_aside()
        use(_WALK, hunt.restart)

    def resume(saved: object) -> None:
        hunt.resume(saved)
        forget(None)

    tools.observe(forget, "value")
    controls = {
        "tool": tools,
        "solve": button("Most edges", partial(use, _CHOOSE, hunt.solve)),
        "forbid": button("Forbid cycle", partial(use, _CHOOSE, hunt.forbid)),
    }
    explorer = Touchable(
        "Lower and upper bounds",
        draw,
        press,
        **(controls if proof else {}),
        restart=button("Start again", restart),
    )
    asked = f"bounds {hunt.links} {hunt.ends}"
    kept = Kept(explorer, asked, hunt.saved, resume, ending=unless_lecturing())
    kept.offer_undo()
    return explorer
