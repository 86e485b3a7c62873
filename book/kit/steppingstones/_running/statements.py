"""Which statement each line of a file belongs to, and the loops around it."""

import ast
import warnings
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

_KEEP_ITEMS = ("sorted", "reversed", "list", "set", "dict", "tuple")


class Statement(NamedTuple):
    """A simple statement, or the head of one that has a body."""

    lines: range
    kind: str = ""  # As `ast` calls it, such as "While".
    body: range = range(0)
    loops: tuple[int, ...] = ()  # The first line of each loop, outermost first.
    returns: tuple[str, ...] = ()  # The variables whose contents it returns.
    reads: tuple[str, ...] = ()  # Every name and attribute in what it returns.

    @property
    def is_loop(self) -> bool:
        """Whether this is the head of a loop."""
        return self.kind in ("For", "While")


@lru_cache(maxsize=32)
def statements(source: str) -> dict[int, Statement]:
    """The statement on each line. Where two share a line, it is the first."""
    try:
        with warnings.catch_warnings(action="ignore"):
            waiting: list[tuple[ast.AST, tuple[int, ...]]] = [(ast.parse(source), ())]
    except (SyntaxError, ValueError):
        return {}
    found: dict[int, Statement] = {}
    for node, loops in waiting:
        parts = list(ast.iter_child_nodes(node))
        blocks = ast.stmt | ast.ExceptHandler | ast.match_case
        if isinstance(node, ast.For | ast.While):
            loops = (*loops, node.lineno)
        elif isinstance(node, ast.FunctionDef):
            loops = ()
        waiting += [(part, loops) for part in parts if isinstance(part, blocks)]
        if not isinstance(node, ast.stmt):
            continue
        head = [
            n for part in parts if not isinstance(part, blocks) for n in ast.walk(part)
        ]
        body = getattr(node, "body", [])
        ends = [getattr(n, "end_lineno", 0) for n in (head if body else [node])]
        lines = range(node.lineno, max([node.lineno, *ends]) + 1)
        result = node.value if isinstance(node, ast.Return) else None
        statement = Statement(
            lines,
            type(node).__name__,
            range(body[0].lineno, body[-1].end_lineno + 1) if body else range(0),
            loops,
            tuple(_passed_on(result)),
            tuple(_read(head)) if result else (),
        )
        for line in lines:
            found.setdefault(line, statement)
    return found


def _read(parts: list[ast.AST]) -> Iterator[str]:
    for part in parts:
        if isinstance(part, ast.Name):
            yield part.id
        elif isinstance(part, ast.Attribute):
            yield f".{part.attr}"


def _passed_on(value: ast.expr | None) -> Iterator[str]:
    match value:
        case ast.Name(name):
            yield name
        case ast.Tuple(parts):
            for part in parts:
                yield from _passed_on(part)
        case ast.Subscript(whole, ast.Slice()):
            yield from _passed_on(whole)
        case ast.IfExp(_, one, other):
            yield from _passed_on(one)
            yield from _passed_on(other)
        case ast.Call(ast.Name(name), [whole]) if name in _KEEP_ITEMS:
            yield from _passed_on(whole)
