"""How does my code grow? Its work on inputs of rising size, and line by line."""

import inspect
import linecache
from collections.abc import Callable, Mapping
from types import FunctionType
from typing import Any

import ipywidgets as widgets

from .._drawing.canvas import Picture
from .._drawing.growth import Row, plot, profile
from .._drawing.panels import column, folded, side_by_side
from .._drawing.source import plain
from .._growth.curves import RATES, Curve, Measured, Stop, measure
from .._growth.meter import Line
from .._growth.shapes import Make, Shapes, graphs
from .._running.rewind import is_readers
from .._support.checks import wrong_kind
from .controls import FIT
from .frame import Explorer, View

_DRAWN = 5  # The largest sizes.
_GUIDES = {name: RATES[name] for name in ("n", "n log n", "n²")}
_CAUTION = "This is a measurement on a few inputs, and not a proof."
_METHOD = (
    "Each line that runs is a step, and so is each time round a loop. So is each item "
    "that Python itself must read, copy or move, as in a search of a list, a slice, a "
    "sort or pop(0). Those steps are much quicker than a line, but they grow in the "
    "same way. A look in a set or a dictionary is free, and so is comparing two items "
    "in a sort or a heap. If the code uses something whose cost is not known, it is "
    "named, and no rate is given. Another input may be worse than any of these. Both "
    "scales of the chart multiply, so a steeper line means faster growth."
)
_ON_GRAPHS = (
    "If the function does not take a graph, give growth a second argument, make."
)


def growth(function: Callable[..., Any], make: Make | Shapes | None = None) -> Explorer:
    """Count the work that `function` does on inputs of size 3 to at most 400.

    `make(n)` gives a tuple of arguments of size n. For several shapes of input, give
    a dictionary from a name to such a function. By default the arguments are a graph
    and a start, and an end too if the function needs one.

    The explorer's `exponent` is the slope on the worst shape: about 1 for linear
    growth and 2 for quadratic, infinite if the work runs away, and not a number if
    the function raises. It is None if the work could not be measured, as when it is
    done inside another library. `hot_line` is the text of the line that does most work.
    """
    if not callable(function):
        raise wrong_kind("function", "a function, with no brackets after it", function)
    if make is None:
        return Growth(_on_graphs(function), _ON_GRAPHS)
    shapes = make if isinstance(make, Mapping) else {"these inputs": make}
    if not shapes or not all(map(callable, shapes.values())):
        raise wrong_kind("make", "a function from a size to a tuple of arguments", make)
    return Growth(measure(function, shapes))


def _on_graphs(function: Callable[..., Any]) -> Measured:
    """Give it adjacency lists or, if it cannot read those, graphs with weights."""
    needed = [
        parameter
        for parameter in inspect.signature(function).parameters.values()
        if parameter.default is parameter.empty
    ]

    def arguments(graph: object, n: int) -> tuple[object, ...]:
        return (graph, 1, n)[: len(needed)]

    measured = measure(function, graphs(arguments))
    if measured.curves[0].totals or not _raised(measured.curves[0]):
        return measured
    weighted = measure(function, graphs(arguments, weighted=True))
    return weighted if weighted.curves[0].totals else measured


def _raised(curve: Curve) -> bool:
    return bool(curve.stop and curve.stop.error)


def _worst_of(curves: list[Curve]) -> Curve:
    """The steepest. One with no rate counts only if it does far more work than that."""
    if not curves[-1].is_counted:  # Measuring ends with any that goes wrong.
        return curves[-1]
    steepest = max(curves, key=lambda curve: round(curve.exponent or 0, 2))
    most = max(steepest.totals.values())
    for curve in curves:
        if curve.exponent is None and max(curve.totals.values()) > 2 * most:
            return curve
    return steepest


