"""The exercises that ask for a graph on which some printed code goes wrong."""

import ast
import inspect
import re
from itertools import combinations, permutations
from random import Random

import networkx as nx
import pytest
from printed_exercises import printed

from steppingstones import explorers
from steppingstones._exercises.registry import EXERCISES
from steppingstones.exercises import check

NAMES = [name for name in printed() if "that breaks it" in printed()[name].task]


def code_in_task(name):
    (source,) = re.findall(r"```python\n(.*?)```", printed()[name].task, re.DOTALL)
    return source, ast.parse(source).body[0]


def wrong_distances(code, graph, peer):
    return code(graph, "A") != nx.shortest_path_length(peer, "A")


def not_longest(code, graph, peer):
    paths = nx.all_simple_paths(peer, "S", "E")
    return len(code(graph, "S", "E")) != max(map(len, paths), default=0)


def wrong_about_cycles(code, graph, peer):
    reached = peer.subgraph({"A", *nx.descendants(peer, "A")})
    return code(graph, "A") == nx.is_directed_acyclic_graph(reached)


def wrong_verdict(code, graph, peer):
    return code(graph, 0) != all(nx.has_path(peer, node, 0) for node in peer)


@pytest.mark.parametrize(
    ("name", "nodes", "kind", "fails"),
    [
        ("break-late-marking", "ABCDE", nx.Graph, wrong_distances),
        ("break-longest", "SABCE", nx.Graph, not_longest),
        ("break-all-reach", range(3), nx.DiGraph, wrong_verdict),
        ("break-has-cycle", "ABC", nx.DiGraph, wrong_about_cycles),
    ],
)
@pytest.mark.parametrize(
    "most", [100, pytest.param(1024, marks=pytest.mark.exhaustive)]
)
def test_of_small_graphs_just_the_counterexamples_pass(name, nodes, kind, fails, most):
    source, function = code_in_task(name)
    exec(source, space := {})
    pairs = list((combinations if kind is nx.Graph else permutations)(nodes, 2))
    verdicts = set()
    every = [some for n in range(len(pairs) + 1) for some in combinations(pairs, n)]
    for links in Random(0).sample(every, min(most, len(every))):
        peer = nx.empty_graph(nodes, kind)
        peer.add_edges_from(links)
        graph = nx.to_dict_of_lists(peer)
        verdicts.add(passed := check(name, graph).passed)
        assert passed == fails(space[function.name], graph, peer), graph
    assert verdicts == {False, True}


@pytest.mark.parametrize("name", NAMES)
def test_the_judge_runs_and_replays_the_printed_code(name):
    source, function = code_in_task(name)
    judged = inspect.getsource(getattr(EXERCISES.module(name), function.name))
    assert judged.split("\n")[1:] == source.split("\n")[1:]
    exec(printed()[name].solution, space := {})
    result = check(name, explorers.sketch(space["attempt"]))
    stepper = result._stepper()
    stepper.button.click()
    assert result.passed and stepper.explorer.steps[-1].source.strip() in source
    assert stepper.explorer.steps[0].variables["graph"] == space["attempt"]
    assert stepper.explorer.picture.value.count("data-node") >= len(space["attempt"])


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("ABC", "that is not a graph"),
        ({"B": []}, "a node named 'A'"),
        ({"A": ["B"]}, "must go both ways"),
        ({"A": 3}, "not meant for that graph"),
        ({"A": ["B"], "B": ["A"]}, "gets this graph right"),
    ],
)
def test_what_is_no_counterexample_is_told_why(answer, words):
    assert words in check("break-late-marking", answer).message
