"""A passed exercise whose input has a size offers to measure the answer."""

from printed_exercises import printed
from verdict_buttons import GROWTH, measured


def offers(result):
    return {each.description: each for each in result._stepper().children}


def test_only_a_pass_offers_it():
    exercise = printed()["steps_from"]
    assert GROWTH in offers(exercise.run(exercise.solution))
    assert GROWTH not in offers(exercise.run(exercise.starter))


def test_a_pass_that_is_quadratic_is_told_so():
    solution = printed()["steps_from"].solution
    slow = solution.replace("deque([start])", "[start]").replace("popleft()", "pop(0)")
    assert measured(printed()["steps_from"].run(solution)).exponent < 1.1
    assert "pop(0)" in measured(printed()["steps_from"].run(slow)).hot_line
