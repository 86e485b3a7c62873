"""One kind of chart: named series of lines, dots and bars on named axes."""

from collections.abc import Mapping
from functools import partial
from itertools import cycle
from math import isclose, log10
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullLocator

from .._drawing.canvas import TYPE_SIZE, VIOLET
from .output import INK, Chart

Series = Mapping[str, Mapping[float, float]]

_STYLES = [
    (VIOLET, "-", "o"),
    (INK, "--", "s"),
    ("#d0599f", "-.", "^"),
    ("#8a8f96", ":", "D"),
]
_SETTINGS: dict[Any, Any] = {
    "font.size": TYPE_SIZE,
    "text.color": INK,
    "axes.edgecolor": INK,
    "axes.labelcolor": INK,
    "xtick.color": INK,
    "ytick.color": INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "text.parse_math": False,
}


def chart(
    *,
    x: str,
    y: str,
    caption: str,
    lines: Series | None = None,
    dots: Series | None = None,
    bars: Series | None = None,
    log: str = "",
) -> Chart:
    """A chart with axes named `x` and `y`. Each series maps x values to y values.

    `log` names the axes, "x", "y" or "xy", on which each gap multiplies.
    """
    if log not in ("", "x", "y", "xy", "yx"):
        raise ValueError(f"log must be '', 'x', 'y' or 'xy', not {log!r}.")
    bars, dots, lines = bars or {}, dots or {}, lines or {}
    series = {**bars, **dots, **lines}
    for axis, part in ("x", 0), ("y", 1):
        values = [point[part] for each in series.values() for point in each.items()]
        if axis in log and not any(value > 0 for value in values):
            raise ValueError(f"A log axis needs {axis} values that are above 0.")
    with matplotlib.rc_context(_SETTINGS):
        height = 270
        if len(series) > 1:  # Room for the legend.
            height += 22 * len(series)
        figure = Figure(figsize=(380 / 72, height / 72), layout="constrained")
        axes = figure.add_subplot(xlabel=x, ylabel=y)
        _plot(axes, bars, dots, lines)
        _scale(axes, log, series)
        if len(series) > 1:
            figure.legend(loc="outside upper center", frameon=False, labelspacing=0.3)
    alt = " ".join(
        [f"A chart of {y.lower()} against {x.lower()}."]
        + [_describe(name, points) for name, points in series.items() if points]
    )
    return Chart(figure, alt, caption)


def _plot(axes: Axes, bars: Series, dots: Series, lines: Series) -> None:
    styles = cycle(_STYLES)
    for i, (name, points) in enumerate(bars.items()):
        colour, _, _ = next(styles)
        width = 0.84 / len(bars)
        axes.bar(
            [x - 0.42 + (i + 0.5) * width for x in points],
            list(points.values()),
            width,
            label=name,
            facecolor="none" if i else colour,
            edgecolor=colour if i else "none",
        )
    plot = partial(axes.plot, linewidth=2, clip_on=False)
    for name, points in dots.items():
        colour, _, marker = next(styles)
        xs, ys = list(points), list(points.values())
        plot(xs, ys, label=name, color=colour, ls="none", marker=marker, ms=8)
    for name, points in lines.items():
        colour, dashes, marker = next(styles)
        if dots or bars or len(points) > 12:
            marker = ""
        xs, ys = list(points), list(points.values())
        plot(xs, ys, label=name, color=colour, ls=dashes, marker=marker, ms=6)


def _scale(axes: Axes, log: str, series: Series) -> None:
    if "x" in log:
        axes.set_xscale("log")
    elif all(type(x) is int for points in series.values() for x in points):
        axes.xaxis.set_major_locator(MaxNLocator(10, integer=True, steps=[1, 2, 5, 10]))
    if "y" in log:
        axes.set_yscale("log")
    for axis in axes.xaxis, axes.yaxis:
        write = _power if axis.get_view_interval()[1] > 1e8 else _number
        axis.set_major_formatter(FuncFormatter(lambda value, _, f=write: f(value)))
        axis.set_minor_locator(NullLocator())
    axes.grid(axis="y", color=INK, alpha=0.15)


def _describe(name: str, points: Mapping[float, float]) -> str:
    """A series in words: its two ends, and its peak if that lies between them."""
    first, last, peak = min(points), max(points), max(points, key=points.__getitem__)
    words = [f"{_number(points[x])} at {_number(x)}" for x in (first, last, peak)]
    middle = "" if peak in (first, last) else f", with a peak of {words[2]}"
    return f"{name}: from {words[0]} to {words[1]}{middle}."


def _power(value: float) -> str:
    raised = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
    if value < 1 or not isclose(10 ** (power := round(log10(value))), value):
        return _number(value)
    return "10" + str(power).translate(raised)


def _number(value: float) -> str:
    return f"{value:,.0f}" if 100 <= abs(value) < 1e8 else f"{value:.3g}"
