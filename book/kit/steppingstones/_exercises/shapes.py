"""Turn what a student hands in into plain values of the shape a judge expects.

A shape is a type such as `dict[str, list[int]]` or `list[str] | None`. A `list` may
arrive as any sequence, and a `Collection` as a set or a dictionary's keys too.
`Hashable` stands for a node: a string, a whole number, or a tuple of nodes.
"""

from collections.abc import Collection, Hashable, Mapping, Sequence
from itertools import islice
from numbers import Integral
from types import UnionType
from typing import Any

from .text import from_numpy, terse

MOST_ITEMS = 100_000
_NAMES = {
    bool: ("True or False", "True or False"),
    int: ("a whole number", "whole numbers"),
    float: ("a number", "numbers"),
    str: ("a string", "strings"),
    Hashable: ("a node", "nodes"),
    type(None): ("None", "None"),
    list: ("a list of", "lists of"),
    set: ("a set of", "sets of"),
    Collection: ("a list or set of", "lists or sets of"),
    dict: ("a dictionary from", "dictionaries from"),
}


class Misshapen(Exception):
    """The value, or something inside it, is not of the shape. Its argument is which."""


def _split(shape: Any) -> tuple[Any, tuple[Any, ...]]:
    """As `get_origin` and `get_args` would, but fast enough for every item."""
    if type(shape) is UnionType:
        return UnionType, shape.__args__
    return getattr(shape, "__origin__", shape), getattr(shape, "__args__", ())


def conform(value: Any, shape: Any) -> Any:
    """Copy `value` into plain lists, sets and dictionaries, or raise Misshapen."""
    if type(value) is shape and shape is not float:
        return value
    kind, parts = _split(shape)
    value = from_numpy(value)
    if kind is UnionType:
        return None if value is None else conform(value, parts[0])
    if kind is Hashable:
        if isinstance(value, tuple):
            return tuple(conform(part, Hashable) for part in value)
        return conform(value, str if isinstance(value, str) else int)
    if isinstance(value, (bool, str)):
        if isinstance(value, kind) and kind in (bool, str):
            return value
    elif kind is int and isinstance(value, Integral):
        return int(value)
    elif kind is float and hasattr(value, "as_integer_ratio"):
        # Right working can leave a float wrong in its last digit.
        return round(value, 12) if isinstance(value, float) else value
    elif kind is dict and isinstance(value, Mapping):
        return {conform(k, parts[0]): conform(v, parts[1]) for k, v in value.items()}
    elif kind is set and isinstance(value, set | frozenset):
        return {conform(item, parts[0]) for item in value}
    elif kind in (list, Collection) and isinstance(value, Sequence):
        return [conform(item, parts[0]) for item in islice(value, MOST_ITEMS)]
    elif kind is Collection and isinstance(value, Collection):
        return sorted((conform(item, parts[0]) for item in value), key=terse)
    raise Misshapen(value)


def describe(shape: Any, *, many: bool = False) -> str:
    """Say a shape in words, such as "a list of whole numbers"."""
    kind, parts = _split(shape)
    if kind is UnionType:
        return ", or ".join(describe(part, many=many) for part in parts)
    inner = " to ".join(describe(part, many=True) for part in parts)
    singular, plural = _NAMES[kind]
    return f"{plural if many else singular} {inner}".strip()
