"""What each variable could be on the graph, and whether that is certain."""

import re
from collections import deque
from functools import cached_property, reduce
from itertools import pairwise
from operator import getitem
from typing import Any, NamedTuple

from .._running.nodes import is_name
from .._running.recorder import Recording, Step
from .._running.values import Cut, Thing, in_order
from .flow import Flow, Slot
from .given import Given, graph_in, graph_in_list, graph_of_objects, parts_of
from .told import CHAPTERS, COLUMNS, LIBRARY, MOVES, Kind

GROUPS = (list, deque, tuple, set, frozenset)
_PATH_NAME = re.compile("path|route|ladder|way|walk|trail|cycle", re.IGNORECASE)


class Role(NamedTuple):
    """How a variable is drawn. Unless it is `sure`, the reader must ask for that."""

    kind: Kind
    sure: bool
    columns: tuple[int, ...] = ()  # Where the nodes are, in items that have parts.
    flag: Any = True  # The value that picks a node out.


def contents(value: Any) -> Any:
    """A value, or the one list inside an object such as a home-made queue."""
    if isinstance(value, Thing) and value.name is None:
        inside = [part for _, part in value.parts if isinstance(part, (*GROUPS, dict))]
        return inside[0] if len(inside) == 1 else value
    return value.start if isinstance(value, Cut) else value


