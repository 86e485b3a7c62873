"""However a graph is written, a function gives the right answer or refuses."""

from collections import defaultdict
from dataclasses import dataclass
from math import inf, nan

import networkx as nx
import numpy as np
import pytest

from steppingstones import (
    backtracking,
    coursework,
    egyptian,
    friends,
    ladders,
    longest,
    ordering,
    search,
    weighted,
)
from steppingstones.random_graphs import random_digraph, reverse
from steppingstones.timetable import most_events

GRAPH = {"cat": ["cot"], "cot": ["cat", "cog"], "cog": ["cot"]}
LADDER = ["cat", "cot", "cog"]

# Each takes a graph, a start and an end.
PATHS = {
    "shortest_path": search.shortest_path,
    "bidirectional_path": search.bidirectional_path,
    "from both ends": lambda g, a, b: search.bidirectional_path(g, a, b, backwards=g),
    "findShortestPath": coursework.findShortestPath,
    "depth_first_path": longest.depth_first_path,
    "long_path": lambda g, a, b: longest.long_path(g, a, b, effort=10),
    "all_ladders": lambda g, a, b: next(ladders.all_ladders(g, a, b, 5), None),
    "farthest": lambda g, a, _: ladders.farthest(g, a),
}
OTHERS = {
    "bfs": lambda g, a, _: search.bfs(g, a),
    "components": lambda g, *_: search.components(g),
    "reverse": lambda g, *_: reverse(g),
    "topological_order": lambda g, *_: ordering.topological_order(g),
    "strong_components": lambda g, *_: ordering.strong_components(g),
    "block": longest.block,
    "farthest_first": lambda g, _, b: longest.farthest_first(g, b),
    "exact_bound": lambda g, _, b: backtracking.exact_bound(g, b),
    "count_friendships": lambda g, *_: friends.count_friendships(g),
    "most_popular": lambda g, *_: friends.most_popular(g),
}
EVERY = PATHS | OTHERS


def held_as(kind):
    return {word: kind(GRAPH[word]) for word in GRAPH}


@pytest.mark.parametrize("name", PATHS)
@pytest.mark.parametrize(
    "graph",
    [
        *map(held_as, [set, frozenset, tuple, dict.fromkeys, np.array]),
        nx.Graph(GRAPH),
        nx.MultiGraph([*nx.Graph(GRAPH).edges] * 2),
        defaultdict(list, GRAPH),
        {word: [word, *GRAPH[word], *GRAPH[word]] for word in GRAPH},
    ],
)
def test_a_graph_may_be_held_in_many_ways(name, graph):
    assert PATHS[name](graph, "cat", "cog") == LADDER


@pytest.mark.parametrize("name", PATHS)
def test_a_string_may_list_nodes_of_one_letter(name):
    assert PATHS[name]({"S": "A", "A": "SE", "E": "A"}, "S", "E") == list("SAE")


def test_such_a_string_may_name_nodes_that_have_no_entry():
    assert list(search.bfs({"S": "AE"}, "S").distance) == list("SAE")
    assert ordering.topological_order({"a": "bc", "b": "cd"})[:2] == ["a", "b"]


@pytest.mark.parametrize("name", EVERY)
@pytest.mark.parametrize(
    ("entry", "words"),
    [
        (lambda: iter(["cat", "cog"]), "'cot' must be in a list"),
        (lambda: "cog", "'cot' must be in a list"),
        (lambda: "cat, cog", "'cot' must be in a list"),
        (lambda: b"cog", "'cot' must be in a list"),
        (lambda: None, "'cot' must be in a list"),
        (lambda: [None], "None cannot be a node"),
        (lambda: [nan], "NaN cannot be a node"),
        (lambda: [("cat", 1), ("cog", 2.5)], "a neighbour with its weight"),
    ],
)
def test_a_bad_entry_beyond_the_start_is_refused(name, entry, words):
    graph = {"cat": ["cot"], "cot": entry(), "cog": ["dog", "log", "fog"]}
    with pytest.raises((TypeError, ValueError), match=words):
        EVERY[name](graph, "cat", "cog")


@pytest.mark.parametrize(
    ("graph", "words"),
    [
        ({"socks": "shoes"}, "in a list"),
        ({"A": "Bob"}, "in a list"),
        ({"A": "B C", "B": "", "C": ""}, "in a list"),
        ({"a": "an", "an": []}, "in a list"),
        ({1: "23"}, "in a list"),
        ({1: 2}, "in a list"),
        ({(0, 0): (0, 1)}, "in a list"),
        ({"1": [2], "2": [3]}, "entry for '2', but an edge to 2"),
        ({1: ["2"], 2: ["3"]}, "entry for 2, but an edge to '2'"),
        ({1: [None], None: [2]}, "None cannot be a node"),
    ],
)
def test_a_slip_that_would_make_another_graph_is_refused(graph, words):
    for method in OTHERS["bfs"], OTHERS["topological_order"]:
        with pytest.raises((TypeError, ValueError), match=words):
            method(graph, next(iter(graph)), None)


