"""Figures that the exercises and the teacher's guide state, worked out afresh."""

import re
from collections import deque
from itertools import product
from math import comb
from pathlib import Path

import networkx as nx
import pytest
from printed_exercises import printed

from steppingstones import backtracking, egyptian, friends, ladders, longest
from steppingstones.exercises import check
from steppingstones.random_graphs import random_digraph
from steppingstones.search import shortest_path
from steppingstones.wordlist import load_words

GUIDE = (Path(__file__).parents[2] / "book" / "teachers.md").read_text("utf-8")


@pytest.fixture(scope="module")
def five():
    return ladders.word_graph(load_words())


def solved(name):
    space = {}
    exec(printed()[name].solution, space)
    return space.get(name) or space["answer"]


def graph_in(name):
    """The graph that a task writes out, as in "S: A, C"."""
    [listing] = re.findall(r"(?s)```text\n(.*?)```", printed()[name].task)
    entries = re.findall(r"(\w+): (\w+(?:, \w+)*)", listing)
    return {node: others.split(", ") for node, others in entries}


def test_python_agrees_about_the_floats():
    rows = re.findall(r"\| ([A-D]) \| `(.+)` \|", printed()["float-sums"].task)
    assert {key: eval(code) for key, code in rows} == solved("float-sums")


def test_the_search_by_hand_agrees_with_networkx():
    graph, answer = nx.DiGraph(graph_in("bfs-by-hand")), solved("bfs-by-hand")
    tree = nx.bfs_tree(graph, "S")
    assert "".join(tree) == answer["order"]
    assert "".join(nx.shortest_path(tree, "S", "E")) == answer["path to E"]
    assert len(list(nx.all_shortest_paths(graph, "S", "E"))) == 3


@pytest.mark.parametrize(("key", "forks"), [("one", 1), ("two", 2), ("five", 5)])
def test_the_printed_late_search_joins_as_often_as_stated(key, forks):
    [code] = re.findall(r"(?s)```python\n(.*?)```", printed()["chain-of-forks"].task)
    chain = nx.Graph()
    for fork, middle in product(range(forks), "abc"):
        nx.add_path(chain, [fork, (fork, middle), fork + 1])
    space = {"graph": chain, "deque": deque, "start": 0, "log": []}
    exec(code.replace("queue.popleft()", "queue.popleft(); log.append(node)"), space)
    assert space["log"].count(forks) == solved("chain-of-forks")[key]


def test_the_work_is_counted_rightly():
    words = re.search(r"```text\n(.*)", printed()["count-the-work"].task)[1].split()
    links = nx.Graph(ladders.word_graph(words)).number_of_edges()
    right = {"pairs": comb(len(words), 2), "respellings": len("".join(words)) * 25}
    assert solved("count-the-work") == right | {"links": links}


def test_depth_first_search_and_the_ceilings_agree_with_networkx():
    links = graph_in("dfs-by-hand")
    graph, answer = nx.DiGraph(links), solved("three-ceilings")
    visited = "".join(nx.dfs_preorder_nodes(graph, "S"))
    assert visited.startswith(solved("dfs-by-hand")["visited"])
    assert "".join(longest.depth_first_path(links, "S", "T")) == "SADT"
    paths = list(nx.all_simple_paths(graph, "S", "T"))
    assert answer["component"] == len(visited) - 1
    assert answer["no dead ends"] == len(solved("trim")(links, "S", "T")) - 1
    assert answer["no side loops"] == len({n for path in paths for n in path}) - 1
    assert answer["longest path"] == "".join(max(paths, key=len))


def test_the_top_prize_of_the_dare_is_the_proved_longest(book_proof):
    best, _ = book_proof
    assert best.proved
    assert f"| {best.upper_bound:,} |" in printed()["long-ladder"].task
    assert "no longer ladder exists" in check("long-ladder", best.path).message


