"""Your own simulation."""

from collections.abc import Callable
from random import Random
from typing import Any

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Known, Round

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


def _estimate_fault(share: float, chance: float, *_: Any) -> Fault | None:
    if not abs(share - chance) <= _MARGIN:
        return Fault("that is too far out to be luck")
    return None


def _share_fault(share: float, _: Any, n: int, m: int, trials: int) -> Fault | None:
    if not 0.05 < share * trials % 1 < 0.95:
        return None
    return Fault("that is not a share of those trials")


judge = coded(
    __name__,
    Round(
        lambda: [Known((5, 4, trials), 1.0) for trials in (1, 7)],
        float,
        fault=lambda *_: Fault("that is not the share", "Here every trial succeeds."),
    ),
    Round(
        lambda: [Known((n, m, _TRIALS), chance) for n, m, chance in _KNOWN],
        float,
        fault=_estimate_fault,
        wanted=lambda chance, *_: f"about {chance:.2f}",
    ),
    Round(
        lambda: [(4, 1, trials) for trials in (1, 2, 3, 7)],
        float,
        fault=_share_fault,
        wanted=lambda _, n, m, trials: f"a whole number divided by {trials}",
    ),
    praise="Its estimates agree with the chances that can be worked out exactly.",
)
