"""True or false: each claim and each counterexample, against networkx."""

from itertools import combinations
from random import Random

import networkx as nx
import pytest
from printed_exercises import printed

from steppingstones import explorers
from steppingstones.exercises import check


def solution(name):
    space = {}
    exec(printed()[name].solution, space)
    return space["answer"]


def of_bfs(peer):
    tree = nx.bfs_tree(peer, "A").to_undirected()
    depth = nx.shortest_path_length(tree, "A")
    assert depth == nx.shortest_path_length(peer, "A")
    assert all(abs(depth[a] - depth[b]) < 2 for a, b in peer.edges)
    return dict(nx.shortest_path_length(tree)) != dict(nx.shortest_path_length(peer))


def of_dfs(peer):
    deep, wide = nx.dfs_tree(peer, "A"), nx.bfs_tree(peer, "A")
    assert deep.size() == wide.size()
    assert nx.dag_longest_path_length(deep) >= nx.dag_longest_path_length(wide)
    preorder = list(nx.dfs_preorder_nodes(peer, "A"))
    return list(nx.dfs_postorder_nodes(peer, "A")) != preorder[::-1]


def of_weights(peer):
    def shortest(change):
        paths = nx.all_shortest_paths(
            peer, "S", "T", lambda a, b, e: change(e["weight"])
        )
        return set(map(tuple, paths))

    before = shortest(lambda w: w)
    assert before == shortest(lambda w: 2 * w)
    return len(before) > 1 or not before <= shortest(lambda w: w + 1)


def of_orders(peer):
    shrunk, finished = nx.condensation(peer), list(nx.dfs_postorder_nodes(peer))
    home = shrunk.graph["mapping"]
    assert shrunk.in_degree(home[finished[-1]]) == 0
    preorder = list(nx.dfs_preorder_nodes(peer))
    backwards = any(preorder.index(a) > preorder.index(b) for a, b in peer.edges)
    acyclic = nx.is_directed_acyclic_graph(peer)
    return shrunk.out_degree(home[finished[0]]) > 0 or (acyclic and backwards)


def of_trees(peer):
    if nx.is_tree(peer):
        return False
    tree = nx.minimum_spanning_tree(peer)
    for a in peer:
        assert tree.has_edge(a, min(peer[a], key=lambda b, a=a: peer[a][b]["weight"]))
    return tree.has_edge(*max(peer.edges(data="weight"), key=lambda e: e[2])[:2])


REFUTES = {
    "bfs-claims": of_bfs,
    "dfs-claims": of_dfs,
    "weight-claims": of_weights,
    "order-claims": of_orders,
    "tree-claims": of_trees,
}


def test_every_exercise_of_this_kind_is_here():
    assert set(REFUTES) == {name for name in printed() if name.endswith("-claims")}


@pytest.mark.parametrize("name", REFUTES)
@pytest.mark.parametrize(
    "seeds", [100, pytest.param(1000, marks=pytest.mark.exhaustive)]
)
def test_exactly_the_real_counterexamples_pass(name, seeds):
    outcomes, answer = set(), solution(name)
    for seed in range(seeds):
        chance = Random(seed)
        peer = nx.DiGraph() if name == "order-claims" else nx.Graph()
        peer.add_nodes_from(nodes := "ASTBC"[: chance.randint(3, 5)])
        weights = chance.sample(range(1, 11), 10)
        for pair in combinations(nodes, 2):
            if chance.random() < 0.6:
                peer.add_edge(*chance.sample(pair, 2), weight=weights.pop())
        graph = {a: {b: peer[a][b]["weight"] for b in peer[a]} for a in peer}
        fit = peer.is_directed() or nx.is_connected(peer)
        refutes = fit and REFUTES[name](peer)
        assert check(name, answer | {"counterexample": graph}).passed == refutes, graph
        outcomes.add(refutes)
    assert outcomes == {True, False}


@pytest.mark.parametrize("name", REFUTES)
def test_each_claim_counts_and_a_drawing_will_do(name):
    answer = solution(name)
    drawing = explorers.sketch(answer["counterexample"])
    assert check(name, answer | {"counterexample": drawing}).passed
    for key in answer.keys() - {"counterexample"}:
        assert key in check(name, answer | {key: not answer[key]}).message


@pytest.mark.parametrize("name", REFUTES)
@pytest.mark.parametrize(
    "given", [{}, 5, {"A": 1}, {"A": ["S"], "S": ["A", "T"], "T": ["S"]}]
)
def test_something_that_is_no_counterexample_gets_a_verdict(name, given):
    assert "Not yet" in check(name, solution(name) | {"counterexample": given}).message
