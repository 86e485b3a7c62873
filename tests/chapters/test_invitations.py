"""Wherever the text invites a change, make it, and run the rest of the chapter."""

import re
from fractions import Fraction
from html import unescape
from itertools import product
from math import isfinite

import networkx as nx
import pytest

from steppingstones import backtracking, ladders, longest
from steppingstones.wordlist import load_words
from tests.chapters.chapter_runs import Run, code_cells, lesson

pytestmark = pytest.mark.slow
NONSENSE = re.compile(
    r"\b(inf|nan)\b|(?<![\w-])-\d+ steps?|(: |at most )-\d"
    r"|(?<![\d,.])1 (step|word|other|friendship|component|ladder)s\b"
)
ENDS = 'load_words(), "black", "white"'
CLASS = "170, 800, seed=2"
MOST_TRIES = 900_000  # chapter 4 takes about 650,000 as it stands


def changed(number, name, old, new):
    cells = code_cells(number)
    assert cells[name].count(old) == 1
    return cells | {name: cells[name].replace(old, new)}


def up_to(cells, last):
    names = list(cells)
    return {name: cells[name] for name in names[: names.index(last) + 1]}


def said(explorer, **settings):
    for name, value in settings.items():
        explorer.controls[name].value = value
    return unescape(explorer.status.value)


def sensibly(cells):
    """Run the cells, and insist that all they print, show and chart makes sense."""
    run = Run().cells(cells)
    for name in cells:
        value = run.values.get(name)
        shown = said(value) if hasattr(value, "controls") else ""
        assert not NONSENSE.search(f"{run.printed[name]} {shown}"), name
    for name, chart in run.drawn.items():
        numbers = [n for series in chart for point in series.items() for n in point]
        assert numbers and all(isfinite(n) and n >= 0 for n in numbers), name
    return run


def refusal(cells, name):
    """What the changed cell says. It must be the first to complain."""
    *before, source = up_to(cells, name).items()
    run = Run().cells(dict(before))
    with pytest.raises((ValueError, TypeError)) as problem:
        run.cell(*source)
    return str(problem.value)


def explorer(number, name):
    """One explorer, with only the cells that it needs."""
    cells = code_cells(number)
    needed = "setup", "tiny", "tiny-graph", "puzzle-check", "word-list", name
    return Run().cells({n: cells[n] for n in cells if n in needed}).values[name]


def fraction(typed):
    return changed(1, "counting-upwards", "n, d = 4, 5", f"n, d = {typed}")


@pytest.mark.parametrize(("n", "d"), [(2, 11), (761, 1000), (7, 7)])
def test_another_fraction(n, d):
    run = sensibly(up_to(fraction(f"{n}, {d}"), "counting-upwards"))
    pieces = re.findall(r"takes (\S+)", run.printed["counting-upwards"])
    assert sum(map(Fraction, pieces)) == Fraction(n, d)


@pytest.mark.parametrize(
    ("edit", "way"),
    [
        ('stones["A"].append("H"); stones["H"].append("A")', ["A", "H"]),
        ('stones["I"] = ["H"]; stones["H"].append("I")', list("ABDH")),
        ('stones["A"].append("I")', list("ABDH")),
        ('stones["B"].remove("D"); stones["D"].remove("B")', list("ACFGH")),
        ('stones["A"] = []', None),
    ],
)
def test_other_stones(edit, way):
    cells = changed(2, "stones", 'stones["E"]', edit)
    del cells["list-growth"], cells["late-growth"]  # they make their own graphs
    assert sensibly(cells).printed["run-path"].splitlines()[0] == str(way)


