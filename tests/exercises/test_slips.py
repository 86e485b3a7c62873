"""Make each slip that any answer can make, in every worked solution."""

from functools import cache
from math import inf
from random import SystemRandom

import pytest
from printed_exercises import printed

from steppingstones.exercises import check

LEFT_OVER = "left over from an earlier call"
FUNCTIONS = [n for n, each in printed().items() if f"def {n}(" in each.solution]
# These give their results in other ways: on the nodes, in print, or as an object.
RETURNING = [n for n in FUNCTIONS if n not in ("bfs", "wordLadders", "buildWordGraph")]


@cache
def solution(name):
    exec(printed()[name].solution, space := {})
    return space[name]


def headline(name, change):
    """The verdict on the solution with `change` made to each result."""
    right, changed = solution(name), []

    def answer(*args, **named):
        result = right(*args, **named)
        spoilt = change(result)
        changed.append(spoilt is not result)
        return spoilt

    said = check(name, answer).message.partition("\n")[0]
    return said, any(changed)


@pytest.mark.parametrize("name", RETURNING)
def test_printing_in_place_of_returning(name):
    said, _ = headline(name, print)
    assert "printing in place of returning" in said


@pytest.mark.parametrize("name", RETURNING)
def test_a_result_left_from_an_earlier_call(name):
    right, kept = solution(name), []

    def answer(*args, **named):
        kept.append(right(*args, **named))
        return kept[0]

    assert LEFT_OVER in check(name, answer).message
    # By now the list was filled before the check began, as by a call in the cell.
    kept[:] = ["stale"]
    assert LEFT_OVER in check(name, answer).message


@pytest.mark.parametrize("name", ["bfs", "wordLadders", "buildWordGraph"])
def test_an_argument_left_from_an_earlier_call(name):
    right, kept = solution(name), []

    def answer(*args):
        kept.append(args)
        return right(*kept[0])

    assert LEFT_OVER in check(name, answer).message


@pytest.mark.parametrize(
    "sign",
    [
        inf,
        *(pytest.param(s, marks=pytest.mark.exhaustive) for s in (-1, False, [], "no")),
    ],
    ids=repr,
)
@pytest.mark.parametrize(
    "name", [name for name in RETURNING if "`None`" in printed()[name].task]
)
def test_another_value_for_none(name, sign):
    said, changed = headline(name, lambda result: sign if result is None else result)
    assert not changed or "another value in place of None" in said


def test_none_for_another_value():
    said, _ = headline("count_shortest", lambda ways: ways or None)
    assert "another value in place of 0" in said
    said, _ = headline("is_ladder", lambda verdict: verdict or None)
    assert "another value in place of False" in said


def another_container(result):
    """The same items as a dictionary's keys, or lists in place of sets."""
    if isinstance(result, list | tuple):
        items = [tuple(item) if type(item) in (list, set) else item for item in result]
        keys = dict.fromkeys(items)
        return keys if len(keys) == len(items) else result
    if isinstance(result, dict) and set(map(type, result.values())) == {set}:
        return {key: list(value) for key, value in result.items()}
    return result


A_FEW = {"q1", "kruskal", "course_order", "make_friends", "one_away"}
# Their results have no order, so any container will do.
ANY_CONTAINER = {"one_away", "find_ladders", "stranded", "without", "mostPopular"}
ANY_CONTAINER |= {
    "book_talks",
    "fool_shortest",
    "share_rooms",
    "join_up",
    "phone_circles",
}


@pytest.mark.parametrize(
    "name",
    [
        n if n in A_FEW else pytest.param(n, marks=pytest.mark.exhaustive)
        for n in RETURNING
    ],
)
def test_another_container(name):
    said, changed = headline(name, another_container)
    is_wrong = changed and name not in ANY_CONTAINER
    assert ("the right items in the wrong container" if is_wrong else "Correct") in said


def test_a_dictionarys_values_are_read_as_a_list():
    said, _ = headline("island_sizes", lambda sizes: dict(enumerate(sizes)).values())
    assert "Correct" in said


def test_a_global_count_that_the_cell_has_already_raised_is_a_leftover():
    code = """
total = 0
def count_triangles(network):
    global total
    total += sum(len(network[a] & network[b]) for a in network for b in network[a])
    return total // 6
count_triangles({0: {1, 2}, 1: {0, 2}, 2: {0, 1}})
"""
    assert LEFT_OVER in printed()["count_triangles"].run(code).message


def test_luck_is_not_taken_for_a_leftover():
    def careless(n, m):
        graph = solution("genRandomDirectedGraph")(n, m)
        return graph if SystemRandom().random() < 0.9 else {}

    for _ in range(3):
        assert "the wrong nodes" in check("genRandomDirectedGraph", careless).message


def test_a_wrong_constant_is_not_taken_for_a_leftover():
    skipped = ["B"]

    def steps_from(graph, start):
        found = solution("steps_from")(graph, start)
        return {node: found[node] for node in found if node not in skipped}

    assert "'B' is missing" in check("steps_from", steps_from).message
    assert skipped == ["B"]


def test_a_harmless_tally_is_not_blamed_and_a_trace_is_not_the_answer():
    calls = []

    def diffCt(a, b):
        calls.append(a)
        print("starting from", 0)
        return solution("diffCt")(a, b) * 2 or None

    assert "nothing was returned" in check("diffCt", diffCt).message


def drawn(name, old, new):
    assert old in printed()[name].solution
    result = printed()[name].run(printed()[name].solution.replace(old, new))
    return result._repr_html_()


def test_a_graph_is_drawn_with_its_wrong_part_marked():
    html = drawn("steps_from", "distance[node] + 1", "len(distance)")
    assert "<svg" in html and "where it goes wrong: C." in html
    html = drawn("kruskal", "sorted(edges)", "edges")
    assert "<svg" in html and "those of your answer" in html
    backwards = check("course_order", lambda graph: list(graph))._repr_html_()
    assert "where it goes wrong: B → A." in backwards
    assert "<svg" not in drawn("diffCt", "count = 0", "count = 1")
