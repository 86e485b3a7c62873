"""The button under a verdict replays the very run that the verdict describes."""

import random

import pytest
from printed_exercises import printed
from test_advice import MARKS_LATE
from verdict_buttons import opened

from steppingstones._running.values import text
from steppingstones.exercises import check
from tests.explorers.test_watch import at, layers, marked_line, press, words


def replay_of(name, code):
    return opened(printed()[name].run(code))


@pytest.mark.parametrize(
    ("name", "line", "said"),
    [
        ("steps_from", "distance[other] = steps", "where 2 is wanted"),
        ("one_away", "found.append(other)", "it is not wanted"),
        ("without", "rest[friend].remove(person)", "the caller's own network"),
        ("take_piece", "c = c + 1", "where 1 is wanted"),
    ],
)
def test_one_press_goes_to_the_step_that_wrote_the_wrong_value(name, line, said):
    explorer = replay_of(name, printed()[name].starter)
    assert said in press(explorer, "wrong")
    assert marked_line(explorer).endswith(line)


def test_a_wrong_count_is_traced():
    code = printed()["count_shortest"].solution.replace("+= ways[node]", "+= 2")
    explorer = replay_of("count_shortest", code)
    assert "ends up in the result" in press(explorer, "wrong")
    assert marked_line(explorer).endswith("+= 2")


def test_no_step_is_blamed_for_a_node_that_is_only_missing():
    code = printed()["steps_from"].solution.replace("queue.append(other)", "pass")
    assert "wrong" not in replay_of("steps_from", code).controls


def test_a_line_that_changes_the_result_by_another_name_is_said_to():
    code = """\
def subsets_with_sum(numbers, total):
    found, chosen = [], []
    def go(i):
        if i == len(numbers):
            if sum(chosen) == total:
                found.append(chosen)
            return
        go(i + 1)
        chosen.append(numbers[i])
        go(i + 1)
        chosen.pop()
    go(0)
    return found
"""
    assert "shared with it" in press(replay_of("subsets_with_sum", code), "wrong")


def test_a_distance_that_is_overwritten_is_said_to_be():
    explorer = replay_of("steps_from", MARKS_LATE)
    assert "is now 2, which overwrites 1." in press(explorer, "wrong")


@pytest.mark.parametrize("status", ["", "other.setStatus('seen'); "])
def test_a_node_object_waits_only_while_it_is_in_the_queue(status):
    code = printed()["bfs"].solution.replace("queue.append", f"{status}queue.append")
    explorer = replay_of("bfs", code)
    assert not layers(explorer, explorer.steps[-1])["queue"]
    step = next(s for s in explorer.steps if s.variables.get("queue"))
    assert layers(explorer, step)["queue"]
    at(explorer, explorer._all.index(step))
    assert "in queue" in words(explorer.picture.value)


def test_a_wrong_mark_on_a_node_is_traced_too():
    code = printed()["bfs"].solution.replace("getDistance() + 1", "getDistance() + 2")
    explorer = replay_of("bfs", code)
    assert "keeps this distance" in press(explorer, "wrong")
    assert "setDistance(node" in marked_line(explorer)


def test_a_value_that_only_looks_like_the_result_is_not_blamed():
    explorer = replay_of("nothing_eaten", printed()["nothing_eaten"].starter)
    assert "wrong" not in explorer.controls


@pytest.mark.parametrize("chance", ["random", "random.Random()", "own"])
def test_the_replay_has_the_same_random_draws(chance):
    code = (
        "import random\nown = random.Random()\ndef genRandomDirectedGraph(n, m):\n"
        f"    pick = {chance}.sample\n"
        "    others = lambda a: [b for b in range(n) if b != a or n > 14]\n"
        "    return {a: pick(others(a), m) for a in range(n)}"
    )
    result = printed()["genRandomDirectedGraph"].run(code)
    random.random()
    state = random.getstate()
    assert text(opened(result)._recording.value)[:80] in result.message
    assert random.getstate() == state


def test_the_replay_has_the_same_typing():
    code = printed()["wordLadders"].solution.replace("len(ladder) - 1", "len(ladder)")
    result = printed()["wordLadders"].run(code)
    transcript = opened(result)._recording.printed.splitlines()
    assert transcript[-1].endswith("or q: q") and transcript[-2] in result.message
    assert repr(transcript[0].partition("or q: ")[2]) in result.message


def test_the_replay_starts_from_the_data_of_that_time_and_leaves_todays_alone():
    calls = []

    def diffCt(a, b):
        calls.append(a)
        return sum(x != y for x, y in zip(a, b, strict=True)) + (len(calls) == 5)

    result = check("diffCt", diffCt)
    calls.append("later")
    today, message = list(calls), result.message
    explorer = opened(result)
    assert len(explorer.steps[-1].variables["calls"]) == 5
    assert "note" not in explorer._verdict.rows
    assert (calls, result.message) == (today, message)


def test_a_run_that_cannot_be_repeated_says_so():
    numbers = iter(range(100, 999))
    explorer = opened(check("diffCt", lambda a, b: next(numbers)))
    at(explorer, -1)
    assert "another result than the check" in explorer.picture.value


def test_only_a_function_or_a_class_has_the_button():
    assert check("greedy-by-hand", [2, 6, 39])._stepper is None
    assert check("diffCt", lambda a, b: ...)._stepper is not None
    assert printed()["diffCt"].run(printed()["diffCt"].starter)._stepper is None
