"""Make a copy of a function's code that tells the meter about all that it does.

A tracer would be simpler, but it cannot see the list that `in` looks through, and
each version of Python reports lines a little differently.
"""

import ast
import warnings
from collections.abc import Callable, Iterator
from copy import copy
from types import CodeType
from typing import Any

METER = "_stones_meter"  # The global name by which the copy finds the meter.

Key = tuple[object, ...]

_OPERATORS: dict[type, str] = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.MatMult: "matmul",
    ast.Div: "truediv",
    ast.FloorDiv: "floordiv",
    ast.Mod: "mod",
    ast.Pow: "pow",
    ast.LShift: "lshift",
    ast.RShift: "rshift",
    ast.BitOr: "or",
    ast.BitXor: "xor",
    ast.BitAnd: "and",
    ast.Eq: "eq",
    ast.NotEq: "ne",
    ast.Lt: "lt",
    ast.LtE: "le",
    ast.Gt: "gt",
    ast.GtE: "ge",
}


class _Metered(ast.NodeTransformer):
    """`site` gives a number to a line, and to the thing that is used on it."""

    def __init__(self, site: Callable[[int, str], int]) -> None:
        self._site = site

    def _tell(self, method: str, about: Any, *args: ast.expr) -> ast.expr:
        """The call `meter.method(site, *args)`."""
        name = about.id if isinstance(about, ast.Name) else ""
        site = ast.Constant(self._site(about.lineno, name))
        function = ast.Attribute(ast.Name(METER, ast.Load()), method, ast.Load())
        return ast.copy_location(ast.Call(function, [site, *args], []), about)

    def _tick(self, statement: ast.stmt) -> ast.stmt:
        return ast.copy_location(ast.Expr(self._tell("tick", statement)), statement)

    def visit(self, node: ast.AST) -> Any:
        changed = super().visit(node)
        silent = ast.Global | ast.Nonlocal | ast.Import | ast.ImportFrom
        if not isinstance(node, ast.stmt) or isinstance(node, silent):
            return changed
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            return changed  # A docstring does no work.
        if isinstance(node, ast.For | ast.While):
            node.body.insert(0, self._tick(node))
        return [
            self._tick(node),
            *(changed if isinstance(changed, list) else [changed]),
        ]

    def visit_comprehension(self, node: ast.comprehension) -> ast.comprehension:
        self.generic_visit(node)
        node.ifs.insert(0, self._tell("tick", node.target))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        self.generic_visit(node)
        both = ast.BoolOp(ast.And(), [self._tell("tick", node.body), node.body])
        node.body = ast.copy_location(both, node.body)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        node.func = self._tell("calling", node.func, node.func)
        return node

    def _operate(self, name: str, left: ast.expr, right: ast.expr) -> ast.expr:
        return self._tell("operate", left, ast.Constant(name), left, right)

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        if len(node.ops) == 1 and (name := _OPERATORS.get(type(node.ops[0]))):
            return self._operate(name, node.left, node.comparators[0])
        for place, (sign, right) in enumerate(
            zip(node.ops, node.comparators, strict=True)
        ):
            if isinstance(sign, ast.In | ast.NotIn) and place == len(node.ops) - 1:
                node.comparators[place] = self._tell("holding", right, right)
            elif not isinstance(sign, ast.Is | ast.IsNot):  # As in a < b < c.
                node.comparators[place] = self._tell("copying", right, right)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        return self._operate(_OPERATORS[type(node.op)], node.left, node.right)

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        """`a[i] += b` becomes `a[i] = iadd(a[i], b)`, with `a` and `i` read once."""
        target, statements = node.target, list[ast.stmt]()
        for part in "value", "slice":
            if hasattr(target, part):
                name, value = f"{METER}_{part}", self.visit(getattr(target, part))
                statements.append(ast.Assign([ast.Name(name, ast.Store())], value))
                setattr(
                    target, part, ast.copy_location(ast.Name(name, ast.Load()), node)
                )
        old = copy(target)
        old.ctx = ast.Load()
        name = f"i{_OPERATORS[type(node.op)]}"
        new = self._operate(name, self.visit(old), self.visit(node.value))
        statements.append(ast.Assign([target], new))
        return [ast.copy_location(statement, node) for statement in statements]

    def visit_Assign(self, node: ast.Assign) -> ast.stmt:
        self.generic_visit(node)
        parts = (part for target in node.targets for part in ast.walk(target))
        if any(isinstance(part, ast.Starred) for part in parts):  # first, *rest = items
            node.value = self._tell("copying", node.value, node.value)
        return node

    def visit_Starred(self, node: ast.Starred) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            node.value = self._tell("copying", node.value, node.value)
        return node

    def visit_Dict(self, node: ast.Dict) -> ast.expr:
        self.generic_visit(node)
        return self._tell("copying", node, node) if None in node.keys else node

    def visit_FormattedValue(self, node: ast.FormattedValue) -> ast.expr:
        node.value = self._tell("copying", node.value, self.visit(node.value))
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            return self._operate("getitem", node.value, node.slice)
        node.value = self._tell("holding", node.value, node.value)
        return node

    def visit_Match(self, node: ast.Match) -> ast.stmt:
        self.generic_visit(node)
        if any(isinstance(part, ast.MatchStar) for part in ast.walk(node)):
            node.subject = self._tell("copying", node.subject, node.subject)
        return node

    def visit_match_case(self, node: ast.match_case) -> ast.match_case:
        """A pattern looks like an expression, but may hold no call."""
        pattern, node.pattern = node.pattern, ast.MatchAs()
        self.generic_visit(node)
        node.pattern = pattern
        return node


def key(code: CodeType) -> Key:
    """What a function's code has in common with its copy, and with no other code."""
    if code.co_name != "<lambda>":
        return code.co_qualname, code.co_firstlineno
    # Several may share a line, so where each ends tells them apart.
    ends = [(line or 0, column or 0) for _, line, _, column in code.co_positions()]
    return code.co_qualname, code.co_firstlineno, max(ends)


def metered(
    source: str, filename: str, site: Callable[[int, str], int]
) -> dict[Key, CodeType]:
    """The metered code of every function in a file or a cell."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.fix_missing_locations(_Metered(site).visit(ast.parse(source)))
            whole = compile(tree, filename, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    except SyntaxError:
        return {}
    return {key(code): code for code in _inside(whole)}


def _inside(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _inside(constant)
