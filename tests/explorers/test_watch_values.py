"""`watch` on objects, generators, inner calls, and graphs that are lists."""

import re
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from math import inf
from queue import Queue

import pytest

from steppingstones._explorers import watch as watch_module
from steppingstones._running.rewind import Saved
from steppingstones.explorers import watch
from tests.explorers.test_watch import STONES, at, layers, roles, words


def sentences(explorer):
    return [at(explorer, i) for i in range(explorer.controls["step"].max + 1)]


def drawn(explorer):
    return set(re.findall(r'data-node="(\w+)"', explorer.picture.value))


def key(explorer):
    """The words of each entry under the drawing, by its variable."""
    under = explorer.picture.value.partition("replay-variables")[0]
    entries = re.findall(r'data-action="(.*?)".*?>(.*?)</button>', under)
    return {name: words(markup) for name, markup in entries}


class Pile:
    def __init__(self):
        self.items, self.pushes = [], 0

    def push(self, item):
        self.items.append(item)
        self.pushes += 1


def test_an_object_shows_its_class_and_every_attribute():
    def fill(graph):
        pile = Pile()
        pile.push("A")
        return None

    explorer = watch(fill, STONES)
    said = sentences(explorer)
    assert "self.items gains 'A'." in said
    assert sum("pushes is now 1" in sentence for sentence in said) == 1
    assert "pile <Pile> items: [ A ] pushes: 1" in words(explorer.picture.value)


@pytest.mark.parametrize("slots", [False, True])
def test_objects_in_a_heap_are_shown_and_their_nodes_wait(slots):
    @dataclass(order=True, slots=slots)
    class Entry:
        weight: int
        node: str

    def least(graph):
        heap = []
        heappush(heap, Entry(5, "B"))
        heappush(heap, Entry(3, "C"))
        return heappop(heap)

    explorer = watch(least, STONES)
    assert "heap gains Entry(weight=3, node='C')." in sentences(explorer)
    assert layers(explorer, explorer.steps[-1])["heap"] == {"B"}


@pytest.mark.parametrize("slots", [False, True])
def test_an_object_that_was_made_earlier_is_put_back(slots):
    @dataclass(slots=slots)
    class Tally:
        calls: int
        seen: list

    tally = Tally(0, [])
    saved = Saved(tally)
    tally.calls += 1
    tally.seen.append("A")
    saved.restore()
    assert tally == Tally(0, [])


def test_an_object_that_holds_a_path_may_begin_empty():
    def walk(graph, here):
        trail = Pile()
        while graph[here]:
            trail.push(here)
            here = graph[here][0]

    assert roles(watch(walk, {0: [1], 1: [2], 2: []}, 0))["trail"] == "path"


def test_the_standard_librarys_queue_shows_only_what_it_holds():
    def fill(graph):
        line = Queue()
        line.put("A")

    explorer = watch(fill, STONES)
    assert at(explorer, -1).startswith("line.queue gains 'A'.")
    assert "mutex" not in explorer.picture.value


def test_a_graph_inside_the_readers_own_class_is_drawn():
    class Map:
        def __init__(self):
            self.next_to = STONES

    assert drawn(watch(lambda places: None, Map())) == set(STONES)


def test_a_generator_begins_once_and_hands_over_just_its_items():
    def some():
        yield None
        yield from "ab"

    def first_then_all():
        for item in some():  # noqa: B007
            break
        return list(some())

    said = " ".join(sentences(watch(first_then_all)))
    assert said.count("some() begins") == 2 and said.count("no more items") == 1
    assert re.findall(r"hands over (.*?)\.", said) == ["None", "None", "'a'", "'b'"]


def test_a_generator_that_is_cut_says_so():
    def endless():
        yield from count()

    assert "stops after 300 items" in at(watch(endless), -1)
    assert "stops after" not in at(watch(lambda: iter("ab")), -1)


