import subprocess
import sys
from itertools import islice, pairwise

import networkx as nx
import pytest

from steppingstones.ladders import check_ladder, word_graph
from steppingstones.longest import (
    block,
    depth_first_path,
    farthest_first,
    improvements,
    local_search,
    long_path,
)
from steppingstones.wordlist import load_words
from tests.lib.small_graphs import assert_path, every_path, most_steps, small_graph

ENDS = "black", "white"


@pytest.fixture(scope="module")
def course(course_words):
    return word_graph(load_words(course_words))


@pytest.fixture(scope="module")
def book():
    return word_graph(load_words(length=5))


def test_the_course_list_has_the_known_figures(course):
    ladder = depth_first_path(course, *ENDS)
    check_ladder(course, ladder, *ENDS)
    assert len(ladder) - 1 == 191
    assert len(block(course, *ENDS)) == 689
    assert long_path(course, "chaos", "order") is None


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.exhaustive) for n in range(1, 10))]
)
@pytest.mark.slow
def test_default_effort_beats_the_challenge(course, seed):
    ladder = long_path(course, *ENDS, seed=seed)
    check_ladder(course, ladder, *ENDS)
    assert 648 < len(ladder) - 1 <= 680


@pytest.mark.slow
def test_each_method_beats_the_last_on_the_books_list(book):
    ladders = [
        depth_first_path(book, *ENDS),
        depth_first_path(book, *ENDS, farthest_first(book, "white")),
        long_path(book, *ENDS, effort=10_000),
        long_path(book, *ENDS),
    ]
    for ladder in ladders:
        check_ladder(book, ladder, *ENDS)
    assert [len(ladder) - 1 for ladder in ladders] == [957, 1736, 1862, 2017]
    assert long_path(book, *ENDS, effort=0) == ladders[1]


@pytest.mark.parametrize("directed", [False, True])
def test_depth_first_search_finds_the_path_that_networkx_does(directed):
    for seed in range(200):
        graph, start, end = small_graph(seed, directed=directed)
        tree = nx.dfs_tree(graph, start, sort_neighbors=lambda n: sorted(n, key=str))
        wanted = nx.shortest_path(tree, start, end) if end in tree else None
        assert depth_first_path(graph, start, end) == wanted


def test_the_block_is_exactly_what_lies_on_some_path():
    for seed in range(500):
        graph, start, end = small_graph(seed)
        used = set().union(*every_path(graph, start, end))
        part = block(graph, start, end)
        assert {node: set(part[node]) for node in part} == {
            node: set(graph[node]) & used for node in used
        }


@pytest.mark.parametrize("directed", [False, True])
@pytest.mark.exhaustive
def test_long_path_against_exhaustive_search(directed):
    possible = found = found_at_once = 0
    for seed in range(400):
        graph, start, end = small_graph(seed, directed=directed)
        path = long_path(graph, start, end, effort=2_000, seed=seed)
        steps = most_steps(graph, start, end)
        if steps is None:
            assert path is None
            continue
        assert_path(graph, path, start, end)
        possible += 1
        found += len(path) - 1 == steps
        found_at_once += len(long_path(graph, start, end, effort=0)) - 1 == steps
    # It promises no more than a long path, but should seldom miss on so few nodes.
    assert found >= 0.99 * possible > found_at_once


@pytest.mark.parametrize("directed", [False, True])
def test_the_three_views_of_one_search_agree(directed):
    graph = nx.gnm_random_graph(150, 400, seed=1, directed=directed)
    after = list(islice(local_search(graph, 0, 1, seed=5), 5_001))
    records = list(improvements(graph, 0, 1, effort=5_000, seed=5))
    assert len(records) > 2
    assert all(len(a) <= len(b) for a, b in pairwise(after))
    assert [len(path) for _, path in records] == sorted(set(map(len, after)))
    for move, path in records:
        assert_path(graph, path, 0, 1)
        assert long_path(graph, 0, 1, effort=move, seed=5) == after[move] == path
    for (_, before), (move, _) in pairwise(records):
        assert long_path(graph, 0, 1, effort=move - 1, seed=5) == before


