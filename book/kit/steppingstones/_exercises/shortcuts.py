"""Notice an answer that has the library do the exercise's work."""

import ast
import inspect
import linecache
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pkgutil import resolve_name
from types import FrameType, FunctionType
from typing import Any


def library_function(name: str) -> FunctionType:
    """The function with a name such as "search.bfs"."""
    function: FunctionType = resolve_name(f"steppingstones.{name}")
    return function


def remark(name: str) -> str:
    """What to say beside the verdict."""
    return (
        f"This answer relies on the library's {name}, which does the exercise for "
        "you. If your work is marked, it earns nothing until you do that part yourself."
    )


@contextmanager
def listening(names: Sequence[str], hear: Callable[[str], None]) -> Iterator[None]:
    """Report each call of these functions, by whatever name or route it is made."""
    with ExitStack() as stack:
        for name in names:
            stack.enter_context(_tapped(library_function(name), partial(hear, name)))
        yield


def _tap(*args: Any, _heard: Any, _function: Any, **named: Any) -> Any:
    _heard()
    return _function(*args, **named)


def _tap_generator(*args: Any, _heard: Any, _function: Any, **named: Any) -> Any:
    _heard()
    return (yield from _function(*args, **named))


@contextmanager
def _tapped(function: FunctionType, heard: Callable[[], None]) -> Iterator[None]:
    """Swap the function's own code, since the student may already hold the function."""
    code, defaults = function.__code__, function.__kwdefaults__
    copy = FunctionType(code, function.__globals__, None, function.__defaults__)
    copy.__kwdefaults__ = defaults
    tap = _tap_generator if inspect.isgeneratorfunction(function) else _tap
    try:
        function.__code__ = tap.__code__
        function.__kwdefaults__ = {"_heard": heard, "_function": copy}
        yield
    finally:
        function.__code__, function.__kwdefaults__ = code, defaults


def behind_value(names: Sequence[str], caller: FrameType) -> str | None:
    """A value is made before its check begins, so read the cell that made it."""
    try:
        body = ast.parse("".join(linecache.getlines(caller.f_code.co_filename))).body
    except (SyntaxError, ValueError):
        return None
    *before, last = [s for s in body if s.lineno <= caller.f_lineno] or [ast.Pass()]
    used, size = _mentions(last), 0
    while size < len(used):
        size = len(used)
        used = used.union(*(_mentions(s) for s in before if _changes(s) & used))
    values = [_value(dotted, caller.f_globals) for dotted in used]
    return next(
        (n for n in names if any(v is library_function(n) for v in values)), None
    )


def _mentions(statement: ast.stmt) -> set[str]:
    parts = ast.walk(statement)
    return {ast.unparse(p) for p in parts if isinstance(p, ast.Name | ast.Attribute)}


def _changes(statement: ast.stmt) -> set[str]:
    """The variables that a statement sets or adds to."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    found = set()
    for part in ast.walk(statement):
        match part:
            case (
                ast.Name(name, ast.Store())
                | ast.Subscript(ast.Name(name), _, ast.Store())
                | ast.Call(
                    ast.Attribute(ast.Name(name), "append" | "extend" | "update")
                )
            ):
                found.add(name)
    return found


def _value(dotted: str, variables: dict[str, Any]) -> object:
    first, *rest = dotted.split(".")
    value = variables.get(first)
    for name in rest:
        value = vars(value).get(name) if inspect.ismodule(value) else None
    return value
