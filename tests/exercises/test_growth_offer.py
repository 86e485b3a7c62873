"""A passed exercise whose input has a size offers to measure the answer."""

from math import inf, isnan

import pytest
from printed_exercises import ANSWERS, code_of, printed

from steppingstones._exercises.registry import EXERCISES
from steppingstones._growth import curves

SIZED = [name for name in printed() if EXERCISES[name].sizes]
LABEL = "How does my code grow?"


def offers(result):
    return {each.description: each for each in result._stepper().children}


def measured(name, code):
    box = printed()[name].run(code)._stepper()
    (offer,) = (each for each in box.children if each.description == LABEL)
    offer.click()
    return box.explorer


def test_only_a_pass_offers_it():
    exercise = printed()["steps_from"]
    assert LABEL in offers(exercise.run(exercise.solution))
    assert LABEL not in offers(exercise.run(exercise.starter))


def test_a_pass_that_is_quadratic_is_told_so():
    solution = printed()["steps_from"].solution
    slow = solution.replace("deque([start])", "[start]").replace("popleft()", "pop(0)")
    assert measured("steps_from", solution).exponent < 1.1
    assert "pop(0)" in measured("steps_from", slow).hot_line


@pytest.mark.slow
@pytest.mark.parametrize("name", SIZED)
def test_the_inputs_suit_every_right_answer(name, monkeypatch):
    monkeypatch.setattr(curves, "SIZES", curves.SIZES[:3])
    others = [code_of(name, each) for each in ANSWERS.get(name, {}).get("right", [])]
    assert measured(name, printed()[name].solution).exponent < inf
    if name == "shouldHaveEdge":  # Some pass for five letters only, and are told so.
        others = []
    for code in others:
        found = measured(name, code)
        assert not isnan(found.exponent), found.status.value
