"""What a check gives back, and how it looks in a notebook."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape
from importlib.util import find_spec
from inspect import getframeinfo
from types import FrameType
from typing import Literal, Self

# A mark as well as a colour. These three colours suit light and dark pages alike.
_LOOKS = {
    "passed": ("✓", "#2e9e6b"),
    "failed": ("✗", "#d9722b"),
    "untried": ("○", "#8a8f98"),
}


@dataclass(frozen=True, repr=False)
class Result:
    """The verdict on one answer. In a notebook it shows itself, once."""

    _exercise: str
    _state: Literal["passed", "failed", "untried"]
    message: str
    """What the verdict says, as plain text."""
    _stepper: Callable[[], object] | None = field(default=None, compare=False)
    _shortcut: str | None = None
    _slow: bool = False
    _grows: bool = field(default=False, compare=False)  # Whether growth is on offer.
    _picture: Callable[[], str] = field(default=str, compare=False)
    _puzzle: Callable[[], object] | None = field(default=None, compare=False)
    _shown_in: list[object] = field(default_factory=list, compare=False)

    @property
    def passed(self) -> bool:
        """Whether the answer is right."""
        return self._state == "passed"

    def __bool__(self) -> bool:
        return self.passed

    def __reduce__(self) -> tuple[object, ...]:
        """A copy leaves the student's function behind, which may not be copyable."""
        said = self._exercise, self._state, self.message
        return Result, (*said, None, self._shortcut, self._slow)

    def __repr__(self) -> str:
        return self.message

    def __str__(self) -> str:
        on_show = _this_run() in self._shown_in
        return "" if on_show and _is_printing(sys._getframe(1)) else self.message

    def _announced(self) -> Self:
        """Show the verdict now, if this is a cell of a notebook or of the page."""
        if (run := _this_run()) and run not in self._shown_in:
            self._shown_in[:] = [run]
            self._display()
        return self

    def _ipython_display_(self) -> None:
        if _this_run():
            self._announced()
        else:
            self._display()

    def _display(self) -> None:
        from IPython.display import display

        display({"text/html": self._repr_html_(), "text/plain": self.message}, raw=True)
        if not find_spec("ipywidgets"):
            return
        if self._stepper:
            display(self._stepper())
        if self._puzzle and (button := self._puzzle()):
            display(button)

    def _repr_html_(self) -> str:
        mark, colour = _LOOKS[self._state]
        first, *rest = escape(self.message).split("\n")
        body = f'<span aria-hidden="true">{mark}</span> {first}'
        for line in rest:
            body += _row(line) if line.startswith("  ") else _paragraph(line)
        body += self._picture()
        steps = " data-steps" if self._stepper else ""
        if self._grows:
            steps += " data-growth"
        return (
            f'<div class="check" data-exercise="{escape(self._exercise)}" '
            f'data-state="{self._state}"{steps} '
            f'style="border-left:4px solid {colour};'
            f'background:{colour}1f;padding:.5em .8em;overflow-wrap:anywhere">'
            # These classes keep MathJax away from dollar signs in a student's text.
            f'<div class="tex2jax_ignore mathjax_ignore">{body}</div></div>'
        )


def _this_run() -> object:
    """What tells one run of a cell from the next. It is false outside a notebook."""
    if sys.platform == "emscripten":
        return sys.stdout  # The page makes a new one for each run.
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return shell and hasattr(shell, "kernel") and (sys.stdout, shell.execution_count)


def _is_printing(caller: FrameType) -> bool:
    """Whether the caller is in the middle of a plain `print(...)`."""
    place = getframeinfo(caller)
    if not (place.code_context and place.positions):
        return False
    call = place.code_context[0].encode()[place.positions.col_offset :]
    return call.startswith(b"print(") and b"file=" not in call


def _row(line: str) -> str:
    """Set out an indented line, "  label  value", in two columns."""
    label, _, value = line.strip().partition("  ")
    return (
        '<div style="display:flex;gap:.6em;margin-top:.2em">'
        f'<span style="flex:0 0 5.2em">{label}</span> '
        '<span style="font-family:monospace;white-space:pre-wrap;min-width:0">'
        f"{value.lstrip()}</span></div>"
    )


def _paragraph(line: str) -> str:
    return f'<div style="margin-top:.4em">{line}</div>'