class Roles(dict[str, Role]):
    """The graph, and the role of each variable. ".x" is every node's attribute x."""

    def __init__(self, recording: Recording) -> None:
        self._steps, nodes = recording.steps, recording.nodes
        self._naming = {kind.__name__: key for kind, key in nodes.naming.items()}
        self._has_marks = nodes.are_unique
        self._values: dict[str, list[Any]] = {}
        self.held = [self.visible(step) for step in self._steps]
        for held in self.held:
            for name, value in held.items():
                values = self._values.setdefault(name, [])
                if not values or (values[-1] is not value and values[-1] != value):
                    values.append(value)
        self.source, self.given = self._find_graph(recording)
        self.graph = self.given.weights
        self._numbered = any(type(node) is int for node in self.graph)
        self._node_slot = self._seeded() if self._numbered else Slot()
        for name, values in self._values.items():
            known = [contents(value) for value in values if value is not None]
            if name not in (self.source, "_") and (role := self._role(name, known)):
                is_alias = role.kind != "marker" and self._is_alias(name)
                self[name] = role._replace(sure=role.sure and not is_alias)
        self._tell()

    def visible(self, step: Step) -> dict[str, Any]:
        """The variables that bear on a step, with any attributes that hold tables."""
        held = step._outside | step._first_call | step._callers | step.variables
        for name, value in list(held.items()):
            if type(value) is Thing and contents(value) is value and value.name is None:
                tables = (p for p in value.parts if isinstance(p[1], (*GROUPS, dict)))
                held |= {f"{name}.{key}": part for key, part in tables}
        for node, own in step._marks.items() if self._has_marks else ():
            for key, value in own.items():
                held.setdefault(f".{key}", {})[node] = value
        return held

    def node(self, value: Any) -> Any:
        """The node that a value is, or None."""
        if type(value) is Thing and value.name is None:
            value = dict(value.parts).get(self._naming.get(value.kind, ""))
        name = value.name if type(value) is Thing else value
        return name if is_name(name) and name in self.graph else None

    def table(self, value: Any) -> dict[Any, Any]:
        """A dictionary by node. Where nodes are numbers, a list serves as one."""
        pairs = value.items() if isinstance(value, dict) else ()
        entries = enumerate(value) if isinstance(value, list) else pairs
        return {n: v for key, v in entries if (n := self.node(key)) is not None}

    def graph_at(self, step: Step) -> Given:
        """The graph as it is at a step: the code may build it, or change it."""
        name, once = MOVES.get(self._steps[0]._call.name, ("", ""))
        if step._call.library and once in step._first_call:
            moved = graph_in(step._first_call[name]) or self.given
            return moved._replace(caption=f"The graph in {name}.")
        if self.source.startswith("."):
            found = graph_of_objects(step._marks)
            return found[1] if found else Given({node: {} for node in step._marks})
        held = step._given.get(self.source, self.visible(step).get(self.source))
        if now := graph_in(held):
            return now._replace(caption=self.given.caption)
        is_unbuilt = self.source and (held is None or held == {})
        return Given({}) if is_unbuilt else self.given

    def loses(self, name: str) -> bool:
        """Whether a variable is ever left with fewer items."""
        return name in self._losers

    @cached_property
    def _losers(self) -> set[str]:
        return {name for name, values in self._values.items() if _shrinks(values)}

    def grows(self, name: str) -> bool:
        """Whether a table begins without some of the keys that it comes to have."""
        sizes = [len(self.table(contents(value))) for value in self._values[name]]
        return sizes[0] < sizes[-1]

    @cached_property
    def _flow(self) -> Flow:
        flow = Flow({step._call for step in self._steps})
        for name, values in self._values.items():
            if isinstance(values[-1], dict):
                flow[name]["item"].join(flow[name]["key"])
        return flow

    def _find_graph(self, recording: Recording) -> tuple[str, Given]:
        """An argument; or else a graph that the code builds; or else loose nodes."""
        arguments, marks = self._steps[0]._given, self._steps[-1]._marks
        for name, value in arguments.items():
            if found := graph_in(value):
                return name, found
            if isinstance(value, dict) and (found := graph_in(value, self._flow[name])):
                return name, found
        if recording.graph:  # It is too big to have been copied.
            return "", Given({a: dict.fromkeys(b) for a, b in recording.graph.items()})
        if self._has_marks and (linked := graph_of_objects(marks)):
            return linked
        built = [
            (name, found._replace(caption=f"The graph in {name}."))
            for name, values in self._values.items()
            if name[0] != "." and (found := graph_in(values[-1]))
            if not isinstance(values[-1], dict) or len(values[-1]) == len(found.weights)
        ]
        for name, value in arguments.items():
            is_list = isinstance(value, GROUPS)
            if is_list and (found := graph_in_list(name, value, self._flow[name])):
                for nodes in arguments.values():  # Some may have no edge.
                    if _lists_all(nodes, found):
                        found.weights.update(
                            {n: {} for n in nodes if n not in found.weights}
                        )
                # The code's own dictionary of these edges knows their directions.
                same = (e for e in built if _edges(e[1]) == _edges(found))
                return next(same, (name, found))
        loose = "", Given({node: {} for node in marks if len(marks) > 1})
        return max(built, key=lambda each: len(each[1].weights), default=loose)

    def _seeded(self) -> Slot:
        """The place, in the flow of values, of everything that is a node."""
        nodes = Slot()
        for way in self.given.seeds:
            nodes.join(reduce(getitem, way, self._slot(self.source)))
        return nodes

    def _slot(self, name: str) -> Slot:
        if not self._numbered:
            return Slot()
        whole: Slot = self._flow
        slot = reduce(getitem, name.split("."), whole)
        last = self._values.get(name, [None])[-1]
        is_own_class = type(last) is Thing and last.readers
        if is_own_class and name != self.source and contents(last) is not last:
            return slot[next(k for k, part in last.parts if part is contents(last))]
        return slot

    def _is_alias(self, name: str) -> bool:
        """Whether this is only an inner call's name for an outer call's variable."""
        steps = [held for held in self.held if name in held]
        outer = list(steps[-1])[: list(steps[-1]).index(name)]
        return any(
            all(held[other] is held[name] for held in steps if other in held)
            for other in outer
        )

    def _are_nodes(self, values: list[Any]) -> bool:
        return bool(values) and all(self.node(value) is not None for value in values)

    def _are_sure(self, nodes: list[Any], slot: Slot) -> bool:
        """A number is a node only if the code passes it to the graph, or from it."""
        return slot.meets(self._node_slot) or int not in map(type, nodes)

    def _role(self, name: str, values: list[Any]) -> Role | None:
        slot = self._slot(name)
        if nodes := [value for value in values if self.node(value) is not None]:
            is_used_as_one = slot.meets(self._node_slot)
            always = len(nodes) == len(values) and self._are_sure(nodes, slot)
            return Role("marker", is_used_as_one or always)
        if values and all(isinstance(value, dict) for value in values):
            keys = list({key: None for value in values for key in value})
            if not self._are_nodes(keys):
                return None
            sure = name[0] == "." or self._are_sure(keys, slot["key"])
            return self._table_role(values, slot, sure)
        if not all(isinstance(value, GROUPS) for value in values):
            return None
        if slot["key"].meets(self._node_slot):
            return self._table_role(values, slot, True)
        return self._group_role(name, values, slot["item"])

    def _table_role(self, values: list[Any], slot: Slot, sure: bool) -> Role | None:
        tables = [table for table in map(self.table, values) if table]
        held = [v for table in tables for v in table.values() if v is not None]
        if not held:
            return None
        if all(type(v) is Thing and self.node(v) == k for k, v in tables[-1].items()):
            return None  # It only looks the nodes up by name.
        leads = [v for v in held if v != -1]  # A common way to write "no parent".
        if self._are_nodes(leads) and self._are_sure(leads, slot["value"]):
            return Role("arrows", sure)
        if all(type(v) is bool for v in held):
            return Role("flags", sure)
        if all(type(v) is str for v in held) and len(set(held)) == 2:
            first = list(tables[0].values())
            if len(first) > 1 and len(set(first)) == 1:
                return Role("flags", sure, flag=(set(held) - {first[0]}).pop())
        short = all(type(v) in (int, float, bool, str) for v in held)
        return Role("labels", sure and short)

    def _group_role(self, name: str, values: list[Any], slot: Slot) -> Role | None:
        items = list({id(item): item for value in values for item in value}.values())
        loses = _shrinks(values)
        if self._are_nodes(items):
            sure = self._are_sure(items, slot)
            # A short list, or one that only grows, may follow edges by chance.
            is_likely = _PATH_NAME.search(name) or loses and max(map(len, values)) > 2
            if is_likely and self._is_path(values):
                return Role("path", sure)
            is_everything = len(values) == 1 and len(values[0]) >= len(self.graph)
            return Role("waiting" if loses else "done", sure and not is_everything)
        rows = [parts_of(item) for item in items]
        if len(set(map(len, rows))) == 1 and (columns := self._columns(rows, slot)):
            if len(columns) == 1 and len(rows[0]) > 1:
                return Role("waiting" if loses else "done", True, columns)
            ends = [[self.node(row[i]) for i in columns] for row in rows]
            if len(columns) == 2 and all(self._is_edge(*pair) for pair in ends):
                is_everything = len(values[0]) >= len(_edges(self.given))
                only_listed = (
                    len(values[-1]) >= len(_edges(self.given)) > len(self.graph)
                )
                sure = loses or not (is_everything or only_listed)
                return Role("offers" if loses else "tree", sure, columns)
        for i in range(min(map(len, rows), default=0) if loses else 0):
            paths = [row[i] for row in rows if type(row[i]) is list]
            if len(paths) == len(rows) and all(map(self._is_route, paths)):
                return Role("ends", self._are_sure(paths[0], slot[i]["item"]), (i,))
        if all(isinstance(item, GROUPS) for item in items):
            inner = [node for item in items for node in item]
            if self._are_nodes(inner):
                sure = self._are_sure(inner, slot["item"])
                if loses and all(
                    isinstance(i, list) and self._is_walk(i) for i in items
                ):
                    return Role("ends", sure)
                if all(type(v) is list and _are_apart(v) for v in values):
                    return Role("groups", sure)
        return Role("done", False) if self.nodes_in(items) else None

    def _columns(self, rows: list[list[Any]], slot: Slot) -> tuple[int, ...]:
        columns = [[p for p in column if p is not None] for column in zip(*rows)]  # noqa: B905
        return tuple(
            i
            for i, column in enumerate(columns)
            if self._are_nodes(column) and self._are_sure(column, slot[i])
        )

    def nodes_in(self, value: Any) -> list[Any]:
        """Every node that a value names, however deep."""
        if (node := self.node(value)) is not None:
            return [node]
        parts = (
            in_order(value) if isinstance(value, (*GROUPS, dict)) else parts_of(value)
        )
        return [node for part in parts for node in self.nodes_in(part)]

    def _is_edge(self, a: Any, b: Any) -> bool:
        """A search's first entry has no edge: it comes from nowhere, or from itself."""
        return a == b or None in (a, b) or b in self.graph[a] or a in self.graph[b]

    def _is_walk(self, row: Any) -> bool:
        return all(b in self.graph[a] for a, b in pairwise(map(self.node, row)))

    def _is_route(self, row: list[Any]) -> bool:
        return self._are_nodes(row) and self._is_walk(row)

    def _is_path(self, values: list[Any]) -> bool:
        """A path follows edges, and grows and shrinks from one fixed end."""
        if not all(type(value) in (list, tuple) for value in values):
            return False
        rows = [list(map(self.node, value)) for value in values if value]
        ends = set.intersection(*({row[0], row[-1]} for row in rows))
        served = any(b == a[1:] for a, b in pairwise(rows))
        walks = all(self._is_walk(row) or self._is_walk(row[::-1]) for row in rows)
        return walks and bool(ends) and not served and max(map(len, rows)) > 1

    def _tell(self) -> None:
        """In one of the book's own functions, draw just what is declared."""
        call = self._steps[0]._call
        told = (LIBRARY if call.library else CHAPTERS).get(call.name, {})
        # The reader may have given a chapter's name to a function of their own.
        is_alike = all(name in self and self[name].sure for name in told)
        if not told or not (call.library or is_alike):
            return
        for name, role in self.items():
            self[name] = role._replace(sure=False)
        for name, kind in told.items():
            columns = COLUMNS.get((call.name, name), (0, 1) if kind == "tree" else ())
            if name in self._values:
                self[name] = Role(kind, True, columns)


def _shrinks(values: list[Any]) -> bool:
    groups = [group for group in map(contents, values) if isinstance(group, GROUPS)]
    return any(len(b) < len(a) for a, b in pairwise(groups))


def _lists_all(nodes: Any, given: Given) -> bool:
    """Whether a value is a list of a graph's nodes, to go with its list of edges."""
    are_names = isinstance(nodes, GROUPS) and all(map(is_name, nodes))
    is_edges = given.seeds[0][0] == "item"
    return is_edges and are_names and given.weights.keys() <= set(nodes)


def _edges(given: Given) -> set[frozenset[Any]]:
    return {frozenset((a, b)) for a, row in given.weights.items() for b in row}


def _are_apart(groups: list[Any]) -> bool:
    members = [member for group in groups for member in group]
    return len(members) == len(set(members))
