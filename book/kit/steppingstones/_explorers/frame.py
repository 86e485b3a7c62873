"""What every explorer has: controls, a sentence that sums up, and a picture."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape
from typing import Any

import ipywidgets as widgets

from .._support.checks import wrong_kind

View = tuple[str, str]
"""A sentence of plain text, and the markup of a picture."""


class Explorer(widgets.VBox):  # type: ignore[misc]
    """Calls `draw` with the controls' values, again whenever one of them changes.

    Buttons have no value: they change what `draw` will see, and it is called after
    each click. A ValueError from `draw` is shown to the reader as the sentence.
    """

    _Picture: Any = widgets.HTML
    _PARTS = ("controls", "status", "picture")  # From top to bottom.
    _stepper = "step"  # The name of the slider that a lecturer's clicker moves.
    _is_held_still = False
    _interjection = ""

    def __init__(self, title: str, draw: Callable[..., View], **controls: Any) -> None:
        for name, control in controls.items():
            if not isinstance(control, widgets.DOMWidget):
                raise wrong_kind(name, "a widget, such as a slider", control)
        self.title = title
        self.controls = controls
        self.status = widgets.HTML().add_class("explorer-status")
        self.picture = self._Picture().add_class("explorer-picture")
        self._draw = draw
        # See keeping.py. Each saves any change, and returns why it could not.
        self._keepers: list[Callable[[object], str]] = []
        panel = widgets.Box(layout={"flex_flow": "row wrap"})
        self._controls_box = panel.add_class("explorer-controls")
        parts = {"controls": panel, "status": self.status, "picture": self.picture}
        super().__init__([parts[name] for name in self._PARTS])
        self.add_class("explorer")
        self._fit(**controls)

    def _fit(self, /, **controls: Any) -> None:
        """Put controls on the panel, in place of any with the same names."""
        self.controls |= controls
        self._controls_box.children = list(self.controls.values())
        for control in controls.values():
            if isinstance(control, widgets.Button):
                control.on_click(self._redraw)
            else:
                control.observe(self._redraw, "value")
        self._redraw()

    @contextmanager
    def _holding_still(self) -> Iterator[None]:
        """Draw nothing for now, however many controls are moved."""
        before, self._is_held_still = self._is_held_still, True
        try:
            yield
        finally:
            self._is_held_still = before

    def _advance(self, way: int) -> bool:
        """Take one step for a clicker, on (1) or back (-1). Say if there was one."""
        slider = self.controls.get(self._stepper)
        if not isinstance(slider, widgets.IntSlider):
            return False
        before = slider.value
        slider.value += way * slider.step
        return bool(slider.value != before)

    def _interject(self, sentence: str) -> None:
        """Say this in place of the next sentence."""
        self._interjection = sentence

    def _redraw(self, _: object = None, *, stroke: object = None) -> None:
        """Undo takes back together all the changes that come with one `stroke`."""
        if self._is_held_still:
            return
        values = {
            name: control.value
            for name, control in self.controls.items()
            if not isinstance(control, widgets.Button)
        }
        try:
            view = self._draw(**values)
        except ValueError as error:
            view = str(error), ""
        if not isinstance(view, tuple | list) or len(view) != 2:
            raise wrong_kind("What draw returns", "a sentence and a picture", view)
        sentence, picture = view
        said = escape(self._interjection or str(sentence))
        self._interjection = ""
        for trouble in {keep(stroke) for keep in self._keepers} - {""}:
            said = f"<b>{escape(trouble)}</b> {said}"
        self.status.value = re.sub(r"⟦(.+?)⟧", r"<code>\1</code>", said)
        self.picture.value = str(picture)

    def __repr__(self) -> str:
        return f"<explorer: {self.title}>"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """The widget, and its opening picture for wherever no kernel is running."""
        parts = {
            "controls": "".join(map(_setting, self.controls.values())),
            "status": self.status.value,
            "picture": re.sub("<(button|input) ", r"<\1 disabled ", self.picture.value),
        }
        inside = "".join(
            f'<div class="explorer-{name}">{parts[name]}</div>' for name in self._PARTS
        )
        opening = f'<div class="{" ".join(self._dom_classes)}">{inside}</div>'
        return {**super()._repr_mimebundle_(**options), "text/html": opening}


def _setting(control: Any) -> str:
    """A control's setting in words, which keeps its place until Python starts."""
    if control.layout.display == "none":
        return ""
    if isinstance(control, widgets.Button):
        return f'<span data-button="{escape(control.description)}"></span>'
    if isinstance(control, widgets.Play):
        return "<span data-player></span>"
    if isinstance(control, widgets.FileUpload):
        return "<span></span>"
    value = getattr(control, "label", control.value)
    if isinstance(value, bool):
        value = "on" if value else "off"
    elif isinstance(value, float):
        value = f"{value:g}"
    words = escape(f"{control.description}: {value}")
    kind = ""
    if isinstance(control, widgets.Dropdown):
        kind = ' data-choice=""'
    elif isinstance(control, widgets.Text | widgets.BoundedFloatText):
        kind = ' data-word=""'
    return f'<span class="explorer-setting"{kind}>{words}</span> '
