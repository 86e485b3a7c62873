"""Follow values through the code's text, to tell a node's number from a count."""

import ast
import warnings
from collections.abc import Iterable
from contextlib import suppress

from .._running.recorder import Call

_PUTS = ("append", "appendleft", "add", "remove", "discard", "put", "insert")
_TAKES = ("pop", "popleft", "get", "heappop", "min", "max", "next")
_COPIES = ("sorted", "reversed", "list", "set", "tuple", "deque", "iter", "copy")


class Slot:
    """A place for values. Places that pass values to each other are joined."""

    def __init__(self, **parts: "Slot") -> None:
        self._above, self._parts = self, parts

    def _root(self) -> "Slot":
        slot = self
        while slot._above is not slot:
            slot = slot._above
        return slot

    def __getitem__(self, part: object) -> "Slot":
        """The place of its "item", "key" or "value", an attribute, or a position."""
        return self._root()._parts.setdefault(str(part), Slot())

    def meets(self, other: "Slot") -> bool:
        """Whether the two hold the same sort of thing."""
        return self._root() is other._root()

    @property
    def is_key(self) -> bool:
        """Whether its values are used to look something up."""
        return "looks up" in self._root()._parts

    def join(self, other: "Slot") -> "Slot":
        """Make the two one place, and so too their parts."""
        ours, theirs = self._root(), other._root()
        if ours is not theirs:
            theirs._above = ours
            for name, part in list(theirs._parts.items()):
                ours._root()._parts.setdefault(name, part).join(part)
        return self


class Flow(Slot):
    """Has a part for each variable of the functions that ran."""

    def __init__(self, calls: Iterable[Call]) -> None:
        super().__init__()
        ran = {(call.code.co_name, id(call.lines)): call for call in calls}
        self._functions: dict[str, ast.FunctionDef] = {}
        for (name, _), call in ran.items():
            with suppress(SyntaxError), warnings.catch_warnings(action="ignore"):
                for node in ast.walk(ast.parse("".join(call.lines))):
                    if isinstance(node, ast.FunctionDef) and node.name == name:
                        self._functions[name] = node
        for name, function in self._functions.items():
            for node in ast.walk(function):
                self._follow(node, name)

    def _follow(self, node: ast.AST, function: str) -> None:
        match node:
            case ast.Assign([target], value) | ast.AnnAssign(target, _, value):
                self._of(target).join(self._of(value))
            case ast.AugAssign(target, _, ast.List() | ast.ListComp() as more):
                self._of(target).join(self._of(more))
            case ast.For(target, items) | ast.comprehension(target, items):
                self._of(target).join(self._of(items)["item"])
            case ast.Compare(left, [ast.In() | ast.NotIn()], [right]):
                self._of(left).join(self._of(right)["item"])
            case ast.Compare(ast.Name() as left, [ast.Eq() | ast.NotEq()], [right]):
                self._of(left).join(self._of(right))
            case ast.Return(value) if node in self._own_returns(function):
                self[f"{function}()"].join(self._of(value))
            case ast.Call() | ast.Subscript():
                self._of(node)

    def _own_returns(self, function: str) -> set[ast.AST]:
        whole = self._functions[function]
        inner = (n for n in whole.body if isinstance(n, ast.FunctionDef))
        return set(ast.walk(whole)).difference(*map(ast.walk, inner))

    def _of(self, node: ast.expr | None) -> Slot:
        """Where an expression's value is. Arithmetic makes a new sort of thing."""
        match node:
            case ast.Name(name) if name != "_":
                return self[name]
            case ast.Attribute(owner, name):
                return self._of(owner)[name]
            case ast.Tuple(parts):
                return Slot(**{str(i): self._of(part) for i, part in enumerate(parts)})
            case ast.List([item, *_]) | ast.Set([item, *_]):
                return Slot(item=self._of(item))
            case ast.ListComp(item) | ast.SetComp(item) | ast.GeneratorExp(item):
                return Slot(item=self._of(item))
            case ast.Dict([key, *_], [value, *_]) | ast.DictComp(key, value):
                return Slot(key=self._of(key), value=self._of(value))
            case ast.Subscript(whole, ast.Slice()) | ast.BinOp(whole, _, ast.List()):
                return self._of(whole)
            case ast.Subscript(whole, ast.UnaryOp()):  # Such as path[-1].
                return self._of(whole)["item"]
            case ast.Subscript(whole, ast.Constant(int(position))):
                return self._of(whole)[position]
            case ast.Subscript(whole, key):
                return self._entry(self._of(whole), self._of(key))
            case ast.Call(
                ast.Attribute(ast.Name("heapq"), name) | ast.Name(name), args
            ):
                return self._result(name, list(map(self._of, args)))
            case ast.Call(ast.Attribute(owner, name), args):
                return self._result(name, list(map(self._of, [owner, *args])))
        return Slot()

    def _entry(self, table: Slot, key: Slot) -> Slot:
        table["key"].join(key).join(Slot(**{"looks up": Slot()}))
        return table["value"]

    def _result(self, name: str, given: list[Slot]) -> Slot:
        if function := self._functions.get(name):
            if len(given) <= len(function.args.args):
                for parameter, slot in zip(function.args.args, given, strict=False):
                    self[parameter.arg].join(slot)
            return self[f"{name}()"]
        match name, given:
            case "get" | "setdefault" | "neighbours", [table, key, *_]:
                return self._entry(table, key)
            case "items" | "enumerate", [table]:
                return Slot(item=Slot(**{"0": table["key"], "1": table["value"]}))
            case _, [group, *_, item] if name in (*_PUTS, "heappush"):
                group["item"].join(item)
            case "extend" | "update", [group, more]:
                group["item"].join(more["item"])
            case "pop", [group, _]:
                return group["item"]
            case _, [group] if name in _TAKES:
                return group["item"]
            case _, [group] if name in _COPIES:
                return Slot(item=group["item"])
        return Slot()
