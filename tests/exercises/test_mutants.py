"""Judge the judges: a mutant of a printed solution passes only if it is right."""

import copy
import difflib
import random
from ast import parse, unparse
from pathlib import Path

import pytest
from mutants import DEEP_SEARCHES, counted, mutants, wrong_algorithms
from printed_exercises import printed
from second_opinions import AS_ASSIGNED, GIST, INPUTS, is_path, node_names

from steppingstones import ladders, longest, wordlist
from steppingstones._exercises import sitting as sitting_module
from steppingstones._exercises.causes import Inquiry
from steppingstones._exercises.names import with_other_names
from steppingstones._exercises.registry import EXERCISES
from steppingstones._running.deadline import Overdue, on_the_clock
from steppingstones.exercises import check

pytestmark = pytest.mark.slow
CODED = [name for name, exercise in printed().items() if exercise.defines(name)]
# These have many right answers, and tests of their own.
OPEN = ["long-ladder", *(name for name in printed() if name.startswith("break-"))]
OPEN += [name for name in printed() if name.endswith("-claims")]
BY_HAND = [name for name in printed() if name not in {*CODED, *OPEN}]
TRIALS = 150


class Clock:
    """A deadline that is counted in steps, so that a busy machine changes nothing."""

    def __init__(self):
        self.allowed = self.left = 200_000
        self.most_used = 0

    def tick(self):
        self.left -= 1
        if self.left < 0:
            raise Overdue

    def on_the_clock(self, seconds, action):
        self.left = self.allowed
        # The real deadline stays behind it, for a mutant whose steps grow ever longer.
        value = on_the_clock(seconds, action)
        self.most_used = max(self.most_used, self.allowed - self.left)
        return value

    def load(self, source, name):
        # A mutant that opened the number 3 would close one of pytest's own files.
        space = {"tick": self.tick, "open": lambda name: Path(name).open()}  # noqa: SIM115
        space |= DEEP_SEARCHES
        exec(counted(source), space)
        return space[name]


def opinion(name, table, own):
    """The function called `own` in the judge's file, or else the one in the table."""
    return getattr(EXERCISES.module(name), own, table.get(name))


def gists(name, function, cases, clock):
    """What the function makes of each case, and what it leaves of the arguments."""
    gist = opinion(name, GIST, "gist") or (lambda function, *args: function(*args))
    for case in cases:
        args, clock.left = copy.deepcopy(case), 200_000
        try:
            yield gist(function, *args), args[:4]
        except (Exception, Overdue) as error:
            yield error


def slip(source, mutant):
    lines = difflib.ndiff(unparse(parse(source)).splitlines(), mutant.splitlines())
    return " ".join(" ".join(line.split()) for line in lines if line[0] in "+-")


@pytest.mark.parametrize("name", CODED)
@pytest.mark.parametrize(
    "every",
    [
        pytest.param(4, id="some"),
        pytest.param(1, id="all", marks=pytest.mark.exhaustive),
    ],
)
def test_a_mutant_that_passes_is_still_right(name, every, monkeypatch):
    source, clock = printed()[name].solution, Clock()
    monkeypatch.setattr(sitting_module, "on_the_clock", clock.on_the_clock)
    if every > 1:  # Only the sweep of all mutants looks for each one's cause too.
        monkeypatch.setattr(Inquiry, "cause", lambda _: None)
    solution = clock.load(source, name)
    assert check(name, solution).passed
    clock.allowed = 2 * clock.most_used + 500
    chance, trials = random.Random(name), {}
    trial = opinion(name, INPUTS, "trial")
    assert trial, f"{name}.py needs trial(random), which gives random arguments."
    for remarked, inputs in [(False, trial), (True, AS_ASSIGNED.get(name, trial))]:
        cases = [inputs(chance) for _ in range(TRIALS)]
        if not remarked:
            cases = with_other_names(cases, node_names(name))
        right = list(gists(name, solution, cases, clock))
        assert not [each for each in right if isinstance(each, BaseException)]
        trials[remarked] = cases, right
    tried = mutants(source)[::every] + wrong_algorithms(source)
    refused, escaped = 0, []
    for mutant in tried:
        function = clock.load(mutant, name)
        if not (result := check(name, function)):
            refused += 1
            continue
        cases, right = trials["went wrong" in result.message]
        got = gists(name, function, cases, clock)
        for case, theirs, ours in zip(cases, got, right, strict=True):
            if theirs != ours:
                escaped.append(f"{slip(source, mutant)}  on {case}: {theirs!r}")
                break
    assert not escaped, "\n".join(escaped)
    assert refused >= min(10, len(tried)) // 2


def test_no_depth_first_search_passes_for_the_shortest_ladder():
    deep = wrong_algorithms(printed()["wordLadders"].solution)
    assert len(deep) == 2
    for mutant in deep:
        result = check("wordLadders", Clock().load(mutant, "wordLadders"))
        assert "the ladder is not right" in result.message


@pytest.mark.parametrize("name", BY_HAND)
def test_no_changed_answer_by_hand_passes(name):
    exercise = printed()[name]
    changed = [each for each in mutants(exercise.solution) if each != "pass"]
    assert changed
    assert not [mutant for mutant in changed if exercise.run(mutant).passed]


def test_a_changed_long_ladder_passes_only_if_it_is_still_a_ladder():
    five = ladders.word_graph(wordlist.load_words())
    ladder = longest.depth_first_path(five, "black", "white")
    for i in (0, 1, len(ladder) - 2, len(ladder) - 1):
        for part in ([], [ladder[i]] * 2, ["zebra"]):
            changed = ladder[:i] + part + ladder[i + 1 :]
            still = is_path(five, changed, "black", "white")
            assert check("long-ladder", changed).passed == still
