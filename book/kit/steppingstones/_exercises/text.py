"""Show any value briefly, and the same way on every run."""

import re
import reprlib
from collections import deque
from collections.abc import KeysView, ValuesView
from fractions import Fraction
from itertools import islice
from typing import Any

from .plain import Opaque, from_numpy

_WIDTH = 300
_PLAIN: tuple[Any, ...] = (dict, list, tuple, set, int)


class _Terse(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlevel = 3
        self.maxlist = self.maxtuple = self.maxset = self.maxdict = 12
        self.maxstring = 100

    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to turn a very long integer into text.
        if x.bit_length() > 130:
            return f"<a number of about {round(x.bit_length() * 0.30103):,} digits>"
        return repr(x)

    def repr_set(self, x: set[Any], level: int) -> str:
        # Sort even a mixture of types, so that the order is the same on every run.
        def order(item: object) -> tuple[int, str]:
            return (item if isinstance(item, int) else 0, self.repr1(item, level - 1))

        items = self.repr_list(sorted(x, key=order), level)
        return f"{{{items[1:-1]}}}" if x else "set()"

    def repr1(self, x: Any, level: int) -> str:
        return super().repr1(from_numpy(x), level)

    def repr_dict(self, x: dict[Any, Any], level: int) -> str:
        # reprlib sorts the keys, but their order may be what made a call fail.
        if x and level <= 0:
            return "{...}"
        entries = [
            f"{self.repr1(key, level - 1)}: {self.repr1(value, level - 1)}"
            for key, value in islice(x.items(), self.maxdict)
        ]
        if len(x) > self.maxdict:
            entries.append("...")
        return "{" + ", ".join(entries) + "}"

    def repr_instance(self, x: Any, level: int) -> str:
        # A student's own __repr__ is never called: it might raise, or never end.
        if x is None or x is ... or type(x) in (bool, float):
            return "..." if x is ... else repr(x)
        if isinstance(x, Opaque):
            return f"<{x.what}>"
        if isinstance(x, Fraction):
            return f"Fraction{self.repr1(x.as_integer_ratio(), level)}"
        if isinstance(x, KeysView | ValuesView | deque):
            return self.repr1(list(x), level)
        for plain in _PLAIN:
            if isinstance(x, plain):
                return self.repr1(plain(x), level)
        if isinstance(x, str):
            return self.repr1(str.__str__(x), level)
        return f"<a {type(x).__name__} object>"


def terse(value: object) -> str:
    """Return a short, one-line picture of a value."""
    return clip(_Terse().repr(value))


def clip(text: str) -> str:
    """Cut text down to one short line that any page or terminal can show."""
    # An object's address varies from run to run.
    text = re.sub(r" at 0x\w+", "", text)
    line = "".join(c if c.isprintable() else " " for c in text[:_WIDTH]).strip()
    return line + " ..." if len(text) > _WIDTH else line


def last_line(text: str) -> str:
    """Return the last line that has anything on it."""
    return text.strip().rpartition("\n")[2].strip()