@pytest.mark.parametrize("number", [3, 4, 5])
@pytest.mark.parametrize(
    ("choice", "sentence"),
    [
        ('load_words(), "black", "ocean"', "no ladder from black to ocean"),
        ('load_words(), "black", "about"', "no ladder from black to about"),
        ('load_words(), "blakc", "white"', "start word is not in the dictionary"),
        ('load_words(), "black", "whiet"', "end word is not in the dictionary"),
        ('load_words(), "beautiful", "wonderful"', "2 to 8 letters"),
        ('load_words(), "black", "cat"', "same length"),
        ('load_words(), "black", ""', "same length"),
        ('load_words(), "black", "Black"', "two different words"),
        ('load_words("my-words.txt"), "cat", "dog"', "no file called my-words.txt"),
    ],
)
def test_bad_ends(number, choice, sentence):
    cells = changed(number, "word-list", ENDS, choice)
    checked = {name: cells[name] for name in ("puzzle-check", "word-list")}
    assert sentence in refusal(checked, "word-list")


@pytest.fixture
def effort(monkeypatch):
    """Fail a chapter that backtracks for too long, and cut local search short."""
    attempts, improvements = backtracking.attempts, longest.improvements
    tries = iter(range(MOST_TRIES))

    def counted(*args):
        for ladder in attempts(*args):
            assert next(tries, None) is not None, "the chapter has stalled"
            yield ladder

    def brief(*args, effort, **options):
        assert effort <= 300_000
        return improvements(*args, effort=min(effort, 2000), **options)

    monkeypatch.setattr(backtracking, "attempts", counted)
    monkeypatch.setattr(longest, "improvements", brief)


def check_answers(number, run, start, end):
    """Hold a ladder chapter's answers against networkx."""
    found = run.variables
    peer = nx.Graph(found["graph"])
    shortest = sorted(nx.all_shortest_paths(peer, start, end))
    if number == 3:
        assert found["ladder"] in shortest
    elif number == 4:
        assert run.printed["all-shortest"].splitlines() == list(map(" ".join, shortest))
        assert sorted(found["choices"]) == sorted(peer[start])
        assert run.drawn["work-chart"][-1][len(shortest[0]) - 1] == len(shortest)
    else:
        assert nx.is_simple_path(peer, found["improved"])
        assert len(shortest[0]) - 1 <= found["lower"] <= found["bounds"][-1]


@pytest.mark.parametrize(
    ("number", "start", "end"),
    [
        *product([3, 4, 5], ["Cat"], [" DOG "]),  # a crowded graph
        (3, "black", "rogue"),  # as far apart as can be
        (4, "black", "rogue"),
        (3, "black", "block"),  # next door
        (4, "at", "it"),
        (5, "at", "it"),
    ],
)
def test_other_ends(effort, number, start, end):
    run = sensibly(
        changed(number, "word-list", ENDS, f"load_words(), {start!r}, {end!r}")
    )
    check_answers(number, run, start.strip().lower(), end.strip().lower())


@pytest.mark.parametrize("number", [3, 4, 5])
@pytest.mark.parametrize("words", ["kış kuş koş boş", "on in"])
def test_a_list_of_ones_own(effort, tmp_path, number, words):
    start, *_, end = words.split()
    (path := tmp_path / "my-words.txt").write_text(words.replace(" ", "\n"), "utf-8")
    choice = f"load_words({str(path)!r}), {start!r}, {end!r}"
    run = sensibly(changed(number, "word-list", ENDS, choice))
    assert list(run.variables["graph"]) == sorted(words.split())
    check_answers(number, run, start, end)


def test_defining_work_runs_no_search(monkeypatch):
    monkeypatch.delattr(backtracking, "attempts")
    assert "work" in Run().cells({"only": code_cells(4)["letter-bound"]}).variables


def test_all_ladders_gives_both_of_the_counts_that_chapter_4_names():
    graph = ladders.word_graph(load_words(length=5))
    counts = [
        len(list(ladders.all_ladders(graph, "black", "white", 10, shortcuts=shortcuts)))
        for shortcuts in (False, True)
    ]
    [text] = [cell.source for cell in lesson(4) if "shortcuts=True" in cell.source]
    assert counts == [62, 217] and all(str(count) in text for count in counts)


