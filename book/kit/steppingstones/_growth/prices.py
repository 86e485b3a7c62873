"""What Python's own functions and methods cost: a step for each item that they handle.

Whatever is not here has no price, and then no rate of growth is claimed.
`python -m benchmarks prices` checks the methods against real timings.
"""

import bisect
import builtins
import collections
import copy
import dataclasses
import functools
import heapq
import itertools
import math
import operator
import queue
import random
import statistics
import sys
import time
from collections import Counter, OrderedDict, deque
from collections.abc import Callable, MappingView, Set
from fractions import Fraction
from types import GeneratorType
from typing import Any, NamedTuple

from . import amounts
from .amounts import halvings, size, sizes, sorting, weight


def _nothing(*_: object) -> int:
    return 0


class Price(NamedTuple):
    """How many steps a call takes, and why, to follow the word "as"."""

    reason: str
    given: Callable[..., int] = (
        _nothing  # From the arguments. A method's owner is first.
    )
    made: Callable[..., int] = _nothing  # From the result, and then any owner.
    reads: bool = False  # An iterator among its arguments is counted as it is read.
    may_stop: bool = False  # So is any collection, since not all of it may be read.
    calls: int | None = None  # Which argument is a function that it calls.


def _rest(_: object, *values: object) -> int:
    return sizes(*values)


def _only(*values: object) -> int:
    """`min(items)` reads the items, but `min(a, b)` does not."""
    return size(values[0]) if len(values) == 1 else 0


def _summing(items: Any, start: object = 0) -> int:
    """Adding up lists copies all that has been added so far, each time."""
    if isinstance(start, list | tuple):
        return sum(itertools.accumulate(map(size, items), initial=len(start)))
    return size(items)


def _keyed(_: object, key: object = None, *__: object) -> int:
    return amounts.hashing(key)


def _finding(text: str, wanted: str, start: int = 0, *_: object) -> int:
    return amounts.looks(text, wanted, start)


def _finding_last(text: str, wanted: str, *_: object) -> int:
    return len(text) - max(text.rfind(wanted), 0)


def _unless_same(result: str, text: str) -> int:
    """A string that needs no change is given back as it is."""
    return 0 if result is text else sizes(result, text)


def _testing(fits: Callable[[str], object]) -> Price:
    """A test of a string stops at the first character that settles it."""
    return Price(_ONE_BY_ONE, lambda text: amounts.until_false(map(fits, text)))


def _inside(own: Any, other: Any) -> int:
    if not isinstance(other, set | frozenset):
        return sizes(own, other)
    if len(own) > len(other):
        return 0
    return amounts.until_false(item in other for item in own)


def _around(own: Any, other: Any) -> int:
    return _inside(other, own) if isinstance(other, set | frozenset) else size(other)


def _apart(own: Any, other: Any) -> int:
    if isinstance(other, Set):
        small, large = sorted((own, other), key=len)
        return amounts.until_false(item not in large for item in small)
    if size(other):
        return amounts.until_false(item not in own for item in other)
    return 0


CONSTANT = Price("")
_READS_ALL = "⟦{call}⟧ reads every item"
_ONE_BY_ONE = "⟦{call}⟧ looks through the items one by one"
_ON_A_HEAP = "an operation on a heap of n items takes about log n steps"

_READS = Price(_READS_ALL, sizes, reads=True)
_READS_OWN = Price(_READS_ALL, size)
_READS_DEEP = Price(_READS_ALL, weight)
_READS_SOME = Price(_ONE_BY_ONE, may_stop=True)
_COPIES = Price("⟦{call}⟧ copies every item", sizes, reads=True)
_MAKES = Price("⟦{call}⟧ makes every item of its result", made=size, reads=True)
_ADDS = Price("⟦{call}⟧ takes the items one by one", _rest, reads=True)
_SORTS = Price("sorting n items takes about n log n steps", sorting)
_SEARCHES = Price(_ONE_BY_ONE, amounts.looks)
_MOVES = Price(
    "⟦{call}⟧ moves every later item of the list by one place", amounts.after
)
_KEYED = Price("a long tuple is read each time that it is looked up", _keyed)
_HUGE = Price("the numbers are huge", amounts.digits, amounts.digits)
_MULTIPLIES = Price("⟦{call}⟧ multiplies that many numbers", lambda *n: min(n) or 0)


def _each(names: str, price: Price) -> dict[str, Price]:
    return dict.fromkeys(names.split(), price)


