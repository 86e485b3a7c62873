"""Count the steps that a function takes, and charge each to one of its lines."""

import builtins
import linecache
import operator
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from types import CodeType, FunctionType, GeneratorType, ModuleType
from typing import Any, NamedTuple, TypeVar

from .._running.rewind import is_readers
from .amounts import SHORT, size
from .operators import OPERATORS, is_known
from .prices import CONSTANT, Price, price_of
from .rewriting import METER, Key, key, metered

T = TypeVar("T")

MOST_LINES = 300_000  # In one run.
MOST_ITEMS = 20_000_000  # That Python's own functions handle, which is much quicker.

_SMALL = range(-(2**60), 2**60)
_PERFORM = {
    name: getattr(operator, f"__{name}__") for name in [*OPERATORS, "matmul", "imatmul"]
}


class Spent(BaseException):
    """The run has done all the work that it may. `except Exception` misses this."""


class Line(NamedTuple):
    """A line of a file or of a cell."""

    filename: str
    number: int


class Work(NamedTuple):
    """The steps of one run."""

    by_line: Counter[Line]
    # Those that were hidden inside an operation, by line and by its explanation.
    by_reason: Counter[tuple[Line, str]]
    # What has no price, in words, with the first line that used it.
    unpriced: dict[str, Line | None]


