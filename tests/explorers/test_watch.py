"""`watch` records the real call, does no harm, and draws what the values mean."""

import random
import re
from collections import deque
from contextlib import suppress
from html import unescape

import networkx as nx
import pytest

from steppingstones import coursework, explorers, ladders, river, search, wordlist
from steppingstones._explorers import watch as watch_module
from steppingstones._running.recorder import MOST_STEPS
from steppingstones.explorers import watch
from tests.explorers import search_styles as styles

STONES = {a: list(b) for a, *b in ["ABC", "BADE", "CAE", "DB", "EBC"]}
PARTY = {0: [1, 3], 1: [2, 3], 2: [3, 4], 3: [1, 4], 4: [1, 2], 5: [0, 4]}
tally = []


def words(markup):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", markup)).split())


def at(explorer, step):
    """Go to a step, counting back from the end if negative. Return the sentence."""
    slider = explorer.controls["step"]
    slider.value = step % (slider.max + 1)
    return words(explorer.status.value)


def press(explorer, name):
    explorer.controls[name].click()
    return words(explorer.status.value)


def marked_line(explorer):
    return words(
        re.search(r'aria-current="step">(.*?)</div>', explorer.picture.value)[1]
    )


def roles(explorer):
    """The kind of each variable that is drawn before the reader asks."""
    return {name: role.kind for name, role in explorer._roles.items() if role.sure}


def layers(explorer, step):
    """What each variable that is drawn shows: its labels, its edges or its nodes."""
    return {
        layer.name: layer.labels
        or {pair for pair in layer.pairs if None not in pair}
        or set(layer.nodes)
        for layer in explorer._layers.at(step)
    }


def test_there_is_a_step_for_each_line_run_with_a_copy_of_the_values_after_it():
    def double(numbers):
        out = []
        for n in numbers:
            out.append(
                sum([n for _ in "ab"]),
            )
        return out

    steps = watch(double, [1, 2]).steps
    firsts = [step.source.split()[0] for step in steps]
    assert firsts == ["out", *["for", "out.append("] * 2, "for", "return"]
    assert [step.variables["out"] for step in steps[:5]] == [[], [], [2], [2], [2, 4]]
    assert steps[-1].variables == {"numbers": [1, 2], "out": [2, 4], "n": 2}


@pytest.mark.parametrize(("graph", "start"), [(STONES, "A"), (PARTY, 5), (PARTY, 0)])
@pytest.mark.parametrize(
    ("style", "wanted"),
    [
        ("with_pop", "distance:labels parent:arrows waiting:waiting start here there"),
        ("with_paths", "routes:ends met:done route:path start there"),
        ("with_tuples", "queue:waiting found:labels start here"),
        ("ring_by_ring", "ring:waiting following:waiting seen:done start here there"),
        ("recursive", "path:path best:path here there"),
        ("misleading_names", "d:labels visited:waiting distance graph s"),
    ],
)
def test_a_variables_meaning_comes_from_its_values(style, wanted, graph, start):
    explorer = watch(getattr(styles, style), graph, start)
    pairs = (f"{each}:marker".split(":")[:2] for each in wanted.split())
    assert roles(explorer) == dict(pairs)
    for step in range(0, explorer.controls["step"].max, 7):
        assert at(explorer, step)
        drawn = re.findall(r'data-node="(\w+)"', explorer.picture.value)
        assert sorted(drawn) == sorted(map(str, graph))


def test_the_picture_is_of_the_values_at_that_step():
    explorer = watch(styles.with_pop, STONES, "A")
    step = next(s for s in explorer.steps if s.variables.get("waiting") == ["C", "D"])
    assert layers(explorer, step) == {
        "start": {"A"},
        "here": {"B"},
        "there": {"D"},
        "distance": {"A": "0", "B": "1", "C": "1", "D": "2"},
        "parent": {("B", "A"), ("C", "A"), ("D", "B")},
        "waiting": {"C", "D"},
    }
    assert at(explorer, explorer._all.index(step)) == "waiting gains 'D'."
    [changed] = re.findall('data-changed="">(.*?)</span>', explorer.picture.value)
    assert words(changed) == "● waiting"


def test_the_courses_nodes_show_their_marks_and_are_left_as_they_were():
    graph = coursework.Graph()
    for name in STONES:
        graph.addNode(coursework.Node(name))
    for a, b in nx.Graph(STONES).edges:
        graph.addEdge(graph.getNode(a), graph.getNode(b))
    explorer = watch(styles.with_objects, graph, graph.getNode("A"))
    assert roles(explorer)["line"] == "waiting"
    shown = layers(explorer, explorer.steps[-1])
    assert shown[".distance"] == dict(["A0", "B1", "C1", "D2", "E2"])
    assert shown[".parent"] == set(map(tuple, ["BA", "CA", "DB", "EB"]))
    assert set(shown[".status"].values()) == {"processed"}
    assert {node.getStatus() for node in graph.nodes} == {"unseen"}


def test_words_show_their_differences_and_states_their_banks():
    explorer = watch(styles.with_pop, ladders.word_graph(["cat", "cot"]), "cat")
    at(explorer, 6)
    assert re.findall(r"<u [^>]*>(.)</u>", explorer.picture.value) == ["o"]
    explorer = watch(styles.with_pop, river.full_graph(), "EEEE")
    at(explorer, 6)
    assert "West bank: man, goat. East bank: cabbage, wolf." in explorer.picture.value


