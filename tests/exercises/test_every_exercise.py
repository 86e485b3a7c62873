"""Each exercise, as printed, against its solution and the answers in answers/.

Those answers are optional.
Each is whole `code`, or an `edit` [old, new] of the printed solution.
Its message must hold each phrase in `says`, and none in `never`.
"""

import re
from collections import Counter
from itertools import pairwise

import pytest
from printed_exercises import ANSWERS, code_of, printed

from steppingstones._exercises.registry import EXERCISES
from steppingstones._support.files import root
from tests.contents import CHAPTERS

each_exercise = pytest.mark.parametrize("name", EXERCISES)


def each_answer(kind):
    cases = [
        pytest.param(name, answer, id=f"{name}-{number}")
        for name, answers in ANSWERS.items()
        for number, answer in enumerate(answers.get(kind, []), 1)
    ]
    return pytest.mark.parametrize(("name", "answer"), cases)


@each_exercise
def test_the_printed_solution_passes(name):
    result = printed()[name].run(printed()[name].solution)
    assert result.passed and not result._shortcut, result.message


@each_exercise
def test_only_an_empty_starter_is_not_attempted_yet(name):
    exercise = printed()[name]
    result = exercise.run(exercise.starter)
    assert not result.passed
    assert ("not attempted yet" in result.message) != exercise.starts_with_code
    assert ("  call  " in result.message) == exercise.starts_with_code


def test_the_lines_that_8_3_asks_for_leave_its_failing_case_in_view():
    exercise = printed()["without"]
    (lines,) = re.findall(r"```python\n(.*?)```", exercise.task, re.DOTALL)
    message = exercise.run(f"{exercise.starter}\n{lines}").message
    assert "it changed its arguments" in message


@pytest.mark.slow
@each_answer("wrong")
def test_a_wrong_answer_is_told_why(name, answer):
    result = printed()[name].run(code_of(name, answer))
    assert not result.passed
    message = " ".join(result.message.split())
    for phrase in answer["says"]:
        assert phrase in message
    for phrase in answer.get("never", []):
        assert phrase not in message


@pytest.mark.slow
@each_answer("right")
def test_another_right_answer_passes(name, answer):
    result = printed()[name].run(code_of(name, answer))
    assert result.passed, result.message
    assert bool(result._shortcut) == answer.get("shortcut", False)
    for phrase in answer.get("says", []):
        assert phrase in result.message


@pytest.mark.parametrize("name", [n for n in ANSWERS if "wrong" in ANSWERS[n]])
def test_a_list_of_wrong_answers_has_two_to_try(name):
    assert len(ANSWERS[name]["wrong"]) >= 2
    assert all(answer["says"] for answer in ANSWERS[name]["wrong"])


def test_every_judge_has_its_exercise_in_the_book():
    judges = root().glob("book/kit/steppingstones/_exercises/judges/*/*.py")
    assert sorted(printed()) == sorted(EXERCISES)
    assert len(list(judges)) == len(EXERCISES)


def test_each_chapter_runs_from_easy_to_hard_in_mixed_kinds():
    for chapter in range(1, len(CHAPTERS) + 1):
        tasks = [e.task for e in printed().values() if e.chapter == chapter]
        assert len(tasks) >= 6
        levels, kinds = [], Counter()
        for number, task in enumerate(tasks, 1):
            heading = rf"### Exercise {chapter}\.{number}: .+\n\n\*(\w+) · (.+)\*"
            level, kind = re.match(heading, task).groups()
            levels.append(["Easy", "Medium", "Hard"].index(level))
            kinds[kind] += 1
        # The exercises of the kinds that exams set may start again from easy.
        assert sum(after < before for before, after in pairwise(levels)) <= 1
        assert set(levels) == {0, 1, 2}
        assert len(kinds) >= 4


@each_exercise
def test_hints_open_one_at_a_time_and_the_solution_is_folded(name):
    exercise = printed()[name]
    tags = re.findall(r"</?details>", exercise.hints)
    assert len(tags) >= 4
    assert tags == sorted(tags, reverse=True)
    assert exercise.worked.startswith("<details>")
