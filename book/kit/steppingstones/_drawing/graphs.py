"""Graphs drawn as stones and edges, at places that the caller chooses."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from math import cos, pi, sin
from typing import Any

from .._support.checks import at_least, brief, within, wrong_kind
from .._support.graphs import require_graph, require_node
from ..search import Graph, Node, neighbours
from .canvas import (
    Picture,
    Point,
    State,
    cross,
    stone,
    stone_width,
    svg,
    tag,
    text,
)
from .edges import Route, Router, edge, point_on


def network(
    graph: Graph[Node],
    places: Mapping[Node, Point] | None = None,
    *,
    states: Mapping[Node, State] | None = None,
    links: Mapping[tuple[Node, Node], State] | None = None,
    path: Sequence[Node] = (),
    notes: Mapping[Node, object] | None = None,
    arrows: bool = False,
    costs: bool = False,
    size: float = 30,
    alt: str = "",
) -> Picture:
    """A graph, with its nodes at `places` (in pixels) or else round a circle.

    `states` and `links` give nodes and edges a look, `path` marks a route, and
    `notes` are written at the nodes' shoulders. `size` is the height of a node. With
    `costs`, each edge is labelled with `graph[a][b]`.
    """
    path = list(path)
    require_graph(graph)
    at_least(1, "size", size)
    within(1000, size, "pixel")
    unlisted = {other for node in graph for other in graph[node] if other not in graph}
    nodes = [*graph, *sorted(unlisted, key=str)]
    if places is None or any(node not in places for node in nodes):
        places = _circle(nodes)
    for node, place in places.items():
        if not all(abs(part) < 1e6 for part in place):
            raise ValueError(f"The place of {brief(node)} is off the page.")
    for role, marked in ("node on the path", path), ("node with a note", notes or ()):
        for node in set(marked) - set(places):
            require_node(graph, node, role)
    states = {**dict.fromkeys(path, "path"), **(states or {})}
    links = {**(links or {}), **dict.fromkeys(pairwise(path), "path")}
    margin = max((stone_width(node, size) for node in places), default=0) / 2 + 4
    at = {
        n: (x + margin, y + size / 2 + (18 if notes else 4))
        for n, (x, y) in places.items()
    }
    routes = routes_of(graph, Router(at, size), arrows)
    shapes = []
    for (a, b), route in routes.items():
        state = links.get((a, b))
        if not arrows:
            state = state or links.get((b, a))
        shapes.append(edge(route, state or "plain", arrows))
        if state == "illegal" and not arrows:
            shapes.append(cross(point_on(route, 0.5)))
    shapes += [stone(at[node], node, states.get(node, "plain"), size) for node in at]
    for node, note in (notes or {}).items():
        shapes.append(text((at[node][0], at[node][1] - size / 2 - 10), note, bold=True))
    width = max((x for x, _ in at.values()), default=0) + margin
    height = max((y for _, y in at.values()), default=0) + size / 2 + 4
    if costs:
        shapes += cost_tags(graph, routes, width, arrows)
    alt = alt or _describe(graph, path)
    return with_room_for(routes.values(), width, height, alt, shapes)


def routes_of(
    graph: Graph[Any], router: Router, arrows: bool
) -> dict[tuple[Any, Any], Route]:
    """A route for each edge. With `arrows`, each direction has its own."""
    routes = {}
    for a in graph:
        for b in sorted(graph[a], key=str):
            if arrows:
                aside = 5 if a in neighbours(graph, b) else 0
                routes[a, b] = router.route(a, b, aside)
            elif (b, a) not in routes:
                routes[a, b] = router.route(a, b)
    return routes


def with_room_for(
    routes: Iterable[Route], width: float, height: float, alt: str, shapes: list[str]
) -> Picture:
    """A drawing, made larger if any edge bends out of it."""
    bends = [point for route in routes for point in route[1:-1]]
    left = min([0, *(x - 10 for x, _ in bends)])
    top = min([0, *(y - 10 for _, y in bends)])
    right = max([width, *(x + 10 for x, _ in bends)])
    bottom = max([height, *(y + 10 for _, y in bends)])
    if left or top:
        shapes = [f'<g transform="translate({-left:.0f} {-top:.0f})">', *shapes, "</g>"]
    return svg(right - left, bottom - top, alt, shapes)


def cost_tags(
    graph: Any, routes: Mapping[tuple[Any, Any], Route], room: float, arrows: bool
) -> list[str]:
    """A label on each edge. That of a directed edge is nearer to its tail."""
    tags = []
    for (a, b), route in routes.items():
        if not isinstance(graph[a], Mapping):
            raise wrong_kind(f"Entry {brief(a)}", "a dictionary of weights", graph[a])
        at = point_on(route, 0.35 if arrows else 0.5)
        tags.append(tag(at, str(graph[a][b])[:9], room))
    return tags


def _circle(nodes: Collection[Node]) -> dict[Node, Point]:
    radius = min(max(16 * len(nodes), 50), 150)
    turn = 2 * pi / max(len(nodes), 1)
    return {
        node: (
            round(radius * (1 + sin(i * turn)), 2),
            round(radius * (1 - cos(i * turn)), 2),
        )
        for i, node in enumerate(nodes)
    }


def _describe(graph: Graph[Node], path: Sequence[Node]) -> str:
    sentences = [
        f"{node} leads to {', '.join(sorted(map(str, graph[node]))) or 'nothing'}."
        for node in graph
    ]
    if path:
        sentences.insert(0, f"The path {', '.join(map(str, path))} is marked.")
    return " ".join(["A graph.", *sentences])
