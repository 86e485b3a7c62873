"""How many items Python reads, copies or moves in an operation on some values."""

from collections import deque
from collections.abc import Iterable, Mapping, Set, Sized
from fractions import Fraction
from itertools import chain
from typing import Any

_BITS_IN_A_STEP = 1024  # Arithmetic on anything shorter takes about as long as a line.
SHORT = 8  # A key or an item with no more parts than this counts as one thing.
_SEQUENCES = list, tuple, deque, str
_NESTS = list, tuple, deque, set, frozenset


def size(value: object = (), *_: object) -> int:
    """The number of items that a value holds."""
    return len(value) if isinstance(value, Sized) else 0


def sizes(*values: object) -> int:
    """The number of items that some values hold between them."""
    return sum(map(size, values))


def weight(*values: object) -> int:
    """The number of items at every depth, in containers and in objects' attributes."""
    total, waiting, met = 0, list(values), set()
    while waiting:
        value = waiting.pop()
        if id(value) in met:
            continue
        met.add(id(value))
        total += size(value)
        if isinstance(value, Mapping):
            waiting += chain(value, value.values())
        elif isinstance(value, _NESTS):
            waiting += value
        elif hasattr(value, "__dict__") and not callable(value):
            waiting.append(vars(value))
    return total


def halvings(items: object = (), *_: object) -> int:
    """About log n, for n items."""
    return size(items).bit_length()


def sorting(items: object = (), *_: object) -> int:
    """About n log n, for n items."""
    return size(items) * halvings(items)


def digits(*numbers: object) -> int:
    """The steps that it takes to read some numbers. Only a huge one takes any."""
    total = 0
    for number in numbers:
        if isinstance(number, int | Fraction):
            bits = number.numerator.bit_length() + number.denominator.bit_length()
            total += bits // _BITS_IN_A_STEP
    return total


def hashing(key: object) -> int:
    """A tuple is read each time that it is looked up. A string remembers its hash."""
    if not isinstance(key, tuple):
        return 0
    parts = len(key) + sum(map(hashing, key))
    return parts if parts > SHORT else 0


def until_false(answers: Iterable[object]) -> int:
    """How many answers are read before one is false."""
    count = 0
    for answer in answers:
        count += 1
        if not answer:
            break
    return count


def comparing(a: Any, b: Any, *, for_order: bool = False) -> int:
    """How many items are read before two values are known to be equal, or not."""
    if not (for_order or isinstance(a, tuple)) and size(a) != size(b):
        return 0
    if isinstance(a, Set) and isinstance(b, Set):
        small, large = sorted((a, b), key=len)
        return until_false(item in large for item in small)
    if isinstance(a, Mapping) and isinstance(b, Mapping):
        pairs: Iterable[tuple[Any, Any]] = ((a[key], b.get(key, ...)) for key in a)
    elif isinstance(a, _SEQUENCES) and isinstance(b, type(a)):
        pairs = zip(a, b, strict=False)
    else:
        return 0
    count = 0
    for left, right in pairs:
        count += 1
        if left is right:
            continue
        if size(left) > SHORT:
            count += comparing(left, right, for_order=for_order)
        if left != right:
            break
    return count


def looks(items: Any, wanted: Any, start: int = 0, *_: object) -> int:
    """How many items a search from the front reads."""
    try:
        end = int(items.index(wanted, start)) + 1
    except ValueError:
        end = len(items)
    if isinstance(items, str):
        return end - start + len(wanted)
    if size(wanted) <= SHORT:
        return end - start
    return sum(1 + comparing(item, wanted) for item in list(items)[start:end])


def after(items: Sized, place: object = -1, *_: object) -> int:
    """How many items of a list move when one is taken out, or put in, at this place."""
    if isinstance(place, slice):
        place = place.start or 0
    if not isinstance(place, int):
        return 0
    return max(len(range(len(items))[place:]) - 1, 0)


def from_an_end(items: Sized, place: int = 0, *_: object) -> int:
    """How far a place is from the nearer end of a deque."""
    return max(min(abs(place), len(items) - abs(place)) - 1, 0)


def overlap(own: Any, *others: Any) -> int:
    """Of two sets only the smaller is read. Anything else is read whole."""
    total = 0
    for other in others:
        total += min(len(own), len(other)) if isinstance(other, Set) else size(other)
    return total


def less(own: Any, *others: Any) -> int:
    """To take a set from a set, only the first is read."""
    unread = set, frozenset, dict
    return size(own) + sizes(*(each for each in others if not isinstance(each, unread)))