def test_the_river_puzzle_with_three_quarrels():
    crossings, quarrels = solved("fewest_crossings"), ["cg", "gw", "cw"]
    assert crossings("cgw", quarrels[:2], 1) == 7
    assert [crossings("cgw", quarrels, seats) for seats in (1, 2)] == [None, 3]


def test_the_arrows_and_the_paradox_agree_with_networkx():
    arrows = nx.relabel_nodes(nx.DiGraph(graph_in("arrows-by-hand")), int)
    answer, others = solved("arrows-by-hand"), set(arrows) - {0}
    assert answer["cannot reach 0"] == sorted(others - nx.ancestors(arrows, 0))
    assert answer["0 cannot reach"] == sorted(others - nx.descendants(arrows, 0))
    club, answer = nx.Graph(graph_in("paradox-by-hand")), solved("paradox-by-hand")
    theirs = nx.average_neighbor_degree(club)
    assert answer["mean degree of Lou's friends"] == theirs["Lou"]
    assert answer["behind"] == sorted(p for p in club if club.degree[p] < theirs[p])


def test_the_triangles_of_real_and_random_clubs():
    triangles, worked = solved("count_triangles"), printed()["count_triangles"].worked
    assert f"has {triangles(friends.karate_club())} triangles" in worked
    clubs = [friends.random_friendships(34, 78, seed=seed) for seed in range(1000)]
    assert f"about {round(sum(map(triangles, clubs)) / 1000)}." in worked


def test_each_of_the_guides_lectures_adds_up_to_50_minutes():
    timings = re.findall(r"\*\*Timing.*", GUIDE)
    minutes = [re.findall(r", (\d+)(?: minutes)?\.", timing) for timing in timings]
    assert {sum(map(int, parts)) for parts in minutes} == {50}


@pytest.mark.slow
def test_the_guides_ladders(five):
    assert egyptian.greedy(8, 11)[:3] == [2, 5, 37]
    assert shortest_path(five, "black", "ocean") is None
    four = ladders.word_graph(load_words(length=4))
    ties = list(ladders.all_ladders(four, "head", "tail", 5))
    assert len(ties) > 1 and {len(ladder) - 1 for ladder in ties} == {5}
    steps = [
        len(longest.long_path(five, "black", "white", effort=effort)) - 1
        for effort in (0, 10_000, 40_000)
    ]
    assert f"0 gives {steps[0]:,} steps" in GUIDE
    marks = [int(n.replace(",", "")) for n in re.findall(r"past (\d,\d+)", GUIDE)]
    assert marks[0] < steps[1] < marks[1] < steps[2]
    assert f"upper bound of {len(longest.block(five, 'black', 'white')) - 1:,}" in GUIDE


def test_the_guides_pruning():
    words = "bag bat cat cog cot dog dot hat hot"
    tiny = ladders.word_graph(words.split())
    for text, pruning in [
        ("tries {} ladders and {} reach", {}),
        ("bound** alone gives {} and {}", {"bound": ladders.differences}),
        ("rule** alone gives {} and {}", {"rule": backtracking.no_shortcut}),
    ]:
        tried = list(backtracking.attempts("cat", "dog", 4, tiny.get, **pruning))
        assert text.format(len(tried), sum(t[-1] == "dog" for t in tried)) in GUIDE


def test_the_guides_seeds():
    graphs = {seed: nx.DiGraph(random_digraph(15, 2, seed=seed)) for seed in range(20)}
    cut = {seed: 14 - len(nx.ancestors(graph, 0)) for seed, graph in graphs.items()}
    *most, last = [str(seed) for seed in cut if cut[seed]]
    assert f"seeds {', '.join(most)} and {last}," in GUIDE
    assert f"at least {min(filter(None, cut.values()))} nodes" in GUIDE
    classes = [friends.random_friendships(170, 800, seed=seed) for seed in range(3)]
    assert [len(friends.most_popular(each)) for each in classes] == [1, 1, 4]
