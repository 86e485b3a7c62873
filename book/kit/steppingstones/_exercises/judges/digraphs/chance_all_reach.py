"""Your own simulation."""

from collections.abc import Callable
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.student import Student

_TRIALS = 600
# n, m and the true chance. With m = 1, all reach 0 when the other nodes' edges form a
# tree, of which there are n ** (n - 2). With m = n - 1, every edge is there.
_KNOWN = [(2, 1, 1.0), (3, 1, 3 / 4), (5, 4, 1.0), (4, 1, 16 / 27), (9, 1, 9**7 / 8**8)]
# With n = 4 and m = 2, it fails only if each of the others leaves out 0.
_KNOWN.append((4, 2, 1 - 1 / 27))
# By Hoeffding's inequality, a right answer is this far out less than once in 10 ** 7.
_MARGIN = 3 / _TRIALS**0.5


def trial(random: Random) -> tuple[int, int, int]:
    return random.randint(3, 8), random.randint(1, 2), random.randint(1, 20)


def gist(function: Callable[..., Any], n: int, m: int, trials: int) -> object:
    """Right answers differ by luck, but each is a number of trials out of `trials`."""
    successes = function(n, m, trials) * trials
    return 0 <= successes <= trials and abs(successes - round(successes)) < 1e-6


@coded
def judge(student: Student) -> str:
    for trials in 1, 7:
        reply = student(5, 4, trials, wanted="1.0")
        if reply.read(float, "1.0") != 1:
            advice = "Here every trial succeeds. Divide the successes by the trials."
            raise reply.wrong("1.0", ("that is not the share", advice))
    for n, m, chance in _KNOWN:
        wanted = f"about {chance:.2f}"
        reply = student(n, m, _TRIALS, wanted=wanted)
        share = reply.read(float, wanted)
        if abs(share - chance) > _MARGIN:
            advice = "Every node must reach 0, so search the reverse graph from 0."
            if share in (0, 1):
                advice = "All the trials came out alike. Does each test a new graph?"
            raise reply.wrong(wanted, ("that is too far out to be luck", advice))
    for trials in 1, 2, 3, 7:
        reply = student(4, 1, trials)
        successes = reply.read(float) * trials
        if abs(successes - round(successes)) > 0.05:
            advice = "Make exactly that many graphs, and count the successes."
            raise reply.wrong("", ("that is not a share of those trials", advice))
    return "Its estimates agree with the chances that can be worked out exactly."