def test_helpers_are_followed_with_their_calls_and_the_library_is_one_step():
    def depth(n):
        return 0 if n == 0 else 1 + depth(n - 1)

    def main(graph):
        print("searching")
        return depth(len(search.shortest_path(graph, "A", "D")))

    explorer = watch(main, nx.Graph(STONES))
    assert len(explorer.steps) == 6
    assert at(explorer, 5) == "The call depth(0) begins."
    shown = words(explorer.picture.value)
    assert (
        "depth(3) depth(2) depth(1) depth(0)" in shown and "printedsearching" in shown
    )
    assert at(explorer, -1) == "main returns 3."


def test_the_buttons_move_as_they_say():
    explorer = watch(styles.with_pop, STONES, "A")
    assert press(explorer, "forward").startswith("distance is now {'A': 0}.")
    assert press(explorer, "back").startswith("The call with_pop(graph, 'A')")
    for _ in range(3):
        assert press(explorer, "round") == "The test is true."
        assert marked_line(explorer).endswith("while waiting:")
    press(explorer, "forward")
    assert [press(explorer, name) for name in ("forward", "round")] == [
        "there is now 'A'.",
        "there is now 'E'.",
    ]
    assert press(explorer, "end").startswith("with_pop returns {'A': 0")


def test_an_error_stops_on_its_line():
    def look(graph):
        return graph["Z"]

    def main(graph):
        with suppress(KeyError):
            look(graph)
        return look(graph)

    explorer = watch(main, STONES)
    assert at(explorer, -1) == "This line raises KeyError: 'Z'."
    assert marked_line(explorer).endswith('return graph["Z"]')
    assert "TypeError" in watch(main).status.value
    assert "input()" in at(watch(lambda: input()), -1)

    def deep(n):
        return deep(n + 1)

    assert "RecursionError" in at(watch(deep, 0), -1)


def test_an_endless_loop_is_cut_and_is_said_to_repeat_only_if_it_does(monkeypatch):
    def circles(graph, here):
        while here != "D":
            here = graph[here][0]

    def counts(n):
        while True:
            n += 1

    def stubborn():
        while True:
            try:
                sum(x for x in range(10**10))
            except Exception:
                continue

    said = at(watch(circles, STONES, "E"), -1)
    assert f"first {MOST_STEPS:,} steps" in said and "From step 2 on" in said
    assert "every 4 steps" in said
    assert "same values" not in at(watch(counts, 0), -1)
    monkeypatch.setattr(watch_module, "SECONDS", 0.2)
    assert "has not finished" in at(watch(stubborn), -1)


def test_the_readers_data_and_random_numbers_are_left_as_they_were():
    def spoil(graph, seen=[]):  # noqa: B006
        graph["A"].clear()
        tally.append(random.random())
        seen.append(1)
        return tally, seen

    state = random.getstate()
    first, second = (watch(spoil, STONES) for _ in range(2))
    assert at(first, -1) == at(second, -1) and at(first, -1).endswith("[1]).")
    assert (STONES["A"], tally, spoil.__defaults__) == (["B", "C"], [], ([],))
    assert random.getstate() == state


def test_awkward_values_do_no_harm_and_text_stays_text():
    markup = "<img src=x onerror=alert(1)>"

    class Hostile(list):
        def __repr__(self):
            raise SystemExit

        __eq__ = __iter__ = __len__ = __getattr__ = __repr__

    class Odd:
        __repr__ = __eq__ = __getattr__ = Hostile.__repr__
        __hash__ = object.__hash__

    def awkward(graph, here):
        hostile, odd, circle = Hostile([1]), Odd(), []
        circle.append(circle)
        huge = list(range(10**6)), "x" * 10**7, 10**50_000, deque([graph] * 999)
        table = {here: markup, (1, odd): float("nan")}
        print(markup)
        raise ValueError(markup, hostile, huge, table)

    explorer = watch(awkward, {markup: [markup, "b"]}, markup)
    for step in range(explorer.controls["step"].max + 1):
        at(explorer, step)
        shown = explorer.status.value + explorer.picture.value
        assert "<img" not in shown and len(shown) < 30_000
    assert "ValueError" in explorer.status.value
    assert "1,000,000 in all" in explorer.picture.value


def test_of_a_big_graph_the_part_with_the_markers_is_drawn():
    graph = ladders.word_graph(wordlist.load_words(length=4))
    explorer = watch(styles.with_pop, graph, "cold")
    for step in 300, 40, 3000:
        at(explorer, step)
        drawn = re.findall(r'data-node="(\w+)"', explorer.picture.value)
        held = explorer._all[step].variables
        assert {held["here"], held["there"]} <= set(drawn) and len(drawn) <= 10


def test_chapter_2s_stepper_narrates_the_real_search():
    explorer = explorers.breadth_first({"A": ["B"], "B": ["A"]})
    assert explorer.steps[-1].variables["distance"] == {"A": 0, "B": 1}
    assert [at(explorer, step) for step in range(1, len(explorer.steps) + 1)] == [
        "Check that A is in the graph.",
        "A is 0 steps from itself.",
        "A is the start, so it has no parent.",
        "A waits in the queue.",
        "The queue is not empty, so go on.",
        "Take A from the front of the queue.",
        "Look at B, a neighbour of A.",
        "B is new.",
        "B is one step farther than A: 1.",
        "Remember that B was found from A.",
        "B joins the back of the queue.",
        "A has no more neighbours.",
        "The queue is not empty, so go on.",
        "Take B from the front of the queue.",
        "Look at A, a neighbour of B.",
        "A has been found already: skip it.",
        "B has no more neighbours.",
        "The queue is empty.",
        "Finished: every node that A can reach has been found.",
    ]
    assert "def bfs(graph, start, *, until=None):" in explorer.picture.value
    explorer.controls["start"].value = "B"
    assert at(explorer, 4) == "B waits in the queue."
    said = at(watch(search.bfs, {"A": []}, "A"), -1)
    assert said == "bfs returns Tree(distance={'A': 0}, parent={'A': None})."
