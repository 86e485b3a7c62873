"""No edge passes behind a node. This is measured on the SVG, not by the router."""

import re
from itertools import combinations, pairwise, permutations
from math import dist, hypot

import pytest

from steppingstones import explorers, pictures
from steppingstones._explorers.board import Gesture
from tests.explorers.test_explorers import make, parse, said


def outlines(svg):
    """Each node's name, centre, half its straight part, and its radius."""
    for node in svg.iterfind(".//{*}g[@data-node]"):
        size = {k: float(v) for k, v in node[0].items() if re.fullmatch(r"[\d.-]+", v)}
        if "r" in size:
            yield node.get("data-node"), size["cx"], size["cy"], 0, size["r"]
        else:
            wide, r = size["width"] / 2, size["height"] / 2
            yield node.get("data-node"), size["x"] + wide, size["y"] + r, wide - r, r


def lines(svg):
    """Points along each line that is drawn."""
    for path in svg.iterfind(".//{*}path[@fill='none']"):
        for part in path.get("d").split("M")[1:]:
            if re.fullmatch(r"[-\d. LQ]+", part):
                numbers = list(map(float, re.findall(r"[-\d.]+", part)))
                corners = list(zip(numbers[::2], numbers[1::2], strict=True))
                yield curve(*corners) if "Q" in part else straight(corners)


def between(p, q, share):
    return p[0] + (q[0] - p[0]) * share, p[1] + (q[1] - p[1]) * share


def curve(p, bow, q):
    shares = [i / 50 for i in range(51)]
    return [between(between(p, bow, t), between(bow, q, t), t) for t in shares]


def straight(corners):
    return [
        between(p, q, i / steps)
        for p, q in pairwise(corners)
        for steps in [int(dist(p, q) / 3) + 1]
        for i in range(steps + 1)
    ]


def hidden_behind(markup):
    """The nodes that a line enters, though it neither starts nor ends at them."""
    found = set()
    for svg in parse(markup).iterfind(".//{*}svg"):
        nodes = list(outlines(svg))
        for points in lines(svg):
            for name, x, y, half, r in nodes:
                gaps = [hypot(max(abs(u - x) - half, 0), v - y) - r for u, v in points]
                if min(gaps) < -1 and min(gaps[0], gaps[-1]) > 1:
                    found.add(name)
    return found


@pytest.mark.parametrize("arrows", [False, True])
def test_edges_bend_round_nodes_in_a_row(arrows):
    names = ["A", "middle", "C", "D"]
    graph = {a: {b: 1 for b in names if b != a} for a in names}
    places = {name: (90 * i, 0) for i, name in enumerate(names)}
    picture = pictures.network(graph, places, arrows=arrows, costs=True)
    assert not hidden_behind(picture)
    assert len(list(lines(parse(picture)))) == (12 if arrows else 6)


def test_a_bent_edge_of_a_sketch_can_be_pressed():
    graph = {a: [b for b in "ABC" if b != a] for a in "ABC"}
    sketch = explorers.sketch(graph)
    for node, x in zip("ABC", (40, 160, 280), strict=True):
        sketch._touch(Gesture("drop", repr((node,)), x, 200))
    assert not hidden_behind(sketch.picture.value)
    [bent] = [route for *_, route in sketch._drawing.routes() if len(route) > 2]
    sketch._touch(Gesture("press", None, *bent[len(bent) // 2]))
    assert "from A to C is chosen" in said(sketch)


@pytest.mark.slow
def test_whichever_edge_a_reader_adds_to_the_courses():
    sketch = make("prerequisites")
    for pair in permutations(sketch.graph, 2):
        for node in pair:
            sketch._touch(Gesture("press", repr((node,))))
        assert not hidden_behind(sketch.picture.value), pair
        sketch.controls["undo"].click()


def test_a_replay_of_a_dense_graph():
    edges = list(combinations(["ash", "bay", "box", "elm", "fig", "fir", "oak"], 2))
    assert not hidden_behind(explorers.watch(lambda edges: None, edges).picture.value)


@pytest.mark.parametrize(("n", "m"), [(15, 2), (15, 5), (25, 2), (50, 1), (50, 2)])
def test_random_digraphs(n, m):
    explorer = explorers.paths_to_zero()
    for seed in range(4):
        said(explorer, n=n, m=m, seed=seed)
        # What follows the last node is drawn in front: the chosen node's own edges.
        below, _, above = explorer.picture.value.rpartition("</g>")
        assert not hidden_behind(f"{below}</g></svg></div>"), seed
        left_out = re.search(r"No room to draw (\d+)", below)
        drawn = len(list(lines(parse(explorer.picture.value)))) - ("No path" in below)
        assert drawn + int(left_out[1] if left_out else 0) == n * m
