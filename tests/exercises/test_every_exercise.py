"""Each exercise, as printed, against its solution and the answers in answers/.

Those answers are optional.
Each is whole `code`, or an `edit` [old, new] of the printed solution.
Its message must hold each phrase in `says`, and none in `never`.
One that runs out of time has `slow = true`, and is given less time to wait for.

Each answer is judged once, and that verdict's buttons are pressed in the same test.
"""

import gc
import re
from collections import Counter
from itertools import pairwise
from math import inf, isnan

import pytest
from printed_exercises import ANSWERS, code_of, printed
from verdict_buttons import measured, opened

from steppingstones._exercises import replaying, student
from steppingstones._exercises.registry import EXERCISES
from steppingstones._growth import curves
from steppingstones._support.files import root
from tests.contents import CHAPTERS
from tests.explorers.test_watch import at, press, words

each_exercise = pytest.mark.parametrize("name", EXERCISES)


def each_answer(kind):
    cases = [
        pytest.param(name, answer, id=f"{name}-{number}")
        for name, answers in ANSWERS.items()
        for number, answer in enumerate(answers.get(kind, []), 1)
    ]
    return pytest.mark.parametrize(("name", "answer"), cases)


@pytest.fixture(autouse=True)
def small_sizes(monkeypatch):
    monkeypatch.setattr(curves, "SIZES", curves.SIZES[:3])


@pytest.fixture
def result(name, answer, monkeypatch):
    """The verdict on one of the listed answers."""
    if answer.get("slow"):
        monkeypatch.setattr(student, "SECONDS", 0.3)
        gc.disable()  # A collection could use up so short a time.
    monkeypatch.setattr(replaying, "SECONDS", student.SECONDS)
    yield printed()[name].run(code_of(name, answer))
    gc.enable()


@pytest.mark.slow
@each_exercise
def test_the_printed_solution_passes_and_can_be_replayed_and_measured(name):
    result = printed()[name].run(printed()[name].solution)
    assert result.passed and not result._shortcut, result.message
    if EXERCISES[name].asks_for_code:
        explorer = opened(result)
        assert explorer.steps and "wrong" not in explorer.controls
        assert not explorer._recording.error and at(explorer, -1)
    if EXERCISES[name].sizes:
        assert measured(result).exponent < inf


@each_exercise
def test_only_an_empty_starter_is_not_attempted_yet(name):
    exercise = printed()[name]
    result = exercise.run(exercise.starter)
    assert not result.passed
    assert ("not attempted yet" in result.message) != exercise.starts_with_code
    assert ("  call  " in result.message) == exercise.starts_with_code


def test_the_lines_that_a_task_asks_for_leave_its_failing_case_in_view():
    exercise = printed()["without"]
    (lines,) = re.findall(r"```python\n(.*?)```", exercise.task, re.DOTALL)
    message = exercise.run(f"{exercise.starter}\n{lines}").message
    assert "it changed its arguments" in message


@pytest.mark.slow
@each_answer("wrong")
def test_a_wrong_answer_is_told_why_and_replayed(name, answer, result):
    assert not result.passed
    message = " ".join(result.message.split())
    assert answer["says"]
    for phrase in answer["says"]:
        assert phrase in message
    for phrase in answer.get("never", []):
        assert phrase not in message
    if EXERCISES[name].asks_for_code and "needs the function itself" not in message:
        assert_the_replay_ends_as_the_check_did(result)


def assert_the_replay_ends_as_the_check_did(result):
    explorer = opened(result)
    recording, verdict = explorer._recording, explorer._verdict
    assert verdict or "division" in result.message
    rows = verdict.rows if verdict else {}
    assert "note" not in rows, "the replay gave another result"
    if "raised" in rows:
        assert recording.error.split(":")[0] == rows["raised"].split(":")[0]
    assert recording.unfinished or "stopped" not in rows
    if not explorer.steps:
        assert "No line of Python ran" in explorer.status.value
        return
    last = explorer.controls["step"].max
    for step in [*range(0, last, max(1, last // 6)), last]:
        assert at(explorer, step)
    for value in rows.values():
        assert " ".join(value.split()) in words(explorer.picture.value)
    if "wrong" in explorer.controls:
        press(explorer, "wrong")
        assert "data-changed" in explorer.picture.value


@pytest.mark.slow
@each_answer("right")
def test_another_right_answer_passes_and_can_be_measured(name, answer, result):
    assert result.passed, result.message
    assert bool(result._shortcut) == answer.get("shortcut", False)
    for phrase in answer.get("says", []):
        assert phrase in result.message
    # Some answers to shouldHaveEdge pass for five letters only, and are told so.
    if EXERCISES[name].sizes and name != "shouldHaveEdge":
        found = measured(result)
        assert found.exponent is None or not isnan(found.exponent), found.status.value


def test_every_judge_has_its_exercise_in_the_book():
    judges = root().glob("book/kit/steppingstones/_exercises/judges/*/*.py")
    assert sorted(printed()) == sorted(EXERCISES)
    assert len(list(judges)) == len(EXERCISES)


def test_each_chapter_runs_from_easy_to_hard_in_mixed_kinds():
    for chapter in range(1, len(CHAPTERS) + 1):
        tasks = [e.task for e in printed().values() if e.chapter == chapter]
        assert len(tasks) >= 6
        levels, kinds = [], Counter()
        for task in tasks:
            heading = r"### .+\n\n\*(\w+) · (.+)\*"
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