def test_farthest_first_measures_the_way_to_the_end_and_not_back_from_it():
    graph = {"S": "AB", "A": "E", "B": "C", "C": "E", "E": "B"}
    assert depth_first_path(graph, "S", "E", farthest_first(graph, "E")) == [*"SBCE"]


def test_the_seed_matters(book):
    first, again, other = (
        long_path(book, *ENDS, effort=5_000, seed=seed) for seed in (1, 1, 2)
    )
    assert first == again != other


def test_the_hash_seed_does_not_matter(monkeypatch):
    program = (
        "from steppingstones import ladders, longest, wordlist\n"
        "graph = ladders.word_graph(wordlist.load_words(length=3))\n"
        "sets = {word: set(graph[word]) for word in graph}\n"
        "one_way = {w: {x for x in sets[w] if x[0] >= w[0]} for w in list(sets)[:-9]}\n"
        "for each in sets, one_way:\n"
        "    print(*longest.long_path(each, 'cat', 'dog', effort=5000))\n"
        "    print(*longest.depth_first_path(each, 'cat', 'dog'))\n"
    )
    printed = set()
    for seed in "123":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        printed.add(subprocess.check_output([sys.executable, "-c", program]))
    assert len(printed) == 1


@pytest.mark.parametrize(
    ("graph", "start", "end", "wanted"),
    [
        ({"a": []}, "a", "a", ["a"]),
        (nx.complete_graph(4), 2, 2, [2]),
        ({"a": ["b"], "b": []}, "a", "a", ["a"]),
        ({"a": ["b"], "b": ["a"]}, "a", "b", ["a", "b"]),
        (nx.cycle_graph(5), 0, 1, [0, 4, 3, 2, 1]),
        ({"a": [], "b": []}, "a", "b", None),
        ({"a": ["b"]}, "a", "b", ["a", "b"]),
        ({"a": ["b"]}, "b", "a", None),
        ({0: [0, 1, 1, 2], 1: [0, 0, 1, 2], 2: [2, 1, 0]}, 0, 2, [0, 1, 2]),
        (nx.MultiGraph([(0, 1), (0, 1), (1, 1), (1, 2), (0, 2)]), 0, 2, [0, 1, 2]),
        ({(): ["", 0], "": [(), 0], 0: [(), ""]}, (), 0, [(), "", 0]),
    ],
)
def test_awkward_graphs(graph, start, end, wanted):
    assert long_path(graph, start, end, effort=100) == wanted


def test_a_long_detour_is_followed_to_its_end():
    graph = nx.path_graph(10)
    nx.add_path(graph, [0, *range(100, 1_100), 9])
    nx.add_path(graph, [0, *range(2_000, 5_000), 9])
    assert len(long_path(graph, 0, 9, effort=0)) == 1_002
    assert len(long_path(graph, 0, 9, effort=50_000)) == 3_002


def test_a_grid_is_filled_but_for_the_square_that_colouring_rules_out():
    graph = nx.grid_2d_graph(12, 12)
    path = long_path(graph, (0, 0), (11, 11), effort=20_000)
    assert_path(graph, path, (0, 0), (11, 11))
    assert len(path) == 143


@pytest.mark.slow
def test_a_path_far_deeper_than_pythons_stack():
    nodes = 70_000  # past the surrogates, and past two bytes a character
    graph = {i: [(i - 1) % nodes, (i + 1) % nodes] for i in range(nodes)}
    assert long_path(graph, 1, 0) == [*range(1, nodes), 0]


def test_the_graph_is_left_as_it_was():
    graph = nx.to_dict_of_lists(nx.petersen_graph())
    long_path(graph, 0, 1, effort=500)
    assert graph == nx.to_dict_of_lists(nx.petersen_graph())


@pytest.mark.parametrize(
    "options", [{"effort": -1}, {"effort": 1e5}, {"effort": True}, {"seed": None}]
)
def test_bad_options_are_named(options):
    with pytest.raises((TypeError, ValueError), match=f"{next(iter(options))} must be"):
        long_path({"a": []}, "a", "a", **options)


def test_the_block_refuses_a_one_way_link():
    with pytest.raises(ValueError, match="'a' has an edge to 'b' and 'b' has none"):
        block({"a": ["b"]}, "a", "b")
