"""Run a function at each size, and say which growth rate its work is most like."""

import inspect
import random
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, pairwise
from math import inf, log, nan
from statistics import linear_regression
from types import FunctionType
from typing import Any, NamedTuple

from .._running.console import Console, NoMoreInput, sandbox
from .._running.deadline import Overdue, on_the_clock
from .._running.rewind import Saved
from .meter import MOST_LINES, Line, Meter, Spent, Work
from .shapes import Make, Shapes

SIZES = 3, 6, 12, 25, 50, 100, 200, 400
SECONDS = 6.0  # For a run that takes its time where the meter cannot see.
_MOST_TRIALS = 20  # At one size, if the input or the function is left to chance.

RATES: dict[str, Callable[[int], float]] = {
    "a constant": lambda n: 1,
    "log n": log,
    "n": lambda n: n,
    "n log n": lambda n: n * log(n),
    "n²": lambda n: n**2,
    "n³": lambda n: n**3,
    "n⁴": lambda n: n**4,
}
_FITTED = 3  # Small inputs say little, so only the largest few are fitted.
_NEAR = 0.25
_STEEPEST = 4.5
_JUMP = 1.5
_BEND = 0.6
_ABOVE_LINEAR = 1.5
_UNEVEN = 1  # Slopes that differ by this much are not those of one rate.
_ENOUGH = 50  # A size from which a steady slope can be trusted.


def slope(points: dict[int, float]) -> float:
    """The k for which the points lie nearest to a multiple of n to the power k."""
    across = [log(n) for n in points]
    up = [log(max(work, 1)) for work in points.values()]
    return linear_regression(across, up).slope


class Stop(NamedTuple):
    """The run that did not finish."""

    size: int
    error: str = ""  # What it raised, both with the meter and without.
    excuse: str = ""  # Why it could not be counted, where the code is not to blame.


@dataclass
class Curve:
    """The work on one shape of input."""

    shape: str
    work: Work  # Of the run that says most.
    size: int = 0  # Of that run.
    totals: dict[int, float] = field(default_factory=dict)
    by_size: dict[int, Work] = field(default_factory=dict)
    stop: Stop | None = None
    unpriced: dict[str, Line | None] = field(default_factory=dict)  # In any run.

    @property
    def fitted(self) -> dict[int, float]:
        """The runs from which the growth rate is judged."""
        return dict(list(self.totals.items())[-_FITTED:])

    @property
    def exponent(self) -> float | None:
        """The slope. It is infinite for a runaway, and not a number after an error.

        It is None if some of the work could not be counted, or follows no one rate.
        """
        if self.stop and self.stop.error:
            return nan
        if self.stop and not self.stop.excuse and self._runs_away(self.stop):
            return inf
        if not self.is_counted or self._is_uneven:
            return None
        return slope(self.fitted)

    @property
    def is_counted(self) -> bool:
        """Whether all of the work was counted, at enough sizes to fit a slope."""
        stop = self.stop
        if self.unpriced or stop and stop.error:
            return False
        if stop and stop.excuse:
            return stop.size > _ENOUGH
        return not (stop and self._runs_away(stop))

    @property
    def _is_uneven(self) -> bool:
        lately = self._slopes[-_FITTED:]
        return max(self.totals) > _ENOUGH and max(lately) - min(lately) > _UNEVEN

    def _runs_away(self, stop: Stop) -> bool:
        if len(self.totals) < 2:
            return True
        last, lately = max(self.totals), self._slopes[-1]
        at_least = slope({last: self.totals[last], stop.size: MOST_LINES})
        return self.steepens or lately > _STEEPEST or at_least > lately + _JUMP

    @property
    def _slopes(self) -> list[float]:
        return [slope(dict(pair)) for pair in pairwise(self.totals.items())]

    @property
    def steepens(self) -> bool:
        """Whether it still bends upwards at its end, as no power of n does."""
        slopes = self._slopes
        return len(slopes) > 2 and slopes[-1] > slopes[-2] + _BEND

    @property
    def _slope_of_main_line(self) -> float:
        """Other lines flatten the total at these sizes, but this one sets the rate.

        It counts only if it does most of the work, and is well above linear.
        """
        last = self.by_size[max(self.fitted)].by_line
        for line, steps in last.most_common(1):
            own = slope({n: self.by_size[n].by_line[line] for n in self.fitted})
            if steps > last.total() / 2 and own > _ABOVE_LINEAR and not self.steepens:
                return own
        return 0

    @property
    def likeness(self) -> list[str]:
        """The growth rate that it is most like, or the two that it lies between."""
        slopes = {
            name: slope({n: 1000 * rate(n) for n in self.fitted})
            for name, rate in RATES.items()
        }
        exponent = max(slope(self.fitted), self._slope_of_main_line)
        nearest = min(slopes, key=lambda name: abs(slopes[name] - exponent))
        below = [name for name in slopes if slopes[name] < exponent]
        above = [name for name in slopes if slopes[name] > exponent]
        if below and above:
            gap = slopes[above[0]] - slopes[below[-1]]
            if abs(slopes[nearest] - exponent) > min(_NEAR, gap / 3):
                return [below[-1], above[0]]
        return [nearest]


