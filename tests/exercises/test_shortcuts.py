"""An answer that has the library do its work passes, and is told what that is worth."""

import pytest
from printed_exercises import printed

from steppingstones import coursework, search
from steppingstones._exercises.registry import EXERCISES
from steppingstones._exercises.shortcuts import library_function
from steppingstones.exercises import check

STEPS = "def steps_from(graph, start):\n    return {}(graph, start).distance"
LIBRARY = "from steppingstones import egyptian, search, weighted\n"


def run(name, code):
    return printed()[name].run(f"{LIBRARY}{code}")


@pytest.mark.parametrize("name", EXERCISES)
def test_every_exercise_names_real_functions(name):
    for shortcut in EXERCISES[name].shortcuts:
        assert library_function(shortcut).__name__ == shortcut.rpartition(".")[2]


def test_each_assignments_function_is_a_shortcut_to_its_own_exercise():
    names = [name for name in coursework.__all__ if name in EXERCISES]
    assert len(names) == 12
    for name in names:
        assert any(
            s.startswith(f"coursework.{name}") for s in EXERCISES[name].shortcuts
        )


@pytest.mark.parametrize(
    ("name", "code", "named"),
    [
        ("steps_from", STEPS.format("search.bfs"), "search.bfs"),
        ("steps_from", f"go = [search.bfs]\n{STEPS.format('go[0]')}", "search.bfs"),
        ("steps_from", STEPS.format("getattr(search, 'b' + 'fs')"), "search.bfs"),
        ("diffCt", "from steppingstones.coursework import *", "coursework.diffCt"),
        (
            "Node",
            "import steppingstones.coursework as c\nclass Node(c.Node): pass",
            "coursework.Node.setDistance",
        ),
        ("greedy-by-hand", "answer = egyptian.greedy(9, 13)", "egyptian.greedy"),
        (
            "greedy-by-hand",
            "from steppingstones.egyptian import greedy as g\n"
            "def work(): return g(9, 13)\nanswer = []\nanswer.extend(work())",
            "egyptian.greedy",
        ),
    ],
)
def test_the_remark_names_the_function(name, code, named):
    result = run(name, code)
    assert result.passed and result._shortcut == named
    assert f"relies on the library's {named}," in result.message
    assert "earns nothing" in result._repr_html_()


def test_a_failing_answer_is_told_too():
    result = run("steps_from", STEPS.format("search.bfs").replace("distance", "parent"))
    assert not result.passed and "earns nothing" in result.message


@pytest.mark.parametrize(
    ("name", "extra"),
    [
        ("greedy-by-hand", "print(answer == egyptian.greedy(9, 13))"),
        (
            "steps_from",
            "assert steps_from({1: []}, 1) == search.bfs({1: []}, 1).distance",
        ),
        ("steps_from", "def bfs(): ...\ndef unused(): search.bfs({}, 1)  # search.bfs"),
    ],
)
def test_comparing_with_the_library_costs_nothing(name, extra):
    result = run(name, f"{printed()[name].solution}\n{extra}")
    assert result.passed and "library" not in result.message


def test_the_library_is_as_it_was_after_an_interrupted_check():
    def interrupted(graph, start):
        raise KeyboardInterrupt

    before = search.bfs.__code__, search.bfs.__kwdefaults__
    with pytest.raises(KeyboardInterrupt):
        check("steps_from", interrupted)
    assert (search.bfs.__code__, search.bfs.__kwdefaults__) == before
