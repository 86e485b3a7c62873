"""Tell which objects stand for nodes, and what each is called."""

import sys
from collections import deque
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from types import MemberDescriptorType
from typing import Any

MOST_NODES = 40
CONTAINERS: tuple[Any, ...] = (list, tuple, set, frozenset, deque, dict)
_LIBRARIES = ("steppingstones", "networkx", "numpy")
_PLAIN = {str, int, float, bool, type(None)}


def fields(thing: object) -> dict[str, Any]:
    """An object's own attributes, whatever its class does about attributes."""
    own = {}
    declared = vars(type(thing))
    slots = declared.get("__slots__")
    for name in slots if isinstance(slots, tuple | list) else ():
        if type(slot := declared.get(name)) is MemberDescriptorType:
            with suppress(AttributeError):  # It has no value yet.
                own[name] = slot.__get__(thing)
    with suppress(Exception):
        own |= object.__getattribute__(thing, "__dict__")
    return own


def is_readers_class(kind: type) -> bool:
    """Whether a class is neither the book's, nor Python's, nor a known library's."""
    package = str(kind.__module__).partition(".")[0]
    if package == "builtins":  # As it is for a class that `exec` makes.
        return True
    return package not in _LIBRARIES and package not in sys.stdlib_module_names


def is_name(value: Any) -> bool:
    """Whether a value could be the name of a node."""
    if type(value) is tuple:
        return all(type(part) in (str, int) for part in value)
    return type(value) in (str, int)


def held_by(value: Any) -> list[Any]:
    """The first items of a container, with a dictionary's values. Or attributes."""
    if type(value) is dict:
        return [*islice(value, MOST_NODES), *islice(value.values(), MOST_NODES)]
    if type(value) in CONTAINERS:
        return list(islice(value, MOST_NODES))
    return [] if type(value) in _PLAIN else list(fields(value).values())


def _kin(thing: object) -> Iterator[object]:
    """The objects of its own class that it leads to, perhaps by a list of edges."""
    ring = [thing]
    for _ in range(3):
        ring = [part for each in ring[:MOST_NODES] for part in held_by(each)]
        yield from (part for part in ring if type(part) is type(thing))
        ring = [part for part in ring if type(part) is not type(thing)]


class Nodes:
    """A class stands for nodes once one of its attributes is seen to name them."""

    def __init__(self) -> None:
        self.graph: Collection[Any] = ()
        self.naming: dict[type, str] = {}
        self.repeated: set[type] = set()  # Classes with two objects for one node.
        self.met: dict[Any, object] = {}
        self._known: dict[int, object] = {}

    @property
    def are_unique(self) -> bool:
        """Whether each node has just one object, whose attributes are then its own."""
        return not any(type(thing) in self.repeated for thing in self.met.values())

    def name(self, thing: object) -> Any:
        """The name of the node that an object stands for, or None."""
        kind, own = type(thing), fields(thing)
        if kind not in self.naming and own:
            if "name" in own and own.keys() & {"status", "distance", "parent"}:
                self.naming[kind] = "name"  # As the course's own nodes have it.
            elif is_readers_class(kind) and (kin := list(_kin(thing))):
                self._learn([thing, *kin], None)
        name = own.get(self.naming.get(kind, ""))
        if not is_name(name):
            return None
        if id(thing) not in self._known:
            self._meet(thing)
        return name

    def look_over(self, container: Any) -> None:
        """Learn from a table of objects by name, or a list with one for each node."""
        if type(container) not in (dict, list) or not container:
            return
        things = container.values() if type(container) is dict else container
        kind = type(next(iter(things)))
        if kind in _PLAIN or kind in CONTAINERS or kind in self.naming:
            return
        group = list(islice(things, MOST_NODES))
        if is_readers_class(kind) and all(type(thing) is kind for thing in group):
            names = container if type(container) is dict else self.graph
            self._learn(group, set(filter(is_name, islice(names, MOST_NODES))))

    def _learn(self, group: Iterable[object], names: set[Any] | None) -> None:
        """Find an attribute that tells them apart, and gives `names` if any."""
        things = list({id(thing): thing for thing in group}.values())
        owns = [fields(thing) for thing in things]
        fitting = []
        for place, key in enumerate(owns[0]):
            values = [own.get(key) for own in owns]
            if not all(map(is_name, values)) or len(set(values)) < len(values):
                continue
            is_number = type(values[0]) is int
            if names is not None:
                fits = set(values) == names and (len(names) > 1 or not is_number)
            else:  # Any number but the first may well be a distance.
                in_graph = not self.graph or all(v in self.graph for v in values)
                fits = in_graph and (place == 0 or not is_number)
            if fits:
                fitting.append((is_number, place, key))
        if fitting:
            self.naming[type(things[0])] = min(fitting)[-1]

    def _meet(self, first: object) -> None:
        """Note a node, and those that it leads to."""
        waiting = deque([first])
        for _ in range(MOST_NODES**2):
            if not waiting:
                return
            thing = waiting.popleft()
            name = fields(thing).get(self.naming[type(thing)])
            if id(thing) in self._known or not is_name(name):
                continue
            self._known[id(thing)] = thing
            if name in self.met:
                self.repeated.add(type(thing))
            if type(self.met.get(name, thing)) is type(thing):
                self.met[name] = thing
            if len(self.met) <= MOST_NODES:
                waiting += _kin(thing)