_IN_MODULES: dict[Any, dict[str, Price]] = {
    builtins: {
        **_each("len range iter next enumerate zip reversed slice object", CONSTANT),
        **_each("bool chr ord id type callable isinstance issubclass super", CONSTANT),
        **_each("getattr hasattr setattr vars locals globals input", CONSTANT),
        **_each("abs round divmod pow", _HUGE),
        **_each("list tuple set frozenset dict", _COPIES),
        **_each("int float", _READS_OWN),
        **_each("print hash", _READS_DEEP),
        **_each("str repr format bin hex oct", _MAKES),
        **_each("min max", Price(_READS_ALL, _only, reads=True)),
        **_each("any all", _READS_SOME),
        "sum": Price(_READS_ALL, _summing, reads=True),
        "sorted": Price(_SORTS.reason, made=sorting, reads=True),
        "map": Price("", calls=0),
        "filter": _READS_SOME._replace(calls=0),
    },
    collections: {
        **_each("deque Counter OrderedDict", _COPIES),
        "defaultdict": _ADDS._replace(calls=0),
        "namedtuple": CONSTANT,
    },
    copy: {"copy": _COPIES, "deepcopy": Price(_COPIES.reason, weight)},
    dataclasses: _each("dataclass field replace", CONSTANT),
    heapq: {
        **_each(
            "heappush heappop heapreplace heappushpop", Price(_ON_A_HEAP, halvings)
        ),
        **_each("nsmallest nlargest", _ADDS._replace(made=sorting)),
        "heapify": _READS_OWN,
    },
    bisect: {
        **_each(
            "bisect_left bisect_right",
            Price("a binary search of n items takes about log n steps", halvings),
        ),
        **_each("insort_left insort_right", Price(_MOVES.reason, size)),
    },
    itertools: {
        **_each("count repeat cycle chain pairwise zip_longest", CONSTANT),
        **_each("islice compress groupby", _READS_SOME),
        **_each("product permutations combinations", _COPIES),
        **_each(
            "takewhile dropwhile filterfalse starmap", _READS_SOME._replace(calls=0)
        ),
        "accumulate": Price("", calls=1),
    },
    functools: {
        **_each("partial cache lru_cache wraps", CONSTANT),
        "cmp_to_key": Price("", calls=0),
        "reduce": Price(_READS_ALL, _rest, reads=True, calls=0),
    },
    math: {
        **_each("ceil floor trunc sqrt isqrt gcd lcm log log2 log10 exp pow", _HUGE),
        **_each("fabs hypot sin cos tan atan2 isclose isinf isnan isfinite", CONSTANT),
        **_each("factorial comb perm", _MULTIPLIES),
        **_each("fsum prod dist", _READS),
    },
    operator: _each("itemgetter attrgetter neg not_ index is_ is_not", CONSTANT),
    queue: _each("Queue LifoQueue PriorityQueue SimpleQueue", CONSTANT),
    random: {"Random": CONSTANT},
    statistics: {**_each("mean fmean mode", _READS), "median": _SORTS},
    sys: _each("getrecursionlimit setrecursionlimit exit", CONSTANT),
    time: _each("time perf_counter monotonic", CONSTANT),
}
# By identity, since not all that can be called can be a key.
_FUNCTIONS = {
    id(getattr(module, name)): price
    for module, prices in _IN_MODULES.items()
    for name, price in prices.items()
} | {id(Fraction): _HUGE, id(str.maketrans): _COPIES}

_SEQUENCE = {"index": _SEARCHES, "count": _READS_OWN}
_CONTAINER = {"copy": _COPIES, "clear": _READS_OWN}
_FROZEN_SET = {
    **_each("copy union symmetric_difference", _COPIES),
    "difference": Price(_READS_ALL, amounts.less, reads=True),
    "intersection": Price(_READS_ALL, amounts.overlap, reads=True),
    "issubset": Price(_READS_ALL, _inside, reads=True),
    "issuperset": Price(_READS_ALL, _around, reads=True),
    "isdisjoint": Price(_READS_ALL, _apart, reads=True),
}