class Measured(NamedTuple):
    """A curve for each shape, and the functions whose lines were counted."""

    curves: list[Curve]
    functions: list[FunctionType]


def measure(function: Callable[..., Any], shapes: Shapes) -> Measured:
    """Try each shape, until one goes wrong. The reader's data is left as it was."""
    inner = inspect.unwrap(getattr(function, "func", function))
    meter = Meter(inner.__code__.co_filename if hasattr(inner, "__code__") else "")
    saved = Saved(function)
    curves = []
    try:
        with meter.running():
            for value in inner, *saved.reached.values():
                if isinstance(value, FunctionType):
                    meter.follow(value)
            for shape, make in shapes.items():
                curves.append(_curve(shape, make, function, meter, saved))
                if not curves[-1].is_counted:
                    break
    finally:
        saved.restore()
    return Measured(curves, meter.shown)


def _curve(
    shape: str, make: Make, function: Callable[..., Any], meter: Meter, saved: Saved
) -> Curve:
    curve = Curve(shape, meter.work)
    for size in SIZES:
        trial = partial(_trial, size, make, function, meter, saved)
        curve.stop, work = _worst_of_some(trial, meter)
        curve.unpriced = work.unpriced | curve.unpriced
        if not curve.stop:
            curve.totals[size], curve.by_size[size] = work.by_line.total(), work
        if not curve.stop or not (curve.stop.excuse or curve.is_counted):
            curve.work, curve.size = work, size
        if curve.stop:
            break
        if size >= _ENOUGH and meter.lines > MOST_LINES / 4 and not curve.steepens:
            break  # The next run would only be stopped.
    return curve


def _worst_of_some(
    trial: Callable[[int], tuple[Stop | None, bool]], meter: Meter
) -> tuple[Stop | None, Work]:
    """One run says little if it is left to chance, so take the worst of several."""
    works, lines = [], 0
    for seed in range(_MOST_TRIALS):
        stop, by_chance = trial(seed)
        if stop:
            return stop, meter.work
        works.append(meter.work)
        lines += meter.lines
        if not by_chance or lines > MOST_LINES / 4:
            break
    return None, max(works, key=lambda work: work.by_line.total())


def _trial(
    size: int,
    make: Make,
    function: Callable[..., Any],
    meter: Meter,
    saved: Saved,
    seed: int,
) -> tuple[Stop | None, bool]:
    """Run once. Return what stopped the run, and whether chance had a part in it."""

    def prepare() -> tuple[Any, ...]:
        saved.restore()  # A cache that is still full would hide the work.
        random.seed(f"{size} {seed}")
        arguments = make(size)
        if not isinstance(arguments, tuple):
            raise TypeError(
                "make(n) must return a tuple of arguments. For one argument, write "
                "a comma after it, as in (items,)."
            )
        return arguments

    with meter.resting():
        arguments = prepare()
    meter.reset()
    stop = _run(size, function, arguments)
    by_chance = random.getstate() != random.Random(f"{size} {seed}").getstate()
    if stop and stop.error:
        with meter.resting():
            again = _run(size, function, prepare())
        if not (again and again.error):
            stop = Stop(size, excuse="the count itself got in the way")
    return stop, by_chance


def _run(size: int, function: Callable[..., Any], args: tuple[Any, ...]) -> Stop | None:
    try:
        with sandbox(Console(), function):
            on_the_clock(SECONDS, partial(_call, function, args))
    except Spent:
        return Stop(size)
    except Overdue:
        return Stop(size, excuse=f"counting took more than {SECONDS:g} seconds")
    except NoMoreInput:
        return Stop(size, "a wait for input() that was not coming")
    except RecursionError:
        if size > _ENOUGH:  # Any recursion is too deep for an input that is big enough.
            return Stop(size, excuse="the calls went too deep to count")
        return Stop(size, "RecursionError: its calls went deeper than Python allows")
    except (Exception, SystemExit) as error:
        return Stop(size, f"{type(error).__name__}: {str(error)[:200]}".strip(": "))
    return None


def _call(function: Callable[..., Any], args: tuple[Any, ...]) -> None:
    result = function(*args)
    if isinstance(result, Iterator):  # A generator works only as it is read.
        deque(islice(result, MOST_LINES), maxlen=0)
