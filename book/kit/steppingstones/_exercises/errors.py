"""Say what an error in a student's code means, as far as the error itself shows."""

import difflib
import re
import sys
import traceback
from pathlib import Path

from .reply import Mistake
from .text import clip, terse

_HOME = str(Path(__file__).parent.parent)

# The first that fits is used: a kind of error, words in its text, and the advice.
_ADVICE: list[tuple[type[BaseException], str, str]] = [
    (
        RecursionError,
        "",
        "The recursion went deeper than Python allows: a function kept calling itself. "
        "Does each call get nearer to a case that returns?",
    ),
    (KeyError, "", "A dictionary or set was asked for something it does not hold."),
    (IndexError, "empty", "There was nothing left to take. Test for that first."),
    (IndexError, "", "There is no such position. The last one is len(...) - 1."),
    (
        UnboundLocalError,
        "",
        "A name that is given a value anywhere in a function belongs to that function. "
        "This line was reached before it had one.",
    ),
    (SystemExit, "", "Use return to leave a function. exit() ends the whole program."),
    (FileNotFoundError, "", "The only file is one whose name the check passes in."),
    (
        TypeError,
        "unhashable type",
        "A list, set or dictionary cannot be a dictionary's key, or go into a set. A "
        "tuple can: use tuple(items), or tuple(sorted(items)) if their order does not "
        "matter.",
    ),
]


def explain(error: BaseException) -> tuple[Mistake, dict[str, str]]:
    """Name an error, and find the last of the student's own lines before it."""
    kind = type(error).__name__
    text = " ".join(a if isinstance(a, str) else terse(a) for a in error.args)
    if isinstance(error, KeyError):
        text = ", ".join(map(terse, error.args))
    # Where a recursion gives out varies from run to run.
    text = re.sub(r"(?<=depth exceeded).*", "", text)
    rows = {"raised": clip(f"{kind}: {text}" if text else kind)}
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [f for f in frames if not f.filename.startswith(_HOME)]
    own = [f for f in theirs if f.filename == theirs[0].filename]
    if own and not isinstance(error, RecursionError):
        rows[f"line {own[-1].lineno}"] = clip(own[-1].line or f"in {own[-1].name}")
    advice = "Make the same call in a cell of your own, and print what your code sees."
    if type(error) is NameError and error.name:
        advice = _unknown_name(error, error.name)
    elif isinstance(error, TypeError) and not own and "argument" in text:
        advice = "The def line must take these arguments, as the starter's does."
    known = (a for k, words, a in _ADVICE if isinstance(error, k) and words in text)
    return (f"your code raised {kind}", next(known, advice)), rows


def _unknown_name(error: NameError, name: str) -> str:
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    if name in sys.stdlib_module_names:
        unknown = f"If you mean the module, add the line: import {name}"
    else:
        unknown = "If another cell defines it, run that cell first. If none does, "
        unknown += "define it or import it here."
    names = {*frame.f_locals, *frame.f_globals, *frame.f_builtins}
    near = difflib.get_close_matches(name, sorted(names), n=1, cutoff=0.8)
    guess = f" Did you mean {near[0]}?" if near else ""
    return clip(f"Nothing here is called {name}.{guess} {unknown}")
