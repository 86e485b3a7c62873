"""Draw a graph, with its dictionary beside it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from html import escape
from itertools import count as counting
from string import ascii_uppercase
from typing import Any

import ipywidgets as widgets

from .. import search
from .._drawing.canvas import MONO, Point
from .._drawing.dictionary import (
    MOST_NODES,
    Kind,
    Name,
    Weights,
    links_of,
    lopsided,
    weights_of,
)
from .._drawing.sketch import WIDTH, Drawing, Findings, Mark, Part
from .._running.drawings import Slot
from .._support.checks import count, whole_graph
from ..weighted import dijkstra
from .board import Gesture, Touchable
from .controls import button
from .frame import Explorer, View

_NUDGE = 12
_PAIR = {"flex_flow": "row wrap", "justify_content": "center", "grid_gap": "8px 12px"}
_TEXT = {
    "flex": "1 1 240px",
    "max_width": "340px",
    "min_height": "160px",
    "margin": "0",
    "width": "auto",
    "align_items": "stretch",
}


def sketch(
    graph: search.Graph[Any] | None = None,
    *,
    one_way: bool = False,
    weighted: bool = False,
) -> Explorer:
    """Draw a graph, starting from `graph`, and see it searched as you go.

    The explorer's `graph` is the drawing, as a dictionary. Edges are `one_way` or
    `weighted` if you ask, or if those of `graph` are. The search is breadth first, or
    Dijkstra's if edges have weights. When its cell is run again, the same call picks up
    the drawing where you left it.
    """
    drawing = drawing_of({} if graph is None else graph, one_way, weighted)
    return Sketch(drawing, partial(_searched, drawing.kind.weighted))


def drawing_of(given: Any, one_way: bool = False, weighted: bool = False) -> Drawing:
    """Lay a graph out, if it is one that can be drawn."""
    whole_graph(given)
    # The neighbours in a networkx graph are a mapping too, but not to costs.
    costed = {
        node
        for node in given
        if isinstance(given, Mapping) and isinstance(given[node], Mapping)
    }
    links = links_of({n: _listed(given[n], n in costed) for n in given})
    kind = Kind(bool(one_way or lopsided(links)), bool(weighted or costed))
    return Drawing.of(kind, links)


def _searched(weighted: bool, graph: dict[Name, Any], start: Name) -> Findings:
    tree = dijkstra(graph, start) if weighted else search.bfs(graph, start)
    marks = {
        node: Mark("done", f"{far:g}", f"distance {far:g}, parent {tree.parent[node]}")
        for node, far in tree.distance.items()
    }
    invitation = (
        "Press a weight to raise it"
        if weighted
        else "Press an empty spot for a new node"
    )
    return Findings(
        f"{start} reaches {len(marks)} of {count(len(graph), 'node')}. {invitation}, "
        "or two nodes to join them.",
        marks | {start: Mark("done", "start", "start")},
        {(up, node): "done" for node, up in tree.parent.items() if up is not None},
    )


def _listed(others: Any, costed: bool) -> Any:
    return others if costed or isinstance(others, set | frozenset) else list(others)


class Sketch(Touchable):
    """`explore(graph, start)` says what to show on the drawing."""

    def __init__(
        self, opening: Drawing, explore: Callable[..., Findings], starts: bool = True
    ) -> None:
        self._opening = self._drawing = opening
        self._explore, self._kind = explore, opening.kind
        self._past: list[tuple[Drawing, str, Weights]] = []
        self._dragged: Drawing | None = None
        self._chosen: Part = ()
        self._remark = ""
        self._written = self._kind.write(opening.links)
        self._agreed = weights_of(opening.links)
        self.text = widgets.Textarea(
            self._written,
            placeholder="The dictionary",
            layout=_TEXT,
        )
        self._slot = Slot(f"{self._kind} {self._written}", self._pick_up)
        actions = {
            "add": ("Add node", self._add_and_choose),
            "delete": ("Delete", lambda: self._delete(self._chosen)),
            "start": ("Start here", self._start_here),
            "undo": ("Undo", self._undo),
        }
        if not starts:
            del actions["start"]
        buttons = {name: button(*action) for name, action in actions.items()}
        super().__init__("Draw a graph", self._view, self._gesture, **buttons)
        pair = widgets.Box([self.picture, self.text], layout=_PAIR)
        self.children: Any = [*self.children[:2], pair.add_class("sketch-pair")]
        self.add_class("sketch")
        self.text.observe(self._typed, "value")
        self._pick_up()
        self._past.clear()

    @property
    def graph(self) -> dict[Any, Any]:
        """A copy of the drawing: each node's neighbours, with any weights."""
        return self._kind.plain(self._drawing.links)

    @property
    def _places(self) -> dict[Name, Point]:
        return self._drawing.places

    def _change(self, drawing: Drawing, text: str | None = None) -> None:
        """Move on to a drawing, in a way that can be undone."""
        if self._record(drawing) != self._record(self._drawing):
            self._past.append((self._drawing, self._written, self._agreed))
            self._show(drawing, text)
            self._slot.write(self._record(drawing))

    def _show(self, drawing: Drawing, text: str | None) -> None:
        self._drawing, self._chosen, self._remark = drawing, (), ""
        self._written = self._kind.write(drawing.links) if text is None else text
        if text is None:
            self._agreed = weights_of(drawing.links)
        self.text.value = self._written

    def _as_data(self, drawing: Drawing) -> dict[str, Any]:
        return {
            "graph": self._kind.write(drawing.links),
            "places": [list(drawing.places[node]) for node in drawing.links],
            "start": drawing.start,
        }

    def _record(self, drawing: Drawing) -> dict[str, Any] | None:
        """A drawing as it is saved. There is no need to save the opening one."""
        now, first = self._as_data(drawing), self._as_data(self._opening)
        if now == first:
            return None
        if now["graph"] == first["graph"]:
            # This tells the page that a verdict on the opening graph still holds.
            return now | {"rearranged": True}
        return now

    def _pick_up(self) -> None:
        """Take the saved drawing, if it is not the one on show."""
        saved, drawing = self._slot.read(), self._opening
        if saved == self._record(self._drawing):
            return
        try:
            if saved is not None:
                links = self._kind.read(saved["graph"])
                places = dict(zip(links, saved["places"], strict=True))
                drawing = Drawing(self._kind, {}, {}, saved["start"])
                drawing = drawing.with_links(links, places)
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError):
            self._remark = "The saved drawing is damaged, so it cannot be shown."
        else:
            self._past.append((self._drawing, self._written, self._agreed))
            self._show(drawing, None)
        self._redraw()

    def _typed(self, _: object) -> None:
        text = self.text.value
        if text == self._written:
            return
        agreed = dict(self._agreed)  # Reading changes it, and Undo needs the old one.
        try:
            links = self._kind.read(text, agreed)
        except ValueError as error:
            self._remark = f"{error} The drawing is unchanged."
        else:
            # A node that is typed out and in again goes back to where it was.
            known = {n: at for old, *_ in self._past for n, at in old.places.items()}
            self._change(self._drawing.with_links(links, known), text)
            self._remark = ""
        self._written, self._agreed = text, agreed
        self._redraw()

    def _undo(self) -> None:
        try:
            self._kind.read(self._written, dict(self._agreed))
        except ValueError:  # The last thing done was some typing that went nowhere.
            return self._show(self._drawing, None)
        if self._past:
            drawing, text, self._agreed = self._past.pop()
            self._show(drawing, text)
            self._slot.write(self._record(self._drawing))
        else:
            self._remark = "There is nothing to undo."

    def _gesture(self, gesture: Gesture) -> None:
        drawing, point = self._drawing, (gesture.x, gesture.y)
        parts: list[Part] = [(node,) for node in drawing.links]
        parts += [(a, b) for a in drawing.links for b in drawing.links[a]]
        part = next((p for p in parts if repr(p) == gesture.target), ())
        self._remark, self._dragged = "", None
        if gesture.target is None:
            self._press_space(point)
        elif not part:  # It was deleted while the gesture was on its way.
            return
        elif gesture.kind == "delete":
            self._delete(part)
        elif gesture.kind == "press":
            self._press(part)
        elif gesture.kind == "drag":
            self._dragged = drawing.moved(part[0], point, settle=False)
        elif gesture.kind == "drop":
            self._change(drawing.moved(part[0], point))
        elif gesture.kind == "nudge":
            x, y = drawing.places[part[0]]
            for far in range(_NUDGE, WIDTH, _NUDGE):  # Hop over a node in the way.
                to = x + far * gesture.x, y + far * gesture.y
                moved = drawing.moved(part[0], to)
                if moved == drawing.moved(part[0], to, settle=False):
                    return self._change(moved)

    def _press_space(self, point: Point) -> None:
        link = self._drawing.link_at(point)
        if link or self._chosen:
            self._chosen = () if link == self._chosen else link
        else:
            self._add(point)

    def _press(self, part: Part) -> None:
        drawing = self._drawing
        if len(part) == 2:
            cost = drawing.links[part[0]][part[1]]
            cost = 1 if cost == 9 or cost >= 9999 else int(cost) + 1
            self._change(drawing.linked(part[0], part[1], cost))
            self._chosen = part
        elif len(self._chosen) == 1 and part != self._chosen:
            a, b = self._chosen[0], part[0]
            self._change(drawing.linked(a, b, None if b in drawing.links[a] else 1))
        else:
            self._chosen = () if part == self._chosen else part

    def _add(self, point: Point | None) -> Part:
        links = self._drawing.links
        if len(links) == MOST_NODES:
            self._remark = f"There is room for only {MOST_NODES} nodes."
            return ()
        like = links or self._opening.links
        numbered = like and all(isinstance(node, int) for node in like)
        names: Any = counting() if numbered else ascii_uppercase
        node = next(name for name in names if name not in links)
        wish = {node: point} if point else {}
        self._change(self._drawing.with_links({**links, node: {}}, wish))
        return (node,)

    def _add_and_choose(self) -> None:
        self._chosen = self._add(None)

    def _delete(self, part: Part) -> None:
        if part:
            self._change(self._drawing.without(part))
        else:
            self._remark = "First press the node or the edge that you want to delete."

    def _start_here(self) -> None:
        if len(self._chosen) == 1:
            self._change(replace(self._drawing, start=self._chosen[0]))
            self._chosen = ()
        else:
            self._remark = "First press the node that the search should start from."

    def _view(self) -> View:
        drawing = self._dragged or self._drawing
        found = Findings("Press an empty spot to add a node.", {}, {})
        if drawing.start is not None:
            found = self._explore(self.graph, drawing.start)
        sentence = self._remark or self._sentence(found)
        return sentence, drawing.picture(found, self._chosen)

    def _sentence(self, found: Findings) -> str:
        links, chosen = self._drawing.links, self._chosen
        if len(chosen) == 2:
            weight = links[chosen[0]][chosen[1]]
            cost = f" It weighs {weight:g}." if self._kind.weighted else ""
            return f"The edge from {chosen[0]} to {chosen[1]} is chosen.{cost}"
        if chosen:
            words = found.nodes.get(chosen[0], Mark()).words
            advice = "Press another to add or remove an edge."
            return f"{chosen[0]} is chosen ({words}). {advice}"
        return found.sentence

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """The opening picture has the dictionary beside it too."""
        bundle = super()._repr_mimebundle_(**options)
        top = bundle["text/html"].partition('<div class="explorer-picture">')[0]
        pair = (
            '<div class="sketch-pair" style="display:flex;flex-wrap:wrap;gap:8px 12px;'
            'justify-content:center"><div class="explorer-picture">'
            f"{self.picture.value}"
            '</div><div class="sketch-text" style="flex:1 1 240px;max-width:340px;'
            f"white-space:pre-wrap;font:13px/1.4 {MONO};min-height:160px;"
            'contain:size;overflow:hidden">'
            f"{escape(self.text.value)}</div></div>"
        )
        return bundle | {"text/html": f"{top}{pair}</div>"}
