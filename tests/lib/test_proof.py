import _thread
import subprocess
import sys
import threading
from itertools import combinations, pairwise
from math import inf, nan
from random import Random

import networkx as nx
import pytest

from steppingstones._support import solver_process
from steppingstones._support.solver import Model
from steppingstones.ladders import check_ladder, word_graph
from steppingstones.longest import block
from steppingstones.proof import Result, ceilings, longest_path
from steppingstones.wordlist import load_words
from tests.lib.small_graphs import assert_path, most_steps, small_graph

pytestmark = pytest.mark.slow
ENDS = "black", "white"


@pytest.fixture(scope="module")
def book():
    return word_graph(load_words(length=5))


@pytest.fixture
def processes(monkeypatch):
    """Every solver process that is started."""
    started = []

    def record(*args, **options):
        started.append(subprocess.Popen(*args, **options))
        return started[-1]

    monkeypatch.setattr(solver_process, "Popen", record)
    return started


def two_rooms():
    """Two triangles side by side. A path can tour one, and the other is a loop."""
    graph = nx.Graph()
    for room in "abc", "xyz":
        graph.add_edges_from([*combinations(room, 2), ("S", room[0]), (room[2], "E")])
    return graph


def test_680_is_the_longest_on_the_course_list(course_words):
    graph = word_graph(load_words(course_words))
    result = longest_path(graph, *ENDS, seconds=600)
    check_ladder(graph, result.path, *ENDS)
    assert (len(result.path) - 1, result.upper_bound, result.proved) == (680, 680, True)
    assert ceilings(graph, *ENDS, 1) == [684]


def test_floor_and_ceiling_close_in_on_the_books_list(book, book_proof):
    result, seen = book_proof
    assert (len(result.path) - 1, result.upper_bound) == (2018, 2018)
    assert seen[-1] == result
    assert [each.proved for each in seen] == [False] * (len(seen) - 1) + [True]
    for before, after in pairwise(seen):
        check_ladder(book, after.path, *ENDS)
        assert before != after
        assert len(before.path) <= len(after.path)
        assert before.upper_bound >= after.upper_bound >= 2018


@pytest.mark.exhaustive
@pytest.mark.parametrize("seed", range(3))
def test_the_chapters_rounds_do_not_depend_on_the_solvers_choices(book, seed):
    words = Random(seed).sample(list(book), len(book))
    assert ceilings({word: book[word] for word in words}, *ENDS, 2) == [2021, 2018]


def test_longest_path_against_exhaustive_search(processes):
    for seed in range(120):
        graph, start, end = small_graph(seed)
        result = longest_path(graph, start, end, seconds=inf)
        steps = most_steps(graph, start, end)
        assert result.proved
        if steps is None:
            assert result == Result(None, 0)
        else:
            assert_path(graph, result.path, start, end)
            assert len(result.path) - 1 == result.upper_bound == steps
    assert len(processes) > 10
    assert all(process.poll() is not None for process in processes)


@pytest.mark.parametrize(
    "graphs", [60, pytest.param(300, marks=pytest.mark.exhaustive)]
)
def test_every_round_is_sound_and_the_last_is_exact(graphs):
    lowered = 0
    for seed in range(graphs):
        graph = nx.gnm_random_graph(16, 23, seed=seed)
        part = nx.convert_node_labels_to_integers(
            nx.Graph(block(graph, 0, 1)), ordering="sorted"
        )
        if not part:
            continue
        model = Model([list(part[node]) for node in sorted(part)], 0, 1)
        rounds = [model.solve()]
        while loops := rounds[-1][1][1:]:
            for loop in loops:
                model.forbid(loop)
            rounds.append(model.solve())
        bounds, (path,) = [bound for bound, _ in rounds], rounds[-1][1]
        assert_path(part, path, 0, 1)
        assert bounds == sorted(bounds, reverse=True)
        assert bounds[-1] == len(path) - 1 == most_steps(graph, 0, 1)
        lowered += bounds[0] > bounds[-1]
    assert lowered > graphs / 30


def test_forbidding_a_loop_lowers_the_ceiling():
    found = ceilings(two_rooms(), "S", "E", 5)
    assert (len(found), found[0], found[-1]) == (5, 7, 4)


def test_ceilings_with_nothing_to_solve():
    assert ceilings(two_rooms(), "S", "E", 0) == []
    assert ceilings(two_rooms(), "S", "S", 2) == [0, 0]
    assert ceilings({"a": [], "b": []}, "a", "b", 2) == []


def test_loops_repeated_links_and_mixed_nodes():
    graph = nx.relabel_nodes(two_rooms(), {"a": 1, "b": (2, 3)})
    untidy = {node: [node, *graph[node], *graph[node]] for node in graph}
    result = longest_path(untidy, "S", "E")
    assert_path(graph, result.path, "S", "E")
    assert (result.upper_bound, result.proved) == (4, True)


@pytest.mark.parametrize("seconds", [0, 0.5])
def test_running_out_of_time_leaves_a_sound_answer(book, seconds, processes):
    result = longest_path(book, *ENDS, seconds=seconds)
    check_ladder(book, result.path, *ENDS)
    assert 2018 <= result.upper_bound <= 2025
    assert result.proved == (len(result.path) - 1 == result.upper_bound)
    assert all(process.poll() is not None for process in processes)


def test_the_best_path_is_not_called_proved_without_a_proof():
    result = longest_path(two_rooms(), "S", "E", seconds=0)
    assert (len(result.path) - 1, result.upper_bound, result.proved) == (4, 7, False)


def test_ctrl_c_stops_the_solver_and_leaves_the_best_so_far(processes, monkeypatch):
    silent = [sys.executable, "-c", "import time; time.sleep(600)"]
    monkeypatch.setattr(solver_process, "_COMMAND", silent)
    seen = []

    def progress(result):
        seen.append(result)
        threading.Timer(0.5, _thread.interrupt_main).start()

    with pytest.raises(KeyboardInterrupt):
        longest_path(two_rooms(), "S", "E", progress=progress)
    assert [(len(each.path), each.proved) for each in seen] == [(5, False)]
    assert [process.poll() is None for process in processes] == [False]


def test_the_solver_stops_when_its_parent_has_gone(book, processes):
    with solver_process.Solver(block(book, *ENDS), *ENDS) as solver:
        assert solver.next_report(wait=True).ceiling >= 2018
        (process,) = processes
        process.stdin.close()
        process.stdin = None
        assert process.wait(timeout=30) == 0


def test_a_solver_that_dies_is_reported(monkeypatch):
    broken = [sys.executable, "-c", "import no_such_solver"]
    monkeypatch.setattr(solver_process, "_COMMAND", broken)
    with pytest.raises(RuntimeError, match="solver stopped.*no_such_solver"):
        longest_path(two_rooms(), "S", "E")


@pytest.mark.parametrize("seconds", [-1, nan, "5", None, True])
def test_bad_time_limits_are_named(seconds):
    with pytest.raises((TypeError, ValueError), match="seconds must be"):
        longest_path(two_rooms(), "S", "E", seconds=seconds)


def test_one_way_links_are_refused():
    with pytest.raises(ValueError, match="both ways"):
        longest_path(nx.DiGraph([(0, 1), (1, 2)]), 0, 2)