class Growth(Explorer):
    """The curve and the listing for one shape of input, at first the worst."""

    def __init__(self, measured: Measured, if_unfit: str = "") -> None:
        """`if_unfit` is said of a function that fails on even the smallest input."""
        if not measured.functions:
            raise ValueError(
                "There are no lines to count. Give a function that was written in "
                "a cell or in a file."
            )
        self._curves = {curve.shape: curve for curve in measured.curves}
        self._functions, self._if_unfit = measured.functions, if_unfit
        self._worst = _worst_of(measured.curves)
        self.exponent = self._worst.exponent
        hot = _hottest(self._worst)
        self.hot_line = linecache.getline(*hot).strip() if hot else ""
        controls = {}
        if len(self._curves) > 1:
            controls["shape"] = widgets.Dropdown(
                options=list(self._curves),
                value=self._worst.shape,
                description="Shape",
                **FIT,
            )
        super().__init__("How does it grow?", self._view, **controls)

    def _view(self, shape: str = "") -> View:
        curve = self._curves.get(shape, self._worst)
        rows: dict[Line, Row] = {}
        for function in self._functions:
            own = _rows(function, curve)
            if any(row.steps for row in own.values()):
                rows |= own
        hot = _hottest(curve)
        said = [self._verdict(curve)]
        marked = rows.get(hot) if hot else None
        if hot and marked and curve.exponent is not None and not _raised(curve):
            said.append(_blame(curve, hot, marked))
        if _raised(curve) and not curve.totals and self._if_unfit:
            said.append(self._if_unfit)
        if curve.is_counted:
            said.append(_CAUTION)
        listing = Picture("")
        if rows:
            heading = Picture(f"<b>Steps for each line, when n is {curve.size}</b>")
            listing = column(heading, profile(list(rows.values()), marked))
        drawn = dict(list(curve.totals.items())[-_DRAWN:])
        chart = plot(drawn, _GUIDES) if len(drawn) > 1 and not curve.unpriced else None
        picture = column(
            side_by_side(listing, chart), folded("What is counted?", _METHOD)
        )
        return " ".join(said), picture

    def _verdict(self, curve: Curve) -> str:
        if curve.exponent is None and curve.unpriced:
            return _uncounted(curve)
        if curve.stop and not curve.is_counted:
            return _trouble(curve, curve.stop)
        if curve.exponent is None:
            return f"On {curve.shape}, the work rises too unevenly to name a rate."
        match curve.likeness:
            case ["a constant"]:
                how = "hardly grows at all"
            case ["n", "n log n"]:
                how = "grows like n or n log n, which are hard to tell apart"
            case [slower, faster]:
                how = f"grows at a rate between {slower} and {faster}, at these sizes"
            case rate:
                how = f"grows like {rate[0]}"
        said = f"On {curve.shape}, the work {how}."
        if curve is self._worst and len(self._curves) > 1:
            if all(c.likeness == curve.likeness for c in self._curves.values()):
                said += " The other shapes give the same result."
            else:
                said += " That is the worst of the shapes."
        if curve.stop:
            why = curve.stop.excuse or "there was too much to count"
            said += f" With n = {curve.stop.size} {why}."
        return said


def _uncounted(curve: Curve) -> str:
    named = []
    for what, line in list(curve.unpriced.items())[:3]:
        named.append(f"{what} on line {line.number}" if line else what)
    return (
        f"The cost of {' and of '.join(named)} is not known, so no rate of growth is "
        "given. The steps below leave out that work."
    )


def _trouble(curve: Curve, stop: Stop) -> str:
    where = f"On {curve.shape}, with n = {stop.size},"
    if stop.error:
        return f"{where} the call ended with {stop.error}. So it was not measured."
    if stop.excuse:
        return f"{where} {stop.excuse}. So no rate of growth is given."
    said = f"{where} it was stopped after {curve.work.by_line.total():,} steps."
    if not curve.totals:
        return f"{said} On so small an input, that suggests a loop that never ends."
    last = max(curve.totals)
    return (
        f"{said} With n = {last} it took only {curve.totals[last]:,}. So the work may "
        "be exponential, or it may never end on this input."
    )


def _hottest(curve: Curve) -> Line | None:
    by_line = curve.work.by_line
    return max(by_line, key=by_line.__getitem__, default=None)


def _blame(curve: Curve, hot: Line, row: Row) -> str:
    share = row.steps / curve.work.by_line.total()
    percent = min(round(100 * share), 99) if share < 1 else 100
    code = row.code.strip().removesuffix(":")[:120]
    said = f"Line {row.number}, ⟦{code}⟧, does {percent}% of the work"
    for (line, reason), steps in curve.work.by_reason.most_common():
        if reason and line == hot and steps > row.steps / 2:
            return f"{said}, as {reason}."
    return f"{said}."


def _rows(function: FunctionType, curve: Curve) -> dict[Line, Row]:
    """A function's lines. The reader's keep the numbers that their editor shows."""
    filename = function.__code__.co_filename
    found, first = inspect.getsourcelines(function.__code__)
    readers = is_readers(function.__globals__)
    if not readers and found[0].startswith("def "):  # As the chapters print it.
        found = plain("".join(found)).splitlines()
    docstring = (function.__doc__ or "").splitlines()
    rows = {}
    for number, code in enumerate(found, first):
        line = Line(filename, number)
        steps = curve.work.by_line[line]
        prose = any(code.strip().strip('"') == text.strip() for text in docstring)
        if steps or (code.strip().strip('"') and not prose):
            rows[line] = Row(number, code.rstrip(), steps)
    return rows
