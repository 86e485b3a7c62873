"""The one judge of teachers' own exercises."""

import json
from collections import Counter, deque
from fractions import Fraction
from math import inf, nan

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from steppingstones import exercises
from steppingstones._exercises.listed import CHECKS
from steppingstones._exercises.plain import agree, pack, unpack
from steppingstones._exercises.registry import EXERCISES

KEYS = st.recursive(
    st.none() | st.integers() | st.floats(allow_nan=False) | st.text() | st.fractions(),
    lambda inner: st.tuples(inner, inner) | st.frozensets(inner),
    max_leaves=4,
)
DATA = st.recursive(
    KEYS | st.booleans() | st.sets(KEYS),
    lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner),
    max_leaves=6,
)


@pytest.mark.slow
@settings(max_examples=40)
@given(DATA, st.integers(0, 2))
def test_plain_data_survives_json(value, any_order):
    packed = json.loads(json.dumps(pack(value)))
    assert unpack(packed) == value and type(unpack(packed)) is type(value)
    assert agree(pack(value), packed, any_order)


@pytest.fixture
def check(tmp_path, monkeypatch):
    """Judge a function against one wanted result, from a file beside the notebook."""
    monkeypatch.chdir(tmp_path)

    def judge(function, wanted, any_order=0):
        case = [pack(([1, 2],)), pack(wanted)]
        about = {"cases": [case], "any_order": any_order, "shortcuts": ["search.bfs"]}
        (tmp_path / CHECKS).write_text(json.dumps({"mine": about}))
        return exercises.check("mine", function)

    vars(EXERCISES).pop("_in_the_course", None)
    yield judge
    vars(EXERCISES).pop("_in_the_course", None)


@pytest.mark.parametrize(
    "got, wanted, any_order",
    [
        (None, None, 0),
        (0.1 + 0.2, 0.3, 0),
        (Fraction(1, 3), 1 / 3, 0),
        ([inf, nan, 2.0], [inf, nan, 2], 0),
        (deque([[1, 2]]), ((1, 2),), 0),
        (frozenset({(1, "a"), None}), {None, (1, "a")}, 0),
        (Counter("baa"), {"a": 2, "b": 1}, 0),
        ({2, 1}, [1, 2], 1),
        ([[0.1 + 0.2, 1], [0.3, 2]], [[0.3, 2], [0.3, 1]], 1),
        ({"A": ["C", "B"]}, {"A": ["B", "C"]}, 1),
        ([[3], [2, 1]], [[1, 2], [3]], 2),
    ],
)
def test_a_result_that_is_as_good_passes(check, got, wanted, any_order):
    assert check(lambda items: got, wanted, any_order).passed


ENDLESS = []
ENDLESS.append(ENDLESS)


@pytest.mark.parametrize(
    "got, wanted, any_order, said",
    [
        (0.3001, 0.3, 0, "that is not the answer"),
        (10**400, 0.3, 0, "that is not the answer"),
        (1e20, 10**20 + 1, 0, "that is not the answer"),
        (0, None, 0, "that is not the answer"),
        (None, 0, 0, "nothing was returned"),
        (1, True, 0, "it must be True or False"),
        ("12", ["1", "2"], 1, "it must be a list"),
        ([1, 2], {1, 2}, 0, "it must be a set"),
        ({1, 2}, [1, 2], 0, "it must be a list"),
        ([2, 1], [1, 2], 0, "the order is wrong"),
        ([[2, 1]], [[1, 2]], 1, "the order is wrong"),
        ([1, 1, 2], [1, 2, 2], 1, "[1, 2, 2], in any order"),
        ({"A": 1, "B": 2}, {"A": 2, "B": 1}, 2, "that is not the answer"),
        (object(), 1, 0, "the wrong kind of value"),
        (ENDLESS, [], 0, "nested too deeply"),
    ],
)
def test_a_wrong_result_is_shown_with_its_call(check, got, wanted, any_order, said):
    result = check(lambda items: got, wanted, any_order)
    assert not result.passed
    assert said in result.message and "mine([1, 2])" in result.message


def test_it_has_the_books_own_manners(check):
    def starter(items): ...

    assert "not attempted yet" in check(starter, 2).message
    assert "changed its arguments" in check(lambda items: items.pop(), 2).message
    assert EXERCISES["mine"].shortcuts == ("search.bfs",)
