"""Long paths: depth-first search for a first try, then local search to improve it."""

from collections.abc import Callable, Iterator
from itertools import repeat
from math import inf
from random import Random
from typing import Any

from ._support.checks import at_least, whole
from ._support.graphs import (
    one_way_edge,
    require_ends,
    require_node,
    require_undirected,
    subgraph,
)
from ._support.renaming import Renamed, rename
from .random_graphs import reverse
from .search import Graph, Node, bfs, neighbours

_EFFORT = 300_000
_PATIENCE = 300  # a cut is given up after this many moves in which neither piece grew
_MANY = 50  # this many neighbours would be slow to count again at every step


def depth_first_path(
    graph: Graph[Node],
    start: Node,
    end: Node,
    order: Callable[[Node, set[Node]], Any] | None = None,
) -> list[Node] | None:
    """Keep walking to an unseen neighbour, and step back only at a dead end.

    The neighbour with the least `order(node, seen)` goes first. Ties go A to Z.
    A node's neighbours are put in order once, when the walk first reaches it.

    >>> depth_first_path({"S": "AE", "A": "BE", "B": ""}, "S", "E")
    ['S', 'A', 'E']
    """
    require_ends(graph, start, end)
    path, seen = [start], {start}

    def rank(node: Node) -> tuple[Any, str]:
        return order(node, seen) if order else 0, str(node)

    untried: dict[Node, Iterator[Node]] = {}
    while path and path[-1] != end:
        node = path[-1]
        if node not in untried:
            unseen = [other for other in neighbours(graph, node) if other not in seen]
            untried[node] = iter(sorted(unseen, key=rank))
        for other in untried[node]:
            if other not in seen:
                seen.add(other)
                path.append(other)
                break
        else:  # a dead end
            path.pop()
    return path or None


def farthest_first(graph: Graph[Node], end: Node) -> Callable[[Node, set[Node]], Any]:
    """An order that keeps away from `end`, then prefers few unseen neighbours.

    For a node with 50 neighbours or more, it counts them all, seen or not.

    >>> graph = {"S": "EX", "X": "SE", "E": "SX"}
    >>> depth_first_path(graph, "S", "E", farthest_first(graph, "E"))
    ['S', 'X', 'E']
    """
    require_node(graph, end, "end")
    turned = reverse(graph)
    to_go = bfs(turned, end).distance
    onward = {node: set(neighbours(graph, node)) for node in turned}

    def order(node: Node, seen: set[Node]) -> tuple[float, int]:
        others = onward[node]
        if len(others) < _MANY:
            others = others - seen
        return -to_go.get(node, inf), len(others)

    return order


def block(graph: Graph[Node], start: Node, end: Node) -> dict[Node, list[Node]]:
    """The part of a graph that lies on some path from `start` to `end`.

    Every edge must go both ways. If there is no path, the result is empty.

    >>> block({"S": "A", "A": "SBE", "B": "A", "E": "A"}, "S", "E")
    {'S': ['A'], 'A': ['S', 'E'], 'E': ['A']}
    """
    require_ends(graph, start, end)
    require_undirected(graph)
    kept = {start} if start == end else _on_some_path(graph, start, end)
    return subgraph(graph, kept)


def _on_some_path(graph: Graph[Node], start: Node, end: Node) -> set[Node]:
    """Find the nodes that lie on some path, from a depth-first tree rooted at `end`.

    A path that enters a branch of the tree must leave it by another node. So a branch
    is kept only if an edge climbs from it to somewhere above its parent.
    """
    depth, parent = _depth_first_tree(graph, start, end)
    # How high can one edge climb, from each node or from the branch below it?
    highest = dict(depth)
    for node in reversed(parent):  # children come before their parents
        for other in graph[node]:
            highest[node] = min(highest[node], depth[other])
        highest[parent[node]] = min(highest[parent[node]], highest[node])
    if highest[start] > 0:  # no edge climbs to the end
        return set()
    kept = {start, end}
    for node in parent:  # a branch that climbs past its parent has a second way out
        if parent[node] in kept and highest[node] < depth[parent[node]]:
            kept.add(node)
    return kept


def _depth_first_tree(
    graph: Graph[Node], start: Node, end: Node
) -> tuple[dict[Node, int], dict[Node, Node]]:
    """Each node's depth and parent, as if an extra edge led from `end` to `start`."""
    depth, parent = {end: 0}, {}
    stack = [(start, end)]
    while stack:
        node, above = stack.pop()
        if node not in depth:
            depth[node], parent[node] = depth[above] + 1, above
            stack += [(other, node) for other in graph[node]]
    return depth, parent


def long_path(
    graph: Graph[Node], start: Node, end: Node, *, effort: int = _EFFORT, seed: int = 0
) -> list[Node] | None:
    """A long path that repeats no node, or None if there is no path at all.

    It is the best found in `effort` moves of local search, and may not be the
    longest. With the same seed, more effort never gives a shorter path.

    >>> graph = {"S": "AB", "A": "SBE", "B": "SA", "E": "A"}
    >>> long_path(graph, "S", "E")
    ['S', 'B', 'A', 'E']
    """
    best = None
    for _, path in improvements(graph, start, end, effort=effort, seed=seed):
        best = path
    return best


