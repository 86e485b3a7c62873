"""Say what an error in a student's code means, as far as the error itself shows."""

import difflib
import re
import sys
import traceback
from pathlib import Path
from typing import NamedTuple

from .reply import Fault
from .sitting import current
from .text import clip, terse

_HOME = str(Path(__file__).parent.parent)

# The first that fits is used: a kind of error, words in its text, and the advice.
_ADVICE: list[tuple[str, str, str]] = [
    (
        "RecursionError",
        "",
        "The recursion went deeper than Python allows: calls kept being made before "
        "earlier ones had returned.",
    ),
    ("KeyError", "", "A dictionary or set was asked for something it does not hold."),
    ("IndexError", "empty", "There was nothing left to take."),
    (
        "IndexError",
        "out of range",
        "There is no such position. The last one is len(...) - 1.",
    ),
    (
        "UnboundLocalError",
        "",
        "A name that is given a value anywhere in a function belongs to that function. "
        "This line was reached before it had one.",
    ),
    (
        "SystemExit",
        "",
        "Use return to leave a function. exit() ends the whole program.",
    ),
    ("FileNotFoundError", "", "The only file is one whose name the check passes in."),
    (
        "TypeError",
        "unhashable type",
        "A list, set or dictionary cannot be a dictionary's key, or go into a set. A "
        "tuple can: use tuple(items), or tuple(sorted(items)) if their order does not "
        "matter.",
    ),
]


class Raised(NamedTuple):
    """An error, as plain data."""

    kind: str
    text: str
    line: tuple[int, str] | None  # The last of the student's own lines before it.
    unknown: str = ""  # The name that a NameError is about,
    similar: str = ""  # and any like it that is defined.


def described(error: BaseException) -> Raised:
    """Note what an error says, and where in the student's code it came from."""
    text = " ".join(a if isinstance(a, str) else terse(a) for a in error.args)
    if isinstance(error, KeyError):
        text = ", ".join(map(terse, error.args))
    # Where a recursion gives out varies from run to run.
    text = clip(re.sub(r"(?<=depth exceeded).*", "", text))
    if isinstance(error, RecursionError):
        return Raised("RecursionError", text, None)
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [f for f in frames if not f.filename.startswith(_HOME)]
    own = [f for f in theirs if f.filename == theirs[0].filename]
    line = (own[-1].lineno or 0, own[-1].line or f"in {own[-1].name}") if own else None
    if type(error) is not NameError or not error.name:
        return Raised(type(error).__name__, text, line)
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    names = {*frame.f_locals, *frame.f_globals, *frame.f_builtins}
    if error.name in getattr(frame.f_locals.get("self"), "__dict__", ()):
        return Raised("NameError", text, line, error.name, f"self.{error.name}")
    near = difflib.get_close_matches(error.name, sorted(names), n=1, cutoff=0.8)
    return Raised("NameError", text, line, error.name, "".join(near))


def error_rows(error: Raised) -> dict[str, str]:
    """The error and its line, for a verdict."""
    rows = {"raised": clip(f"{error.kind}: {error.text}" if error.text else error.kind)}
    if error.line:
        rows[f"line {error.line[0]}"] = clip(error.line[1])
    return rows


def explain(error: Raised) -> Fault:
    """Name an error, and say what that kind of error means."""
    kind, text = error.kind, error.text
    known = (advice for k, words, advice in _ADVICE if k == kind and words in text)
    advice = next(known, "")
    if error.unknown:
        advice = _unknown_name(error.unknown, error.similar)
    elif kind == "TypeError" and not error.line and "argument" in text:
        advice = "The def line must take these arguments, as the starter's does."
    return Fault(f"your code raised {kind}", advice, error_rows(error))


def _unknown_name(name: str, similar: str) -> str:
    guess = f" Did you mean {similar}?" if similar else ""
    if not current.get().can_type:
        return f"No line has given {name} a value by the time that this one runs."
    if similar.startswith("self."):
        return f"Nothing here is called {name}. The object's own is {similar}."
    if name in sys.stdlib_module_names:
        unknown = f"If you mean the module, add the line: import {name}"
    else:
        unknown = "If another cell defines it, run that cell first. If none does, "
        unknown += "define it or import it here."
    return clip(f"Nothing here is called {name}.{guess} {unknown}")
