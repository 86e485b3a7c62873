"""A graph judge tries each kind of node that its task allows, and no other."""

import pytest
from printed_exercises import printed
from second_opinions import FEWER_KINDS, node_names

from steppingstones._exercises.names import NUMBERS, TOWNS, with_other_names
from steppingstones.exercises import check

FUNCTIONS = [n for n, exercise in printed().items() if f"def {n}(" in exercise.solution]


def solution_of(name):
    space = {}
    exec(printed()[name].solution, space)
    return space[name]


@pytest.mark.slow
@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_graph_judge_tries_the_nodes_that_its_task_allows(name):
    solution, nodes = solution_of(name), set()

    def spy(*args, **named):
        if type(args[0]) is dict or name == "to_graph":
            nodes.update(args[0])
        return solution(*args, **named)

    assert check(name, spy).passed
    if nodes:
        for pool in node_names(name):
            assert nodes >= set(pool[:2])
    if name in FEWER_KINDS:
        assert len(set(map(type, nodes))) == 1


def test_weights_and_limits_are_not_renamed_but_a_stranger_is():
    case = {"A": {"B": 0}, "B": {}}, ["B", "Z"], 2
    _, (graph, path, limit) = with_other_names([case], [NUMBERS])
    a, b = graph
    assert (graph, limit) == ({a: {b: 0}, b: {}}, 2)
    assert path[0] == b and path[1] not in graph and path[1] in NUMBERS


def test_an_answer_that_fails_only_on_other_names_is_told_so():
    exercise = printed()["join_up"]
    taken_apart = exercise.solution.replace("joined.add(", "joined.update(")
    assert "nodes had other names" in exercise.run(taken_apart).message
    plainly_wrong = exercise.solution.replace("graph[node][other], node", "0, node")
    assert "other names" not in exercise.run(plainly_wrong).message


@pytest.mark.parametrize("stray", [TOWNS[0], (0, [1]), 1.5, None])
def test_a_result_with_mixed_kinds_of_node_gets_a_verdict(stray):
    assert not check("stranded", lambda graph, target: [0, stray]).passed
    assert not check("course_order", lambda graph: [0, stray]).passed
    assert not check("phone_circles", lambda graph: [[0, stray]]).passed
