"""Which variables are drawn, in which looks, and what each shows at a step."""

from itertools import pairwise
from math import inf
from typing import Any, NamedTuple

from .._drawing.canvas import State
from .._running.recorder import Step
from .._running.values import Thing, in_order, text
from .given import parts_of
from .roles import GROUPS, Role, Roles, contents
from .told import Kind

# The looks that each kind may take, the best first. No two variables share one.
_NODES: dict[Kind, tuple[State, ...]] = {
    "path": ("path",),
    "waiting": ("queue", "done", "path"),
    "ends": ("queue", "done", "path"),
    "done": ("done", "queue", "path"),
    "flags": ("done", "queue", "path"),
}
_LINES: dict[Kind, tuple[State, ...]] = {
    "path": ("path",),
    "tree": ("path", "done", "queue"),
    "offers": ("queue", "done"),
    "arrows": ("done", "queue", "path"),
}
_LABELS = ("labels", "roots", "groups")
_MOST_LABELS = 2


class Layer(NamedTuple):
    """What one variable adds to the drawing."""

    name: str
    role: Role
    fill: State | None
    line: State | None
    nodes: list[Any]
    pairs: list[tuple[Any, Any]]
    labels: dict[Any, str]


class Layers:
    """The reader's choices come first, and then the variables that are certain."""

    def __init__(self, roles: Roles) -> None:
        self.roles = roles
        self.asked: dict[str, bool] = {}
        self._share_looks()

    def toggle(self, name: str) -> None:
        """Show a variable that is hidden, or hide one that is shown."""
        self.asked.pop(name, None)
        self.asked[name] = name not in self.shown
        self._share_looks()

    def _share_looks(self) -> None:
        roles, order = self.roles, [*_NODES, *_LINES]
        sure = [n for n in roles if roles[n].sure and n not in self.asked]
        sure.sort(key=lambda n: [*order, roles[n].kind].index(roles[n].kind))
        asked = [name for name in reversed(self.asked) if self.asked[name]]
        self.shown: dict[str, tuple[State | None, State | None]] = {}
        for name in asked + sure:
            kind = roles[name].kind
            fills, lines = ({each[i] for each in self.shown.values()} for i in (0, 1))
            fill = next((s for s in _NODES.get(kind, ()) if s not in fills), None)
            line = next((s for s in _LINES.get(kind, ()) if s not in lines), None)
            labels = sum(roles[other].kind in _LABELS for other in self.shown)
            if kind in _NODES and not fill or kind in _LINES and not line:
                continue
            if kind not in _LABELS or labels < _MOST_LABELS:
                self.shown[name] = fill, line
        if all(fill != "done" for fill, _ in self.shown.values()):
            # A table that gains keys serves as the set of the nodes that are found.
            for name in self.shown:
                if (
                    roles[name].kind == "labels"
                    and name[0] != "."
                    and roles.grows(name)
                ):
                    self.shown[name] = "done", None
                    break

    def at(self, step: Step) -> list[Layer]:
        """The layers of the variables that exist at a step, from the top down."""
        layers = []
        for name, held in self.roles.visible(step).items():
            if name in self.shown and held is not None:
                layer = Layer(name, self.roles[name], *self.shown[name], [], [], {})
                # A marker that belongs to a waiting call would be taken for this one's.
                is_own = name in step.variables or name in step._outside
                if is_own or layer.role.kind != "marker" or step._call.library:
                    self._read(layer, contents(held))
                    layers.append(layer)
        return sorted(layers, key=self._depth)

    def _depth(self, layer: Layer) -> tuple[Any, ...]:
        """A path is on top, then what waits, and then whatever has the fewest nodes."""
        stays = not self.roles.loses(layer.name)
        size = len(set(layer.nodes)) if layer.fill else 0
        return layer.role.kind != "path", stays, size, layer.fill != "done"

    def _read(self, layer: Layer, value: Any) -> None:
        roles, (kind, _, columns, flag) = self.roles, layer.role
        items = in_order(value) if isinstance(value, (*GROUPS, dict)) else []
        if columns:
            rows = (row for row in map(parts_of, items) if len(row) > max(columns))
            items = [[row[i] for i in columns] for row in rows]
        if kind == "marker":
            layer.nodes.extend({roles.node(value)} - {None})
        elif kind in ("tree", "offers"):
            layer.pairs.extend((roles.node(a), roles.node(b)) for a, b in items)
        elif kind == "ends":
            paths = (item[0] if columns else item for item in items)
            layer.nodes.extend(roles.node(path[-1]) for path in paths if path)
        elif kind == "groups":
            for i, group in enumerate(items):
                layer.labels.update(dict.fromkeys(roles.nodes_in(group), f"[{i}]"))
        elif kind in ("done", "waiting", "path"):
            layer.nodes.extend(roles.nodes_in(items))
            layer.pairs.extend(pairwise(layer.nodes) if kind == "path" else ())
        else:
            table = roles.table(value)
            if kind == "flags":
                layer.nodes.extend(node for node in table if table[node] == flag)
            elif kind == "arrows":
                layer.pairs.extend((a, roles.node(b)) for a, b in table.items())
            elif kind == "roots":
                layer.labels.update({n: f"set {_root(table, n)}" for n in table})
            else:
                layer.nodes.extend(table)
                known = (pair for pair in table.items() if pair[1] is not None)
                layer.labels.update({node: _label(v) for node, v in known})


def _root(above: dict[Any, Any], node: Any) -> Any:
    while above[node] != node:
        node = above[node]
    return node


def _label(value: Any) -> str:
    if type(value) is Thing and value.name is not None:
        value = value.name
    words = "∞" if value == inf else value if type(value) is str else text(value)
    return words if len(words) <= 10 else f"{words[:9]}…"
