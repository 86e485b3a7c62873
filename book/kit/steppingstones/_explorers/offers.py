"""The buttons under a verdict. Each makes its explorer when it is first pressed."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import ipywidgets as widgets

from .._drawing.canvas import Point
from .._replay.findings import Verdict
from .._running.recorder import Recording
from .controls import button
from .frame import Explorer
from .watch import Replay

_STEPS, _GROWTH = "Step through it", "How does my code grow?"
LINES = "Put the lines in order"
_HIDE = {_STEPS: "Hide the steps", _GROWTH: "Hide the growth", LINES: "Hide the lines"}


class Offers(widgets.Box):  # type: ignore[misc]
    """One explorer at most is open, below the buttons."""

    def __init__(self, makers: Mapping[str, Callable[[], Explorer]]) -> None:
        self._makers = makers
        self._buttons = {
            label: button(label, partial(self._toggle, label)) for label in self._makers
        }
        self._made: dict[str, Explorer] = {}
        self.button = next(iter(self._buttons.values()))
        self.explorer: Explorer | None = None
        super().__init__([*self._buttons.values()], layout={"flex_flow": "row wrap"})

    def _toggle(self, label: str) -> None:
        opening = self._buttons[label].description == label
        for name, other in self._buttons.items():
            other.description = name
        if not opening:
            self.children = [*self._buttons.values()]
            return
        if label not in self._made:
            self._made[label] = self._makers[label]()
            self._made[label].layout.width = "100%"
        self.explorer = self._made[label]
        self._buttons[label].description = _HIDE[label]
        self.children = [*self._buttons.values(), self.explorer]

    def __repr__(self) -> str:
        return f"<button: {next(iter(self._makers))}>"


class StepThrough(Offers):
    """Offers to replay an answer, and perhaps to measure it."""

    def __init__(
        self,
        replay: Callable[[], tuple[Recording, Verdict | None]],
        places: Mapping[Any, Point] | None = None,
        growth: Callable[[], Explorer] | None = None,
    ) -> None:
        makers: dict[str, Callable[[], Explorer]] = {
            _STEPS: lambda: Replay(*replay(), places=places)
        }
        if growth:
            makers[_GROWTH] = growth
        super().__init__(makers)
        self.add_class("step-through")

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """Until Python has run the cell, the page puts its own buttons here."""
        place = '<div class="step-through"></div>'
        return {**super()._repr_mimebundle_(**options), "text/html": place}
