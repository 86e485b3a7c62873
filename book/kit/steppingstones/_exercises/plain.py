"""Plain data: carry it through JSON unchanged, and say whether two results agree."""

import math
from collections import deque
from collections.abc import KeysView, Mapping, Set, ValuesView
from fractions import Fraction
from itertools import count
from typing import Any

from .text import from_numpy

_MOST_PARTS = 1_000_000
_MAKERS: dict[str, Any] = {
    "list": list,
    "tuple": tuple,
    "set": set,
    "frozenset": frozenset,
    "dict": dict,
    "fraction": lambda parts: Fraction(*parts),
}


class NotPlain(Exception):
    """The value is not plain data. The text says what it is."""


def pack(value: object) -> Any:
    """Turn a value into JSON's types. A container becomes `[kind, *parts]`."""
    seen = count()

    def packed(item: Any) -> Any:
        if next(seen) > _MOST_PARTS:
            raise NotPlain(f"a value of over {_MOST_PARTS:,} parts")
        item = from_numpy(item)
        if item is None:
            return None
        for scalar in bool, int, float, str:
            if isinstance(item, scalar):
                return scalar(item)
        if isinstance(item, Fraction):
            return ["fraction", *item.as_integer_ratio()]
        if isinstance(item, Mapping):
            return ["dict", *map(packed, item.items())]
        if isinstance(item, list | tuple | deque | range | KeysView | ValuesView):
            return ["tuple" if isinstance(item, tuple) else "list", *map(packed, item)]
        if isinstance(item, Set):
            kind = "frozenset" if isinstance(item, frozenset) else "set"
            return [kind, *sorted(map(packed, item), key=_order)]
        raise NotPlain(f"a {type(item).__name__} object")

    try:
        return packed(value)
    except RecursionError:
        raise NotPlain("a value that is nested too deeply") from None


def unpack(packed: Any) -> Any:
    """The value that `pack` was given."""
    if not isinstance(packed, list):
        return packed
    return _MAKERS[packed[0]]([unpack(part) for part in packed[1:]])


def agree(got: Any, wanted: Any, any_order: float = 0) -> bool:
    """Compare packed values. Order is ignored in `any_order` levels of lists."""
    return _alike(_settled(got, any_order), _settled(wanted, any_order))


def _settled(packed: Any, any_order: float) -> Any:
    """Make lists of tuples, and sort whatever has no order."""
    if not isinstance(packed, list) or packed[0] == "fraction":
        return unpack(packed)
    kind, *parts = packed
    if kind == "dict":
        pairs = [[_settled(k, 0), _settled(v, any_order)] for _, k, v in parts]
        return [kind, *sorted(pairs, key=_order)]
    parts = [_settled(part, any_order - 1) for part in parts]
    if any_order > 0 or kind in ("set", "frozenset"):
        return ["set", *sorted(parts, key=_order)]
    return ["list", *parts]


def _order(item: Any) -> tuple[int, Any]:
    """A key that sorts any mixture, and is not swayed by a float's last digits."""
    if isinstance(item, list):
        return 3, [_order(part) for part in item]
    if item is None or isinstance(item, str):
        return (0, 0) if item is None else (1, item)
    return 2, float(f"{item:.9g}") if isinstance(item, float) else item


def _alike(got: Any, wanted: Any) -> bool:
    if isinstance(wanted, list):
        fits = isinstance(got, list) and len(got) == len(wanted)
        return fits and all(map(_alike, got, wanted))
    if isinstance(got, bool) != isinstance(wanted, bool):
        return False
    if isinstance(wanted, float) and isinstance(got, int | float | Fraction):
        try:
            close = math.isclose(got, wanted, rel_tol=1e-9, abs_tol=1e-12)
            return close or math.isnan(got) and math.isnan(wanted)
        except OverflowError:
            return False
    return bool(got == wanted)
