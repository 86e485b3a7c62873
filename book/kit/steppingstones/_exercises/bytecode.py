"""Read a function's compiled code, since its source is not always to be had."""

import builtins
import dis
import inspect
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from types import CodeType, FunctionType, ModuleType

from .._running.rewind import is_readers

# Python adds these or leaves them out according to what else is in the cell.
_PADDING = {"NOP", "PUSH_NULL", "EXTENDED_ARG"}
_DIVIDERS = {"divmod", "gcd", "Fraction", "Decimal", "fmod", "remainder"}
_DIVIDERS |= {"floordiv", "truediv", "mod", "__floordiv__", "__truediv__", "__mod__"}


def is_empty(function: object) -> bool:
    """Whether a function's body is just a docstring, `...` or `pass`."""
    return isinstance(function, FunctionType) and (
        _outline(function.__code__) == _outline((lambda: None).__code__)
    )


def globals_set_by(function: FunctionType) -> list[str]:
    """The global names to which a function gives a value."""
    steps = _steps(function.__code__)
    return [step.argval for step in steps if step.opname == "STORE_GLOBAL"]


def division_in(function: object) -> str | None:
    """Return a way of dividing that the function uses, or any helper of its own."""
    waiting = _functions_in(function)
    seen = set(waiting)
    spaces = [each.__globals__ for each in waiting]
    while waiting:
        current = waiting.pop()
        known = vars(builtins) | current.__globals__ | _enclosed(current)
        remainders = templates = 0
        for step in _steps(current.__code__):
            sign = step.argrepr.rstrip("=") if step.opname == "BINARY_OP" else ""
            if sign in ("/", "//"):
                return sign
            remainders += sign == "%"
            if step.opname in ("LOAD_ATTR", "LOAD_METHOD", "IMPORT_FROM"):
                if step.argval in _DIVIDERS:
                    return str(step.argval)
                continue
            used = step.argval if step.opname == "LOAD_CONST" else None
            if step.opname in ("LOAD_GLOBAL", "LOAD_DEREF"):
                used = known.get(step.argval)
            elif step.opname == "IMPORT_NAME":
                used = sys.modules.get(step.argval)
            parts = [used]
            if isinstance(used, ModuleType):
                parts = [vars(used).get(name) for name in current.__code__.co_names]
            helpers = [
                helper
                for part in parts
                for helper in _functions_in(part)
                if is_readers(helper.__globals__)
                or any(helper.__globals__ is space for space in spaces)
            ]
            if helpers:
                waiting += [helper for helper in helpers if helper not in seen]
                seen.update(helpers)
            elif callable(used) and getattr(used, "__name__", "") in _DIVIDERS:
                return str(used.__name__)
            templates += isinstance(used, str) and "%" in used
        # The sign in "1/%d" % piece fills in a template. It is not a remainder.
        if remainders > templates:
            return "%"
    return None


def _functions_in(thing: object) -> list[FunctionType]:
    """A function itself, the one behind @cache or partial, or a class's methods."""
    if isinstance(thing, partial):
        return _functions_in(thing.func)
    parts = vars(thing).values() if isinstance(thing, type) else [thing]
    inner = (inspect.unwrap(part) for part in parts if callable(part))
    return [part for part in inner if isinstance(part, FunctionType)]


def _enclosed(function: FunctionType) -> dict[str, object]:
    """The variables that a function sees in the function around it."""
    found = {}
    cells = function.__closure__ or ()
    for name, cell in zip(function.__code__.co_freevars, cells, strict=True):
        with suppress(ValueError):  # it has no value yet
            found[name] = cell.cell_contents
    return found


def _steps(code: CodeType) -> Iterator[dis.Instruction]:
    """Yield the instructions of some code, and of the functions defined inside it."""
    for step in dis.get_instructions(code):
        if isinstance(step.argval, CodeType):
            yield from _steps(step.argval)
        elif step.opname not in _PADDING:
            yield step


def _outline(code: CodeType) -> list[tuple[str, object]]:
    return [(step.opname, step.argval) for step in _steps(code)]