def test_a_line_that_never_ends_is_not_said_to_raise(monkeypatch):
    def idle():
        while True: pass  # fmt: skip  # noqa: E701

    def busy():
        return sum(1 for _ in count())

    monkeypatch.setattr(watch_module, "SECONDS", 0.2)
    for function in idle, busy:
        said = at(watch(function), -1)
        assert "has not finished" in said
        assert not re.search("raises|Overdue|returns|first 1 ", said)


def finishing(graph):
    started, finished, clock = set(), [], 0

    def visit(node):
        nonlocal clock
        started.add(node)
        for other in graph[node]:
            if other not in started:
                visit(other)
        clock += 1
        finished.append(node)

    visit("A")
    return finished


def test_what_an_inner_call_changed_is_told_once():
    said = " ".join(sentences(watch(finishing, STONES)))
    for node in STONES:
        assert said.count(f"started gains {node!r}") == 1
        assert said.count(f"finished gains {node!r}") == 1
    assert len(re.findall("(started|finished|clock) is now", said)) == 3 + len(STONES)


def test_started_and_finished_nodes_differ_and_the_key_says_how():
    explorer = watch(finishing, STONES)
    step = next(s for s in explorer.steps if s.variables.get("finished") == ["D"])
    shown = layers(explorer, step)
    assert (shown["started"], shown["finished"]) == ({"A", "B", "D"}, {"D"})
    at(explorer, explorer._all.index(step))
    assert "in finished in started" in " ".join(key(explorer).values())
    assert explorer._layers.shown["started"] != explorer._layers.shown["finished"]


@pytest.mark.parametrize(
    ("given", "graph", "weighted"),
    [
        ([("a", "b"), ("c", "b")], {"a": ["b"], "b": ["a", "c"], "c": ["b"]}, False),
        ({("a", "b", 4)}, {"a": ["b"], "b": ["a"]}, True),
        ([(4, "a", "b")], {"a": ["b"], "b": ["a"]}, True),
        ([(0, 1), (1, 2), (2, 0)], {0: [1, 2], 1: [0, 2], 2: [0, 1]}, False),
        ([[0, 1, 0], [0, 0, 1], [0, 0, 0]], {0: [1], 1: [2], 2: []}, False),
        ([[False, True], [True, False]], {0: [1], 1: [0]}, False),
        ([[0, 0, inf], [inf, 0, 7], [inf, inf, 0]], {0: [1], 1: [2], 2: []}, True),
        ([[1, 2], [0], [0]], {0: [1, 2], 1: [0], 2: [0]}, False),
        ([(3, "a"), (5, "b")], {}, False),
    ],
)
def test_a_graph_may_be_a_matrix_or_a_list(given, graph, weighted):
    is_table = isinstance(given, list) and isinstance(given[0], list)
    explorer = watch((lambda graph: None) if is_table else (lambda edges: None), given)
    found = explorer._roles.graph
    assert {node: sorted(found[node]) for node in found} == graph
    assert drawn(explorer) == set(map(str, graph)) and not roles(explorer)
    assert (
        any(w is not None for row in found.values() for w in row.values()) == weighted
    )


@pytest.mark.parametrize(
    "given", [[(9, 11), (10, 12)], [(0, 1), (1, 2), (0, 2)], [[0, 1], [1, 0]]]
)
def test_talks_and_mazes_are_not_taken_for_graphs(given):
    assert not drawn(watch(lambda data: None, given))


def test_beside_a_matrix_a_list_with_an_item_for_each_node_labels_them():
    def distances(matrix, start):
        steps = [None] * len(matrix)
        steps[start] = 0
        queue = [start]
        while queue:
            node = queue.pop(0)
            for other in range(len(matrix)):
                if matrix[node][other] and steps[other] is None:
                    steps[other] = steps[node] + 1
                    queue.append(other)

    explorer = watch(distances, [[0, 1, 0], [1, 0, 1], [0, 1, 0]], 0)
    assert layers(explorer, explorer.steps[-1])["steps"] == {0: "0", 1: "1", 2: "2"}
    assert roles(explorer)["queue"] == "waiting"
    assert "steps[1] is now 1." in sentences(explorer)
