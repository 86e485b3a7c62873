"""Read plain data in the shape that a judge expects.

A shape is a type such as `dict[str, list[int]]` or `list[str] | None`. A `list` may
arrive as a tuple, and a `Collection` as a set or a dictionary's keys too. `Hashable`
stands for a node: a string, a whole number, or a tuple of nodes. `Any` takes anything.
"""

from collections.abc import Collection, Hashable
from fractions import Fraction
from types import UnionType
from typing import Annotated, Any

from .plain import kind_of
from .text import terse

_NAMES = {
    bool: ("True or False", "True or False"),
    int: ("a whole number", "whole numbers"),
    float: ("a number", "numbers"),
    str: ("a string", "strings"),
    Any: ("a value", "values"),
    Hashable: ("a node", "nodes"),
    type(None): ("None", "None"),
    list: ("a list of", "lists of"),
    set: ("a set of", "sets of"),
    Collection: ("a list or set of", "lists or sets of"),
    dict: ("a dictionary from", "dictionaries from"),
}
_TAKES: dict[Any, tuple[type, ...]] = {
    list: (list, tuple),
    set: (set, frozenset),
    Collection: (list, tuple, set, frozenset, dict),
}
_LOOSE = (*_TAKES[Collection], str)


class Misshapen(Exception):
    """Its arguments are the part that does not fit, and the shape wanted there."""

    def advice(self, value: Any, shape: Any) -> str:
        """Say what the whole value must be, and which part of it is not."""
        odd, wanted = self.args
        told = f"This must be {describe(wanted if shape is Any else shape)}."
        if isinstance(odd, float) and odd.is_integer():
            return f"{told} With its point, {odd} is a float."
        if odd is value:
            return f"{told} Yours is {odd if type(odd) is bool else kind_of(odd)}."
        return f"{told} In yours, {terse(odd)} is not {describe(wanted)}."


def called(shape: Any, one: str, many: str) -> Any:
    """The same shape, with its own words for a message."""
    return Annotated[shape, one, many]


def _split(shape: Any) -> tuple[Any, tuple[Any, ...]]:
    """As `get_origin` and `get_args` would, but fast enough for every item."""
    if type(shape) is UnionType:
        return UnionType, shape.__args__
    if hasattr(shape, "__metadata__"):
        return _split(shape.__origin__)
    return getattr(shape, "__origin__", shape), getattr(shape, "__args__", ())


def conform(value: Any, shape: Any, loosely: bool = False) -> Any:
    """Copy a plain value into the shape, or raise Misshapen.

    With `loosely`, any container or string will do for a list or a set.
    """
    given = type(value)
    if shape is Any or given is shape and shape is not float:
        return value
    if shape is Hashable and given in (str, int):
        return value
    kind, parts = _split(shape)
    if kind is UnionType:
        return None if value is None else conform(value, parts[0], loosely)
    if kind is Hashable and given is tuple:
        return tuple(conform(part, Hashable) for part in value)
    if kind is float and given in (int, float, Fraction):
        # Right working can leave a float wrong in its last digit.
        return round(value, 12) if given is float else value
    if kind is dict and given is dict:
        keys, values = parts
        return {conform(k, keys): conform(v, values, loosely) for k, v in value.items()}
    if given in _TAKES.get(kind, ()) or loosely and kind in _TAKES and given in _LOOSE:
        items = [conform(item, parts[0], loosely) for item in value]
        if given in (set, frozenset):  # The order must be the same on every run.
            _sort(items)
        return set(items) if kind is set else items
    raise Misshapen(value, shape)


def _sort(items: list[Any]) -> None:
    try:
        items.sort()
    except TypeError:
        items.sort(key=terse)


def settled(value: Any, shape: Any) -> Any:
    """Sort each Collection in a value, since it has no order."""
    kind, parts = _split(shape)
    if kind is dict and _split(parts[1])[0] is Collection:
        return {key: settled(each, parts[1]) for key, each in value.items()}
    if kind is not Collection:
        return value
    items = [settled(item, parts[0]) for item in value]
    _sort(items)
    return items


def describe(shape: Any, *, many: bool = False) -> str:
    """Say a shape in words, such as "a list of whole numbers"."""
    if hasattr(shape, "__metadata__"):
        return str(shape.__metadata__[many])
    kind, parts = _split(shape)
    if kind is UnionType:
        return ", or ".join(describe(part, many=many) for part in parts)
    inner = " to ".join(describe(part, many=True) for part in parts)
    singular, plural = _NAMES[kind]
    return f"{plural if many else singular} {inner}".strip()