def improvements(
    graph: Graph[Node], start: Node, end: Node, *, effort: int = _EFFORT, seed: int = 0
) -> Iterator[tuple[int, list[Node]]]:
    """Each new record that `long_path` sets, with the number of the move that set it.

    >>> list(improvements({"S": "A", "A": "SE", "E": "A"}, "S", "E"))
    [(0, ['S', 'A', 'E'])]
    """
    at_least(0, "effort", whole("effort", effort))
    record = 0
    for move, path in enumerate(local_search(graph, start, end, seed=seed)):
        if len(path) > record:
            record = len(path)
            yield move, path
        if move == effort:
            break


def local_search(
    graph: Graph[Node], start: Node, end: Node, *, seed: int = 0
) -> Iterator[list[Node]]:
    """The best path so far: at first, and then again after every move.

    Take as many as you want, and come back for more. It runs out only if there is
    no path, or if the path holds every node that it could.

    >>> next(local_search({"S": "A", "A": "SE", "E": "A"}, "S", "E"))
    ['S', 'A', 'E']
    """
    require_ends(graph, start, end)
    at_least(0, "seed", whole("seed", seed))
    chance = Random(int(seed))
    nodes, edges, first, last = rename(graph, start, end)
    order = farthest_first(edges, last)
    improve = _reroute
    if not one_way_edge(edges):
        edges = block(edges, first, last)
        improve = _rejoin
    found = depth_first_path(edges, first, last, order) if edges else None
    if found is None:
        return
    best: list[Node] = []
    for ladder in improve(edges, "".join(found), chance):
        if len(ladder) > len(best):
            forwards = ladder if ladder[0] == first else ladder[::-1]
            best = [nodes[ord(name)] for name in forwards]
        yield best


# From here on each node is one character, so a ladder is a string. Python searches
# and reverses a string many times faster than a list.


def _rejoin(edges: Renamed, ladder: str, chance: Random) -> Iterator[str]:
    """Cut the ladder, move its loose ends until they meet, and do it all again."""
    yield ladder
    while spare := sorted(edges.keys() - set(ladder)):
        piece, other = _cut(edges, ladder, chance.choice(spare), chance)
        for joined in _wander(edges, piece, other, chance):
            if len(joined) >= len(ladder):
                ladder = joined
                yield ladder
                break
            yield ladder  # one for every move, so that the caller can count them


def _wander(edges: Renamed, piece: str, other: str, chance: Random) -> Iterator[str]:
    """Move the loose ends. At each move, yield the whole ladder if they meet, or ""."""
    stuck = 0  # moves since a piece last grew
    while stuck < _PATIENCE:
        if stuck and chance.random() < 0.5:  # an end that is growing keeps its turn
            piece, other = other, piece
        node = _onward(edges, piece, chance)
        yield piece + other[other.index(node) :: -1] if node in other else ""
        stuck = stuck + 1 if node in piece or node in other else 0
        piece, other = _move(piece, other, node)


def _move(piece: str, other: str, node: str) -> tuple[str, str]:
    """Join `piece` to `node`. Both pieces have their loose end last.

    >>> _move("SABC", "EXYZ", "N")
    ('SABCN', 'EXYZ')
    >>> _move("SABC", "EXYZ", "A")
    ('SACB', 'EXYZ')
    >>> _move("SABC", "EXYZ", "Y")
    ('SABCYZ', 'EX')
    """
    if node in piece:  # turn: the part after the node now runs backwards
        i = piece.index(node)
        return piece[: i + 1] + piece[:i:-1], other
    if node == other[0]:  # the start and the end must stay where they are
        return piece, other
    if node in other:  # take: the other piece gives up the node and all after it
        i = other.index(node)
        return piece + other[i:], other[:i]
    return piece + node, other  # grow: the node was spare


def _cut(edges: Renamed, ladder: str, spare: str, chance: Random) -> tuple[str, str]:
    """Wander from a spare node until you hit the ladder, and cut it there."""
    walk = spare
    while walk[-1] not in ladder:
        walk = walk[-1] + _onward(edges, walk, chance)
    came_from, hit = walk[0], walk[1]
    if hit == ladder[-1] or (hit != ladder[0] and chance.random() < 0.5):
        ladder = ladder[::-1]
    i = ladder.index(hit)
    return ladder[: i + 1] + came_from, ladder[:i:-1]


def _onward(edges: Renamed, walk: str, chance: Random) -> str:
    """A random neighbour of the last node of a walk, but not the one it came from."""
    options = edges[walk[-1]]
    node = chance.choice(options)
    while node == walk[-2:-1]:
        node = chance.choice(options)
    return node


def _reroute(edges: Renamed, ladder: str, chance: Random) -> Iterator[str]:
    """Try new routes for parts of a ladder, since directed edges cannot be reversed."""
    yield ladder
    while 1 < len(ladder) < len(edges):
        i, j = sorted(chance.sample(range(len(ladder)), 2))
        before, after = ladder[:i], ladder[j + 1 :]
        closed = {**edges, **dict.fromkeys(before + after, "")}  # now dead ends
        route = depth_first_path(
            closed, ladder[i], ladder[j], lambda *_: chance.random()
        )
        if route and len(route) > j - i:
            ladder = before + "".join(route) + after
        yield from repeat(ladder, len(edges))  # a search costs a move for each node
