"""The graph at one step, with what the variables say drawn on it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from .._drawing.canvas import LOOKS, Picture, Point, stone, stone_width, tag
from .._drawing.edges import Route, Router, edge, point_on
from .._drawing.graphs import with_room_for
from .._drawing.layout import spread
from .._drawing.panels import column
from .._drawing.tags import Box, Tags, tag_box
from .._running.recorder import Step
from .._running.values import text
from .given import is_undirected
from .key import key, title
from .layers import Layer, Layers

_MOST_NODES = 26
_MOST_WIDE_NODES = 16
_WINDOW = 10
_SIZE = 28


class Scenes:
    """Draws any step. Of a big graph, it shows the part where the markers are."""

    def __init__(
        self, steps: Sequence[Step], layers: Layers, places: Mapping[Any, Point] | None
    ) -> None:
        self._steps, self._layers, self._roles = steps, layers, layers.roles
        graph = self._roles.graph
        self._places: dict[tuple[Any, ...], Mapping[Any, Point]] = {}
        if places and graph and all(node in places for node in graph):
            left, top = (min(places[node][i] for node in graph) for i in (0, 1))
            self._places[tuple(graph)] = {
                node: (places[node][0] - left, places[node][1] - top) for node in graph
            }
        wide = max((len(str(node)) for node in graph), default=0) > 2
        most = _MOST_WIDE_NODES if wide else _MOST_NODES
        self.whole = bool(self._places) or len(graph) <= most
        self._windows: list[tuple[Any, ...]] = []
        self._directed = not is_undirected(graph)

    def _window(self, index: int) -> tuple[Any, ...]:
        """The nodes to show. They stay the same until a marker moves off them."""
        graph, roles = self._roles.graph, self._roles
        if self.whole:
            return tuple(graph)
        names = [name for name, role in roles.items() if role.kind == "marker"]
        for step in self._steps[len(self._windows) : index + 1]:
            held = map(step.variables.get, names)
            marked = [n for n in map(roles.node, held) if n is not None]
            shown = self._windows[-1] if self._windows else ()
            if not shown or not set(marked) <= set(shown):
                anchors = marked[::-1] or [next(iter(graph))]
                around = (b for a in anchors[1:] + anchors[:1] for b in graph[a])
                shown = tuple(islice(dict.fromkeys([*anchors, *around]), _WINDOW))
            self._windows.append(shown)
        return self._windows[index]

    def draw(self, index: int, layers: list[Layer]) -> Picture:
        """The picture for one step, with a key that says how to read it."""
        whole, nodes = self._roles.graph, self._window(index)
        if nodes not in self._places:
            ties = {a: [b for b in whole[a] if b in nodes] for a in nodes}
            if not any(ties.values()):  # Loose nodes, which only arrows hold together.
                for layer in self._layers.at(self._steps[-1]):
                    ties |= {a: [b] for a, b in layer.pairs if a in ties and b in ties}
            weighted = any(w is not None for a in nodes for w in whole[a].values())
            tall = 1.3 if weighted else 1  # Room for the weights between the labels.
            places = spread(ties).items()
            self._places[nodes] = {node: (x, y * tall) for node, (x, y) in places}
        graph, caption, _ = self._roles.graph_at(self._steps[index])
        links = {
            a: {b: weight for b, weight in graph[a].items() if b in nodes}
            for a in nodes
            if a in graph
        }
        notes = [caption] if caption else []
        if len(nodes) < len(whole):
            notes.append(f"This is {len(nodes)} of the {len(whole):,} nodes.")
        scene = _Scene(self._places[nodes], self._directed)
        hidden = [name for name, shown in self._layers.asked.items() if not shown]
        return column(scene.picture(links, layers), key(layers, hidden, notes))


class _Scene:
    """One drawing, built up from the edges to the tags."""

    def __init__(self, places: Mapping[Any, Point], directed: bool) -> None:
        side = max(42, max(stone_width(node, _SIZE) for node in places) / 2 + 4)
        self._at = {node: (x + side, y + 40) for node, (x, y) in places.items()}
        self._width = max(x for x, _ in self._at.values()) + side
        self._height = max(y for _, y in self._at.values()) + 38
        self._route, self._directed = _routing(tuple(self._at.items())), directed
        self._routes: dict[tuple[Any, Any], Route] = {}
        self._shapes: list[str] = []
        self._taken: list[Box] = []

    def picture(self, links: dict[Any, dict[Any, Any]], layers: list[Layer]) -> Picture:
        """Some edges with their weights, under the layers."""
        self._edges(links)
        for layer in sorted(layers, key=lambda layer: layer.line != "path"):
            self._lines(layer)
        for (a, b), route in self._routes.items():
            if links[a][b] is not None:
                at = point_on(route, 0.35 if self._directed else 0.5)
                self._shapes.append(tag(at, text(links[a][b]), self._width))
                self._taken.append(tag_box(at, text(links[a][b])))
        for node in links:
            self._stone(
                node, [each for each in layers if each.fill and node in each.nodes]
            )
        self._tags(list(links), layers)
        alt = " ".join(["The graph.", *filter(None, map(_describe, layers))])
        routes = self._routes.values()
        return with_room_for(routes, self._width, self._height, alt, self._shapes)

    def _edges(self, links: dict[Any, dict[Any, Any]]) -> None:
        pairs = [(a, b) for a in links for b in links[a]]
        for a, b in pairs:
            both = a in links.get(b, ())
            if a == b:
                x, y = self._at[a]
                self._shapes.append(stone((x + 16, y - 8), "", "plain", 20))
            elif self._directed or not both:
                self._routes[a, b] = self._route(a, b, 5 if both else 0)
                self._line(self._routes[a, b], "plain", True)
            elif (b, a) not in self._routes:
                self._routes[a, b] = self._route(a, b, 0)
                self._line(self._routes[a, b], "plain", False)

    def _line(self, route: Route, state: Any, has_head: bool) -> None:
        self._shapes.append(edge(route, state, has_head))
        if has_head:
            self._taken.append((*point_on(route, 0.97), 7, 7))

    def _lines(self, layer: Layer) -> None:
        is_arrow = layer.role.kind == "arrows"
        drawn = set()
        for a, b in layer.pairs:
            if a == b or a not in self._at or b not in self._at:
                continue
            route = self._routes.get((a, b)) or self._routes.get((b, a), [])[::-1]
            if not route or is_arrow and self._directed:
                route = self._route(a, b, 10 if route else 0)
            # Dashes from both ends would fill each other's gaps.
            if (way := tuple(route if is_arrow else sorted(route))) not in drawn:
                drawn.add(way)
                self._line(route, layer.line, is_arrow)

    def _stone(self, node: Any, layers: list[Layer]) -> None:
        """The top layer fills a node, and each one that it covers is a ring."""
        (x, y), width = self._at[node], stone_width(node, _SIZE)
        looks = [layer.fill for layer in layers if layer.fill]
        for i, look in enumerate(looks[1:], 1):
            out = 1 + 3 * i
            self._shapes.append(
                f'<rect x="{x - width / 2 - out:.1f}" y="{y - _SIZE / 2 - out:.1f}" '
                f'width="{width + 2 * out:.1f}" height="{_SIZE + 2 * out}" '
                f'rx="{_SIZE / 2 + out}" '
                f'fill="none" stroke="{LOOKS[look].outline}" stroke-width="2"/>'
            )
        self._shapes.append(stone((x, y), node, looks[0] if looks else "plain", _SIZE))
        self._taken.append((x, y, width / 2, _SIZE / 2))

    def _tags(self, nodes: list[Any], layers: list[Layer]) -> None:
        lines = [p for route in self._routes.values() for p in _dots(tuple(route))]
        tags = Tags((self._width, self._height), _SIZE, self._taken, lines)
        tables = [each.labels for each in sorted(layers, key=_name) if each.labels]
        markers = [layer for layer in layers if layer.role.kind == "marker"]
        for node in nodes:
            if any(node in table for table in tables):
                label = ", ".join(table.get(node, "–") for table in tables)
                self._shapes.append(tags.add(node, self._at[node], label))
        for node in nodes:
            if names := ", ".join(each.name for each in markers if node in each.nodes):
                label = names if len(names) <= 26 else f"{names[:25]}…"
                self._shapes.append(tags.add(node, self._at[node], label, marker=True))


def _name(layer: Layer) -> str:
    return layer.name


def _describe(layer: Layer) -> str:
    """A layer in words, for a screen reader."""
    pairs = [f"{a} to {b}" for a, b in layer.pairs if a != b and None not in (a, b)]
    labels = [f"{node} has {label}" for node, label in layer.labels.items()]
    shown = (labels or pairs or list(map(str, layer.nodes)))[:30]
    return f"{title(layer.name)}: {', '.join(shown)}." if shown else ""


@lru_cache(maxsize=256)
def _dots(route: tuple[Point, ...]) -> list[Point]:
    return [point_on(route, i / 8) for i in range(9)]


@lru_cache(maxsize=4)
def _routing(places: tuple[tuple[Any, Point], ...]) -> Callable[..., Route]:
    """Every step has the same edges, so each is routed once."""
    return cache(Router(dict(places), _SIZE).route)
