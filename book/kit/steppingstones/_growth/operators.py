"""What Python's operators cost, when they are used on its own kinds of value.

Each function here is given the operands, before the operation. It returns the number of
steps, and why, to follow the word "as". In that, {it} stands for the first operand.
"""

from collections import Counter, deque
from collections.abc import Callable, Mapping, MappingView, Set, ValuesView
from fractions import Fraction
from functools import partial
from types import GenericAlias, NoneType, UnionType
from typing import Any

from . import amounts
from .amounts import size, sizes

Cost = tuple[int, str]

_FREE = 0, ""
_WHOLE = "it goes through a whole {kind} each time"
_SEQUENCES = list, tuple, deque, str
_SIMPLE = int, float, complex, Fraction, NoneType, range, type, GenericAlias, UnionType
_CONTAINERS = *_SEQUENCES, set, frozenset, dict, MappingView


def is_known(value: object) -> bool:
    """Whether every operator on this value has its price here."""
    return isinstance(value, _SIMPLE + _CONTAINERS) or type(value) is object


def _arithmetic(a: Any, b: Any) -> Cost:
    return amounts.digits(a, b), "the numbers are huge"


def _power(a: Any, b: Any) -> Cost:
    if isinstance(a, int) and isinstance(b, int) and abs(a) > 1:
        return max(b, 0) * a.bit_length() // 1024, "the numbers are huge"
    return _arithmetic(a, b)


def _whole(steps: Callable[[Any, Any], int]) -> Callable[[Any, Any], Cost]:
    """An operator that is arithmetic, unless it is given a container."""

    def cost(a: Any, b: Any) -> Cost:
        if isinstance(a, _CONTAINERS) or isinstance(b, _CONTAINERS):
            return steps(a, b), _WHOLE
        return _arithmetic(a, b)

    return cost


def _repeated(a: Any, b: Any) -> int:
    times, items = (a, b) if isinstance(a, int) else (b, a)
    return size(items) * max(times, 0)


def _extended(a: Any, b: Any) -> int:
    """A tuple has to be copied. So has a string, but Python nearly always avoids it."""
    return sizes(a, b) if isinstance(a, tuple | frozenset | Counter) else size(b)


def _subtracted(a: Any, b: Any) -> int:
    is_a_set = isinstance(a, set | frozenset)
    return amounts.less(a, b) if is_a_set else sizes(a, b)


def _shared(a: Any, b: Any) -> int:
    return amounts.overlap(a, b) if isinstance(a, Set) else sizes(a, b)


def _comparison(a: Any, b: Any, *, for_order: bool = False) -> Cost:
    steps = amounts.comparing(a, b, for_order=for_order)
    return steps if steps > amounts.SHORT else 0, "comparing a {kind} reads its items"


def _contains(items: Any, wanted: Any) -> Cost:
    reason = "{it} is a {kind}, and ⟦in⟧ looks through the items one by one"
    if isinstance(items, ValuesView):
        return amounts.looks(list(items), wanted), reason
    if isinstance(items, _SEQUENCES):
        return amounts.looks(items, wanted), reason
    return _looked_up(wanted)


def _looked_up(key: object) -> Cost:
    return amounts.hashing(key), "a long tuple is read each time that it is looked up"


def _item(items: Any, place: Any, *_: object) -> Cost:
    if isinstance(items, Mapping):
        return _looked_up(place)
    if isinstance(items, deque):
        reason = "{it} is a deque, which is slow to reach in the middle"
        return amounts.from_an_end(items, place), reason
    if isinstance(place, slice) and isinstance(items, _SEQUENCES):
        return len(range(len(items))[place]), "a slice is a copy"
    return _FREE


def _set_item(items: Any, place: Any, value: Any) -> Cost:
    if not (isinstance(items, list) and isinstance(place, slice)):
        return _item(items, place)
    replaced = len(range(len(items))[place])
    moved = 0 if replaced == size(value) else amounts.after(items, place)
    return size(value) + moved, "setting a slice copies or moves the items"


def _delete_item(items: Any, place: Any) -> Cost:
    if not isinstance(items, list):
        return _item(items, place)
    return amounts.after(items, place), "⟦del⟧ moves every later item of the list"


_BOTH = _whole(sizes)

OPERATORS: dict[str, Callable[..., Cost]] = {
    **dict.fromkeys(["add", "or", "xor"], _BOTH),
    **dict.fromkeys(["iadd", "ior", "ixor", "isub"], _whole(_extended)),
    **dict.fromkeys(["mul", "imul"], _whole(_repeated)),
    **dict.fromkeys(["mod", "imod"], _whole(amounts.weight)),
    **dict.fromkeys(["and", "iand"], _whole(_shared)),
    **dict.fromkeys(["pow", "ipow"], _power),
    **dict.fromkeys(["truediv", "itruediv", "floordiv", "ifloordiv"], _arithmetic),
    **dict.fromkeys(["lshift", "ilshift", "rshift", "irshift"], _arithmetic),
    **dict.fromkeys(["eq", "ne"], _comparison),
    **dict.fromkeys(["lt", "le", "gt", "ge"], partial(_comparison, for_order=True)),
    "sub": _whole(_subtracted),
    "contains": _contains,
    "getitem": _item,
    "setitem": _set_item,
    "delitem": _delete_item,
}
"""By the name of the operator's method, without its underscores."""
