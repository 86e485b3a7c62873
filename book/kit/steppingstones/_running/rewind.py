"""Remember the data that a reader's function can reach, so that it can be put back."""

import dis
import random
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from operator import is_
from types import CellType, CodeType, FunctionType, MethodType
from typing import Any

from .nodes import CONTAINERS, fields

_FIXED = {str, int, float, bool, type(None)}
_LIBRARIES = {"steppingstones", "stones_page", *sys.stdlib_module_names}
_UNSET: Any = object()


def is_readers(space: dict[str, Any]) -> bool:
    """Whether these are the globals of a notebook, or of a file of the reader's."""
    package = str(space.get("__name__")).partition(".")[0]
    if package in _LIBRARIES:
        return False
    return not re.search(r"-packages|\.zip", str(space.get("__file__")))


@lru_cache(maxsize=256)
def names_in(code: CodeType) -> tuple[str, ...]:
    """The global names that some code uses, with those of any code inside it."""
    steps = dis.get_instructions(code)
    own = [step.argval for step in steps if step.opname.endswith("_GLOBAL")]
    inner = (names_in(c) for c in code.co_consts if isinstance(c, CodeType))
    return tuple(dict.fromkeys([*own, *(name for names in inner for name in names)]))


class Saved:
    """What some values hold now, and all that can be reached from them."""

    def __init__(self, *values: object) -> None:
        self._undo: list[Callable[[], object]] = []
        self.reached: dict[int, object] = {}
        waiting = [*values, vars(random)["_inst"]]
        while waiting:
            value = waiting.pop()
            if id(value) not in self.reached:
                self.reached[id(value)] = value
                waiting += [v for v in self._save(value) if type(v) not in _FIXED]

    def restore(self) -> None:
        """Put everything back, in place."""
        for undo in self._undo:
            undo()

    @contextmanager
    def revisited(self) -> Iterator[None]:
        """Go back to the saved moment for a while, then return to the present."""
        present = Saved(*self.reached.values())
        self.restore()
        try:
            yield
        finally:
            present.restore()

    def _save(self, value: Any) -> Iterator[object]:
        kind, undo = type(value), self._undo.append
        for base in CONTAINERS:
            if issubclass(kind, base):
                undo(partial(_refill, value, base, items := _flat(value, base)))
                yield from items
        if issubclass(kind, random.Random) and kind is not random.SystemRandom:
            undo(partial(value.setstate, value.getstate()))
        elif kind is FunctionType:
            yield from self._save_function(value)
        elif kind is MethodType:
            yield from (value.__self__, value.__func__)
        elif kind is partial:
            yield from (value.func, value.args, value.keywords)
        elif kind is CellType:
            with suppress(ValueError):  # It may be empty.
                undo(partial(setattr, value, "cell_contents", value.cell_contents))
                yield value.cell_contents
        elif hasattr(kind, "cache_clear"):  # A cache cannot be copied, only refilled.
            undo(value.cache_clear)
            yield value.__wrapped__
        elif issubclass(kind, type):
            parts = vars(value) if _is_plain(value) else {}
            for name, part in parts.items():
                if not name.startswith("__"):
                    undo(partial(type.__setattr__, value, name, part))
                yield part
        elif _is_plain(kind) and fields(value):
            yield kind
            if kind.__dictoffset__:
                yield vars(value)
            else:  # It has only slots.
                for name, part in fields(value).items():
                    undo(partial(object.__setattr__, value, name, part))
                    yield part

    def _save_function(self, function: FunctionType) -> Iterator[object]:
        space = function.__globals__
        if is_readers(space):
            for name in names_in(function.__code__):
                self._undo.append(
                    partial(_rebind, space, name, space.get(name, _UNSET))
                )
                yield space.get(name)
            yield from (function.__defaults__, function.__kwdefaults__)
            yield from (function.__closure__, vars(function))


def _is_plain(kind: type) -> bool:
    """Whether a class is the reader's or a graph's, and so holds nothing but data."""
    module = sys.modules.get(kind.__module__)
    graphs = kind.__module__.startswith(
        ("steppingstones.coursework", "networkx.classes")
    )
    return graphs or is_readers(vars(module) if module else {})


def _flat(container: Any, base: Any) -> list[Any]:
    """A container's items, or a dictionary's keys and then its values."""
    return [
        *base.__iter__(container),
        *(dict.values(container) if base is dict else ()),
    ]


def _refill(container: Any, base: Any, items: list[Any]) -> None:
    now = _flat(container, base)
    if len(now) == len(items) and all(map(is_, now, items)):
        return  # A set that is filled again may come out in another order.
    half = len(items) // 2
    base.clear(container)
    if base is dict:
        dict.update(container, zip(items[:half], items[half:], strict=True))
    else:
        (base.update if base is set else base.extend)(container, items)


def _rebind(space: dict[str, Any], name: str, value: object) -> None:
    if value is _UNSET:
        space.pop(name, None)
    else:
        space[name] = value
