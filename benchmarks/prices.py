"""Check the growth meter's price for each method of the containers against a clock."""

import gc
import time
from collections import deque
from collections.abc import Callable, Iterator
from math import inf, log
from typing import Any

from steppingstones._growth.prices import price_of

from .measure import Row

SMALL, LARGE = 4_000, 256_000
_SAMPLES = 5
_NOISE = 2e-6  # Seconds. A call takes this much longer if its data is not in the cache.
_STEEP = 0.5  # A slope above this is taken to grow with n, and one below it not to.

Arguments = Callable[[Any], tuple[Any, ...]]
_KINDS: dict[type, Callable[[int], Any]] = {
    list: lambda n: list(range(n)),
    tuple: lambda n: tuple(range(n)),
    deque: lambda n: deque(range(n)),
    set: lambda n: set(range(n)),
    frozenset: lambda n: frozenset(range(n)),
    dict: lambda n: dict.fromkeys(range(n)),
    str: lambda n: "a" * 10 * n,  # Python reads letters very quickly.
}


def _for(names: str, *choices: Arguments) -> dict[str, tuple[Arguments, ...]]:
    return dict.fromkeys(names.split(), choices)


def _one(*arguments: Any) -> Arguments:
    return lambda _: arguments


def _last(owner: Any) -> tuple[Any, ...]:
    return (len(owner) - 1,)


def _middle(owner: Any) -> tuple[Any, ...]:
    return (len(owner) // 2,)


def _as_big(owner: Any) -> tuple[Any, ...]:
    return (set(range(len(owner))),)


def _as_big_but_apart(owner: Any) -> tuple[Any, ...]:
    return (set(range(-len(owner), 0)),)


_SET_PAIRS = "union intersection difference symmetric_difference issubset issuperset"
_SET_PAIRS += (
    " update intersection_update difference_update symmetric_difference_update"
)
_SEQUENCES = {
    **_for("append appendleft count", _one(0)),
    **_for("index", _one(0), _last),
    **_for("remove", _last),
    **_for("extend extendleft", _one([0]), _as_big),
    **_for("insert", lambda owner: (len(owner), 0), lambda owner: (*_middle(owner), 0)),
    **_for("rotate", _one(1), _middle),
}
_SETS = {
    **_for(_SET_PAIRS, _one({0}), _as_big),
    **_for("isdisjoint", _as_big, _as_big_but_apart),
    **_for("add remove discard", _one(0)),
}
# The arguments to try, where a method needs some. Often one is cheap and one not.
_ARGUMENTS: dict[type, dict[str, tuple[Arguments, ...]]] = {
    list: _SEQUENCES | _for("pop", _one(), _one(0)),
    tuple: _SEQUENCES,
    deque: _SEQUENCES,
    set: _SETS,
    frozenset: _SETS,
    dict: {
        **_for("get pop setdefault", _one(0)),
        **_for("fromkeys", _one([0]), _as_big),
        **_for("update", _one({0: 0}), lambda owner: (dict(owner),)),
    },
    str: {
        **_for("center ljust rjust zfill", _one(1), lambda owner: (2 * len(owner),)),
        **_for("find rfind", _one("a"), _one("b")),
        **_for("index rindex startswith endswith", _one("a")),
        **_for("count partition rpartition", _one("b")),
        **_for("removeprefix removesuffix strip lstrip rstrip", _one("a"), _one("b")),
        **_for("replace maketrans", _one("a", "b")),
        **_for("join", _one(["a"]), _one(["a", "b"])),
        **_for("format_map translate", _one({})),
    },
}


def _seconds(kind: type, name: str, arguments: Arguments, n: int) -> float:
    """The least time of one call, on a container that has not been touched."""
    best = inf
    for _ in range(_SAMPLES):
        owner = _KINDS[kind](n)
        method, given = getattr(owner, name), arguments(owner)
        began = time.perf_counter()
        result = method(*given)
        best = min(best, time.perf_counter() - began)
        del result
    return best + _NOISE


def _steps(kind: type, name: str, arguments: Arguments, n: int) -> int:
    owner = _KINDS[kind](n)
    method, given = getattr(owner, name), arguments(owner)
    price, owners = price_of(method)
    if price is None:
        raise SystemExit(f"{kind.__name__}.{name} has no price.")
    before = price.given(*owners, *given)
    return 1 + before + price.made(method(*given), *owners)


def _grows(cost: Callable[..., float], *call: Any) -> bool:
    return log(cost(*call, LARGE) / cost(*call, SMALL), LARGE / SMALL) > _STEEP


def containers() -> Iterator[Row]:
    """A price must grow with the container if, and only if, the time does."""
    too_low, too_high, tried = set(), set(), set()
    gc.disable()
    for kind in _KINDS:
        for name in dir(kind):
            if name.startswith("_") or not callable(getattr(kind, name)):
                continue
            tried.add(method := f"{kind.__name__}.{name}")
            for arguments in _ARGUMENTS[kind].get(name, [_one()]):
                timed = _grows(_seconds, kind, name, arguments)
                priced = _grows(_steps, kind, name, arguments)
                if timed and not priced:
                    too_low.add(method)
                if priced and not timed:
                    too_high.add(method)
    gc.enable()
    work = f"The meter's prices for {len(tried)} methods"
    for fault, found in ("too low", too_low), ("too high", too_high):
        result = f"{len(found)} {fault}: {', '.join(sorted(found))}".strip(": ")
        yield Row(work, "counted", "the clock", "timed", result, "none", not found)
