"""Find places for the nodes of a small graph, so that neighbours are near."""

from collections.abc import Mapping, Sequence
from math import atan2, cos, hypot, pi, sin
from typing import Any

from ..search import bfs
from .canvas import Point, stone_width

_WIDTH = 270
_LONGEST_LINK = 130
_MOST_STEPS_ACROSS = 4.7


def spread(graph: Mapping[Any, Sequence[Any]]) -> dict[Any, Point]:
    """Places, in pixels, whose distances are as near as may be to those in steps."""
    nodes = list(graph)
    ties = {
        i: [j for j, b in enumerate(nodes) if b in graph[a] or a in graph[b]]
        for i, a in enumerate(nodes)
    }
    steps = [bfs(ties, i).distance for i in ties]
    order = list(dict.fromkeys(j for reached in steps for j in reached))
    turn = 2 * pi / max(len(nodes), 1)
    # Round a circle in order, or down both of its sides at once.
    starts = [order, order[::2] + order[1::2][::-1]]
    width = max(stone_width(node, 28) for node in nodes) + 14
    tries = [
        _relax(
            [(-cos(turn * o.index(i)), -sin(turn * o.index(i))) for i in ties], steps
        )
        for o in starts
    ]
    _, best = min(tries, key=lambda each: each[0])
    return dict(zip(nodes, _parted(_fitted(best), width), strict=True))


def _relax(at: list[Point], steps: list[dict[int, int]]) -> tuple[float, list[Point]]:
    """Move each node to where the others want it. Return the strain that is left."""
    apart = 1 + max(max(reached.values()) for reached in steps) / 3
    wanted = [
        [(j, d, d**-2) for j in range(len(at)) if (d := reached.get(j, apart))]
        for reached in steps
    ]
    strain = 0.0
    for _ in range(40 if len(at) < 10 else 16):
        strain = 0
        for i, others in enumerate(wanted):
            x, y = at[i]
            across = down = weights = 0.0
            for j, distance, weight in others:
                u, v = at[j]
                gap = hypot(x - u, y - v) or 1
                across += weight * (u + distance * (x - u) / gap)
                down += weight * (v + distance * (y - v) / gap)
                weights += weight
                strain += weight * (gap - distance) ** 2
            if weights:
                at[i] = across / weights, down / weights
    return round(strain, 3), at


def _fitted(at: list[Point]) -> list[Point]:
    """Lay the drawing on its long side, and scale it to a phone's width."""
    mean_x, mean_y = (sum(part) / len(at) for part in zip(*at, strict=True))
    at = [(x - mean_x, y - mean_y) for x, y in at]
    # Pythons differ in the last digit of a sum. That must not mirror the drawing, so
    # each choice is made on a rounded number, and adding 0.0 turns -0.0 into 0.0.
    lean = round(2 * sum(x * y for x, y in at), 3) + 0.0
    angle = atan2(lean, round(sum(x * x - y * y for x, y in at), 3) + 0.0) / 2
    at = [
        (x * cos(angle) + y * sin(angle), y * cos(angle) - x * sin(angle))
        for x, y in at
    ]
    if round(at[0][0], 3) > 0:  # The first node goes on the left.
        at = [(-x, y) for x, y in at]
    long = max(x for x, _ in at) - min(x for x, _ in at)
    if long > _MOST_STEPS_ACROSS:  # Too long for that: stand it up.
        at = [(y, x) for x, y in at]
    left, top = min(x for x, _ in at), min(y for _, y in at)
    across = min(_LONGEST_LINK, _WIDTH / (max(x for x, _ in at) - left or 1))
    down = 66 if long > _MOST_STEPS_ACROSS else max(88, across * 0.85)
    return [((x - left) * across, (y - top) * down) for x, y in at]


def _parted(at: list[Point], width: float) -> list[Point]:
    """Push a node down until it clears those above it, with room for their labels."""
    placed: dict[int, Point] = {}
    for i in sorted(range(len(at)), key=lambda i: round(at[i][1])):
        x, y = at[i]
        y = max([y, *(v + 62 for u, v in placed.values() if abs(u - x) < width)])
        placed[i] = round(x), round(y)
    return [placed[i] for i in range(len(at))]