@pytest.mark.parametrize("name", EVERY)
@pytest.mark.parametrize("matrix", [[[0, 1], [1, 0]], np.array([[0, 1], [1, 0]]), []])
def test_a_matrix_is_no_graph(name, matrix):
    with pytest.raises(TypeError, match="must be a dictionary"):
        EVERY[name](matrix, 0, 1)


def test_none_is_no_end():
    tree = search.bfs({1: [None, 2]}, 1, until=2)
    chain = {1: [None], None: [1, 2], 2: [None, 3], 3: [2]}
    for call in (
        lambda: search.shortest_path({1: [None]}, 1, None),
        lambda: search.path_to(tree, None),
        lambda: search.bidirectional_path(chain, 1, 3, backwards=chain),
        lambda: weighted.cheapest_path({1: {None: 1}, None: {2: 1}}, 1, 2),
    ):
        with pytest.raises(ValueError, match="None cannot be a node"):
            call()


@pytest.mark.parametrize(
    "method",
    [
        friends.count_friendships,
        friends.most_popular,
        lambda g: friends.suggestions(g, 0),
    ],
)
@pytest.mark.parametrize(
    ("network", "words"),
    [
        ({0: [1, 2], 1: [0], 2: []}, "both ways"),
        ({0: [1]}, "both ways"),
        ({1: [0]}, "both ways"),
        ({0: [0, 1], 1: [0]}, "their own friend"),
        ({0: [1, 1], 1: [0]}, "listed twice"),
    ],
)
def test_friendships_that_would_be_miscounted_are_refused(method, network, words):
    with pytest.raises(ValueError, match=words):
        method(network)


def test_a_neighbour_that_is_listed_twice_gives_each_ladder_once():
    twice = {word: GRAPH[word] * 2 for word in GRAPH}
    assert list(ladders.all_ladders(twice, "cat", "cog", 2)) == [LADDER]
    assert list(backtracking.attempts("cat", "cog", 2, twice.get)).count(LADDER) == 1


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: search.components({"A": ["B"], "B": []}), "both ways"),
        (lambda: egyptian.equation(2.5, 3, [3]), "whole number"),
        (lambda: egyptian.equation(2, 5, [2.5]), "whole number"),
        (lambda: egyptian.equation(2, 11, [6, 60]), "do not add up to 2/11"),
        (lambda: egyptian.biggest_piece(1, inf), "whole number"),
        (lambda: ladders.differences(b"cat", "cat"), "not bytes"),
        (lambda: ladders.word_graph([b"cat", b"cot"]), "must be a string"),
        (lambda: ladders.word_graph(["cat\r", "cot"]), "line ending"),
        (lambda: backtracking.is_word("cat\ncot\ndog\n", "cot"), "nothing between"),
        (lambda: backtracking.exact_bound(GRAPH, "cog")("cot", "cat"), "is for 'cog'"),
        (lambda: [*backtracking.attempts("at", "it", 1, {"at": "it"}.get)], "a list"),
        (lambda: coursework.findShortestPath(GRAPH, "cat", "cog", ["cat"]), "stop"),
        (lambda: most_events([("10:00", "11:00"), ("8:00", "9:00")]), "a number"),
        (lambda: most_events([(1, nan)]), "a start and then an end"),
    ],
)
def test_what_would_be_wrong_in_silence_is_refused(mistake, words):
    with pytest.raises((TypeError, ValueError), match=words):
        mistake()


def test_numpy_integers_do_not_overflow_and_serve_as_seeds():
    assert egyptian.greedy(np.int64(5), np.int64(121)) == egyptian.greedy(5, 121)
    assert random_digraph(9, 2, seed=np.int64(1)) == random_digraph(9, 2, seed=1)
    heavy = np.uint8(200)
    assert weighted.dijkstra({0: {1: heavy}, 1: {2: heavy}}, 0).distance[2] == 400


def test_a_readers_own_node_needs_no_hash():
    @dataclass
    class Node:
        name: str
        parent: object

        def getName(self):
            return self.name

        def getParent(self):
            return self.parent

        def getDistance(self):
            return 1

    assert coursework.extractWordLadder(Node("b", Node("a", None))) == ["a", "b"]