# A kind comes before any that it is a special case of.
METHODS: dict[Any, dict[str, Price]] = {
    list: {
        **_SEQUENCE,
        **_CONTAINER,
        **_each("pop insert", _MOVES),
        "append": CONSTANT,
        "extend": _ADDS,
        "remove": Price(_ONE_BY_ONE, size),
        "reverse": Price("⟦{call}⟧ moves every item", size),
        "sort": _SORTS,
    },
    tuple: {**_SEQUENCE, "_replace": _READS_OWN},
    deque: {
        **_SEQUENCE,
        **_CONTAINER,
        **_each("append appendleft pop popleft", CONSTANT),
        **_each("extend extendleft", _ADDS),
        **_each("insert rotate", Price("⟦{call}⟧ moves items", amounts.from_an_end)),
        "remove": _SEARCHES,
        "reverse": Price("⟦{call}⟧ moves every item", size),
    },
    set: {
        **_FROZEN_SET,
        **_CONTAINER,
        **_each("add remove discard", _KEYED),
        **_each("update difference_update symmetric_difference_update", _ADDS),
        "intersection_update": _READS,
        "pop": CONSTANT,
    },
    frozenset: {**_FROZEN_SET, "copy": CONSTANT},
    Counter: {
        **_each("total elements", _READS_OWN),
        "most_common": Price(_READS_ALL, size, sorting),
        "subtract": _ADDS,
    },
    OrderedDict: {"move_to_end": _KEYED},
    dict: {
        **_CONTAINER,
        **_each("get pop setdefault", _KEYED),
        **_each("keys values items popitem", CONSTANT),
        "update": _ADDS,
        "fromkeys": _MAKES,
    },
    MappingView: {"isdisjoint": _FROZEN_SET["isdisjoint"]},
    range: _each("index count", CONSTANT),
    str: {
        # Nearly every method of a string reads it all, and makes another.
        **{name: Price(_READS_ALL, size, size) for name in dir(str) if name[0] != "_"},
        **_each("strip lstrip rstrip", Price(_READS_ALL, made=_unless_same)),
        **_each("removeprefix removesuffix", Price(_READS_ALL, made=_unless_same)),
        **_each("center ljust rjust zfill", Price(_READS_ALL, made=_unless_same)),
        **{
            name: _testing(getattr(str, name))
            for name in (
                "isalnum",
                "isalpha",
                "isdecimal",
                "isdigit",
                "isnumeric",
                "isspace",
            )
        },
        "islower": _testing(lambda letter: not letter.isupper()),
        "isupper": _testing(lambda letter: not letter.islower()),
        "istitle": Price(
            _ONE_BY_ONE, lambda text: amounts.comparing(text, text.title())
        ),
        **_each("startswith endswith", Price(_READS_ALL, _rest)),
        **_each("find index", Price(_ONE_BY_ONE, _finding)),
        **_each("rfind rindex", Price(_ONE_BY_ONE, _finding_last)),
        "join": _ADDS._replace(made=size),
        "isascii": CONSTANT,
    },
    int: _each("bit_length bit_count", CONSTANT),
    Fraction: _each("as_integer_ratio is_integer limit_denominator", CONSTANT),
    float: _each("is_integer as_integer_ratio", CONSTANT),
    object: _each("__init__ __setattr__", CONSTANT),
    GeneratorType: _each("send close", CONSTANT),
    itertools.chain: {"from_iterable": CONSTANT},
    random.Random: {
        **_each(
            "random randint randrange uniform gauss choice seed getrandbits", CONSTANT
        ),
        "shuffle": _ADDS,
        "sample": _MAKES,
        "choices": Price(_READS_ALL, lambda _, __, *weights: sizes(*weights), size),
    },
    queue.PriorityQueue: _each(
        "put get put_nowait get_nowait",
        Price(_ON_A_HEAP, lambda q, *_: halvings(q.queue)),
    ),
    (queue.Queue, queue.SimpleQueue): _each(
        "put get put_nowait get_nowait empty qsize", CONSTANT
    ),
}


def price_of(function: Any) -> tuple[Price | None, tuple[object, ...]]:
    """A function's price, if it has one, and the value whose method it is."""
    if id(function) in _FUNCTIONS:
        return _FUNCTIONS[id(function)], ()
    if isinstance(function, operator.itemgetter | operator.attrgetter):
        return CONSTANT, ()
    if isinstance(function, type):
        return CONSTANT if issubclass(function, BaseException) else None, ()
    name, owner = getattr(function, "__name__", ""), getattr(function, "__self__", None)
    if hasattr(function, "__objclass__") and owner is None:  # Such as str.lower.
        kind, owners = function.__objclass__, tuple[object, ...]()
    elif isinstance(owner, type):  # Such as dict.fromkeys.
        kind, owners = owner, ()
    else:
        kind, owners = type(owner), (owner,)
    for base, prices in METHODS.items():
        if name in prices and issubclass(kind, base):
            return prices[name], owners
    return None, owners