@pytest.mark.parametrize(
    ("number", "name"), [(0, "welcome-explorer"), (3, "ladder-explorer")]
)
def test_two_words_of_ones_own(number, name):
    live = explorer(number, name)
    for pair in "head tail", "sleep dream", "ape man", "wheat bread", "at it":
        start, end = pair.split()
        assert f"From {start} to {end} in" in said(live, start=start, end=end)
    assert "no ladder" in said(live, start="black", end="ocean")
    assert "same length" in said(live, start="black", end="cat")
    assert "2 to 8 letters" in said(live, start="beautiful", end="wonderful")
    assert any("two to eight letters" in cell.source for cell in lesson(number))


def test_the_dialogue_knows_words_of_every_length():
    live = explorer(3, "dialogue-explorer")
    assert "from cold to warm is length 4" in said(live, line="cold warm")
    assert "maximally distant" in said(live, line="cat")
    assert "not in the dictionary" in said(live, line="blakc white")


def test_one_switch_at_a_time():
    live = explorer(4, "pruning-explorer")
    off = dict.fromkeys(["letters", "no_shortcuts", "exact"], False)
    for switch, found in ("letters", 4), ("no_shortcuts", 3), ("exact", 4):
        assert f"{found} of them reach dog" in said(live, **off | {switch: True})


def test_the_whole_dictionary_pruned():
    cells = code_cells(4)
    needed = "setup", "tiny", "puzzle-check", "word-list", "fewest-steps"
    run = Run().cells({name: cells[name] for name in (*needed, "words-explorer")})
    live = run.values["words-explorer"]
    assert "31 of them reach white" in said(live)
    assert "Too big" in said(live, letters=False)
    assert "217 of them reach white" in said(live, exact=True, limit=10)
    assert "The shortest has 4 steps" in said(live, start="cold", end="warm", limit=3)
    assert "3 of them reach warm" in said(live, limit=4)


def test_leaving_the_seed_out():
    cells = changed(7, "seeds-demo", "5, 2, seed=2", "5, 2")
    assert (
        len(sensibly(up_to(cells, "who-links")).printed["seeds-demo"].split("}")) == 4
    )


def test_one_link_each_and_three():
    live = explorer(7, "digraph-explorer")
    for m, seed in product([1, 3], range(10)):
        sentence = said(live, m=m, seed=seed)
        assert "reach" in sentence and not NONSENSE.search(sentence)
    assert "only 1 other to choose from" in said(live, n=2, m=3)


def test_too_many_friendships_and_none():
    live = explorer(8, "friends-explorer")
    assert "at most 780 friendships" in said(live, people=40, links=800)
    assert "at most 1 friendship," in said(live, people=2)
    assert "with 0 friends" in said(live, links=0)


@pytest.mark.parametrize(
    "typed", ["170, 800, seed=106", "170, 1, seed=0", "2, 1, seed=0", "40, 780, seed=0"]
)
def test_another_class(typed):
    cells = up_to(changed(8, "the-class", CLASS, typed), "karate")
    del cells["tie-rate"]  # it makes classes of its own
    run = sensibly(cells)
    peer = nx.Graph(run.variables["friends"])
    theirs = nx.average_neighbor_degree(peer)
    assert run.values["behind"] == sum(k < theirs[who] for who, k in peer.degree)
    assert sum(run.drawn["degree-chart"][1].values()) == pytest.approx(len(peer), 0.01)


@pytest.mark.parametrize(
    ("typed", "sentence"),
    [
        ("40, 800, seed=2", "at most 780 friendships"),
        ("170, 0, seed=2", "at least one friendship"),
        ("-1, 800, seed=2", "must be at least"),
    ],
)
def test_a_bad_class(typed, sentence):
    assert sentence in refusal(changed(8, "the-class", CLASS, typed), "the-class")