class Meter:
    """Follows the reader's functions and the book's, by lending them metered code.

    Only the reader's own lines, and those in the file `home`, are charged. The work
    of any other function goes to the line that called it.
    """

    def __init__(self, home: str) -> None:
        self.shown: list[FunctionType] = []
        self._home = home
        self._sites: list[tuple[Line | None, str]] = [(None, "")]
        self._files: dict[str, dict[Key, CodeType]] = {}
        self._originals: dict[FunctionType, CodeType] = {}
        self._met: set[int] = set()  # The ids of code that needs no more thought.
        self._classes: dict[type, bool] = {}  # Whether each one's methods are counted.
        self._resting = False
        self.reset()

    def reset(self) -> None:
        """Start the count again."""
        self.lines = self._items = 0
        self._caller: Line | None = None
        self.work = Work(Counter(), Counter(), {})

    @contextmanager
    def running(self) -> Iterator[None]:
        """Let metered code find this meter. Afterwards, each function has its own."""
        setattr(builtins, METER, self)
        try:
            yield
        finally:
            for function, code in self._originals.items():
                function.__code__ = code
            # Metered code may live on, in a function that the run has made and kept.
            self._resting = True

    @contextmanager
    def resting(self) -> Iterator[None]:
        """Count nothing for a while, and let each function run its own code."""
        lent = {function: function.__code__ for function in self._originals}
        self._resting = True
        try:
            for function, code in self._originals.items():
                function.__code__ = code
            yield
        finally:
            self._resting = False
            for function, code in lent.items():
                function.__code__ = code

    def follow(self, function: FunctionType) -> bool:
        """Lend metered code to a function, if it can be read. Say if it is counted."""
        code, space = function.__code__, function.__globals__
        if id(code) in self._met:
            return True
        shown = is_readers(space) or code.co_filename == self._home
        if not (shown or str(space.get("__name__")).startswith("steppingstones.")):
            return False
        if code.co_filename not in self._files:
            self._read(code.co_filename, space, shown)
        copy = self._files[code.co_filename].get(key(code))
        if copy is None:
            return False
        self._originals[function], function.__code__ = code, copy
        if shown:
            self.shown.append(function)
        return True

    def _follow_class(self, kind: type) -> bool:
        """Python calls some methods unasked, so follow them all. Say if we could."""
        if kind not in self._classes:
            ours = [base for base in kind.__mro__ if _is_followed(base)]
            for member in (each for base in ours for each in vars(base).values()):
                function = getattr(member, "fget", member)
                if isinstance(function, FunctionType):
                    self.follow(function)
            self._classes[kind] = kind in ours
        return self._classes[kind]

    def _read(self, filename: str, space: dict[str, Any], shown: bool) -> None:
        def site(number: int, name: str) -> int:
            self._sites.append((Line(filename, number) if shown else None, name))
            return len(self._sites) - 1

        source = "".join(linecache.getlines(filename, space))
        self._files[filename] = metered(source, filename, site)
        self._met.update(map(id, self._files[filename].values()))

    def _line(self, site: int) -> Line | None:
        return self._sites[site][0] or self._caller

    def _charge(self, site: int, steps: int, reason: str) -> None:
        if self._resting or not steps:
            return
        if line := self._line(site):
            self.work.by_line[line] += steps
            self.work.by_reason[line, reason] += steps
        self._items += steps
        if self._items > MOST_ITEMS:
            raise Spent

    def _charge_whole(self, site: int, steps: int, reason: str) -> None:
        """An operation on a few items is counted, but is never given as a reason."""
        self._charge(site, steps, reason if steps > SHORT else "")

    # Metered code calls the rest. See rewriting.py.

    def tick(self, site: int) -> bool:
        """A line runs, or a loop goes round."""
        if self._resting:
            return True
        if line := self._line(site):
            self.work.by_line[line] += 1
        self._take_a_turn()
        return True

    def _take_a_turn(self) -> None:
        self.lines += 1
        if self.lines > MOST_LINES and not self._resting:
            raise Spent

    def calling(self, site: int, function: Any) -> Any:
        """The function to call in this one's place."""
        if self._resting:
            return function
        self._caller = self._line(site)
        if self._is_counted(function):
            return function
        if isinstance(function, partial):
            inner = self.calling(site, function.func)
            return partial(inner, *function.args, **function.keywords)
        price, owners = price_of(function)
        name = getattr(function, "__name__", type(function).__name__)
        if price is CONSTANT:
            return function
        if price:
            return partial(self._priced, site, price, owners, function)
        if _is_operator(function, name):
            return partial(self.operate, site, name.strip("_"), *_owner_of(function))
        if callable(function):
            self.work.unpriced.setdefault(f"⟦{name}⟧", self._line(site))
        return function

    def _is_counted(self, function: Any) -> bool:
        """Whether a call leads to code whose lines are counted."""
        if isinstance(function, type):
            return self._follow_class(function)
        inner = getattr(function, "__func__", function)
        if hasattr(inner, "cache_info"):
            inner = inner.__wrapped__
        if isinstance(inner, FunctionType):
            return self.follow(inner)
        return self._follow_class(type(inner))

    def _priced(
        self,
        site: int,
        price: Price,
        owners: tuple[object, ...],
        function: Callable[..., T],
        /,
        *args: Any,
        **named: Any,
    ) -> T:
        reason = price.reason.format(call=function.__name__)
        given = [self._watched(site, reason, price, each) for each in args]
        if function is sum and len(given) > 1:
            given[0] = list(given[0])  # Its price needs the size of each.
        if price.calls is not None and price.calls < len(given):
            given[price.calls] = self.calling(site, args[price.calls])
        if named.get("key"):
            named["key"] = self.calling(site, named["key"])
        steps = 0
        with suppress(TypeError, ValueError):  # The call is wrong, and will say so.
            steps = price.given(*owners, *given)
        self._charge_whole(site, steps, reason)
        result = function(*given, **named)
        self._charge_whole(site, price.made(result, *owners), reason)
        return result

    def _watched(self, site: int, reason: str, price: Price, value: Any) -> Any:
        """An argument whose items are counted as they are read, if that is needed."""
        unsized = price.reads and _is_lazy(value)
        if (
            unsized
            or price.may_stop
            and (_is_lazy(value) or isinstance(value, Collection))
        ):
            return self._counted(site, reason, value)
        if isinstance(value, Iterable):
            self._require_known(site, value)
        return value

    def _counted(self, site: int, reason: str, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            self._charge(site, 1, reason)
            self._take_a_turn()
            yield item

    def _require_known(self, site: int, value: object) -> None:
        """Another library's value may do any amount of work in an operation."""
        if is_known(value) or isinstance(value, Iterator) or callable(value):
            return
        kind = type(value)
        if not self._follow_class(kind):
            self.work.unpriced.setdefault(f"a ⟦{kind.__name__}⟧", self._line(site))

    def operate(self, site: int, name: str, first: Any, *others: Any) -> Any:
        """Carry out an operator, or a look at an item, and charge for it."""
        second = others[0]
        # Most operations are on small whole numbers, or use one as a key.
        is_small = type(second) is int and second in _SMALL and name != "pow"
        kind = type(first)
        if not (is_small and (kind is int and first in _SMALL or kind is dict)):
            self._charge_operator(site, name, first, *others)
        return _PERFORM[name](first, *others)

    def _charge_operator(self, site: int, name: str, first: Any, *others: Any) -> None:
        if self._resting:
            return
        self._caller = self._line(site)
        self._require_known(site, first)
        if not name.endswith(("item", "contains")):
            self._require_known(site, others[0])
        steps, reason = 0, ""
        with suppress(TypeError, ValueError, KeyError):  # It is wrong, and will say so.
            steps, reason = OPERATORS[name](first, *others)
        if steps:
            variable = self._sites[site][1]
            it = f"⟦{variable}⟧" if variable else "that"
            whole = first if size(first) else others[0]
            self._charge_whole(site, steps, reason.format(it=it, kind=_kind(whole)))

    def holding(self, site: int, items: Any) -> Any:
        """A stand-in for what `in` is to search, or what is to gain or lose an item."""
        if _is_lazy(items):
            items = self._counted(
                site, "⟦in⟧ looks through the items one by one", items
            )
        return _Held(partial(self.operate, site), items)

    def copying(self, site: int, value: Any) -> Any:
        """The whole of this value is about to be read, as `*items` reads it."""
        reason = f"it goes through a whole {_kind(value)} each time"
        if _is_lazy(value):
            return self._counted(site, reason, value)
        if is_known(value):
            self._charge_whole(site, size(value), reason)
        elif isinstance(value, Iterable):
            self._require_known(site, value)
        return value


def _is_followed(kind: type) -> bool:
    """Whether a class is the reader's, or the book's."""
    if kind.__module__.startswith(("steppingstones.", "__main__")):
        return True
    methods = [each for each in vars(kind).values() if isinstance(each, FunctionType)]
    return any(is_readers(method.__globals__) for method in methods)


def _is_lazy(value: object) -> bool:
    """Whether it gives items uncounted. A generator's own lines are counted already."""
    return isinstance(value, Iterator) and not isinstance(value, GeneratorType)


def _is_operator(function: Any, name: str) -> bool:
    """Whether it is one such as `operator.add` or `seen.__contains__`."""
    is_ours = getattr(function, "__module__", None) == "_operator"
    is_built_in = not isinstance(getattr(function, "__func__", function), FunctionType)
    return name.strip("_") in OPERATORS and (
        is_ours or is_built_in and name[:2] == "__"
    )


def _owner_of(function: Any) -> tuple[object, ...]:
    owner = getattr(function, "__self__", None)
    return () if owner is None or isinstance(owner, ModuleType) else (owner,)


def _kind(value: object) -> str:
    name = type(value).__name__
    return {"str": "string", "dict": "dictionary"}.get(name, name)


class _Held(NamedTuple):
    operate: Callable[..., Any]
    items: Any

    def __contains__(self, wanted: object) -> bool:
        return bool(self.operate("contains", self.items, wanted))

    def __setitem__(self, place: object, value: object) -> None:
        self.operate("setitem", self.items, place, value)

    def __delitem__(self, place: object) -> None:
        self.operate("delitem", self.items, place)
