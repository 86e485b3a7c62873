"""Read a cell or a file as statements, so that one with a fault spoils no other."""

import ast
import re
from dataclasses import dataclass
from functools import cache, cached_property

from stones_page.names import Names, names, statements

_CONTINUES = re.compile(r"[\s#)\]}]|(else|elif|except|finally)\b|$")
_NAMED = re.compile(r"^(?:(?:def|class) +(\w+)|(\w+) *=)", re.MULTILINE)
_MOST_JOINED = 30


@dataclass(frozen=True, eq=False)
class Statement:
    """One statement at the top level. Without a `node`, it is not valid Python."""

    line: int
    text: str
    node: ast.stmt | None

    @cached_property
    def names(self) -> Names:
        """A broken statement stands for the one that it looks like."""
        if self.node is not None:
            return names(self.node)
        found = _NAMED.search(self.text)
        named = {found[1] or found[2]} if found else set()
        return Names(binds=named, surely=named)

    @cached_property
    def _parts(self) -> list[ast.AST]:
        return list(ast.walk(self.node)) if self.node else []

    @cached_property
    def checks(self) -> dict[object, ast.expr]:
        """The answer that each call of `check` hands in, by its exercise."""
        found: dict[object, ast.expr] = {}
        for part in [] if self.defines else self._parts:
            match part:
                case ast.Call(
                    ast.Name("check") | ast.Attribute(_, "check"),
                    [ast.Constant(name), answer],
                ):
                    found[name] = answer
        return found

    @cached_property
    def modules(self) -> list[str]:
        """The modules that it imports, now or when it is called."""
        found = []
        for part in self._parts:
            if isinstance(part, ast.Import):
                found += [alias.name for alias in part.names]
            elif isinstance(part, ast.ImportFrom) and part.module:
                found.append(part.module)
        return found

    @cached_property
    def borrowed(self) -> set[str]:
        """The names that it may take from another module. "*" stands for any."""
        return {
            part.attr if isinstance(part, ast.Attribute) else part.name
            for part in self._parts
            if isinstance(part, ast.Attribute | ast.alias)
        }

    @cached_property
    def patches(self) -> set[str]:
        """The names whose attributes it sets, as in `Node.getParent = getParent`."""
        match self.node:
            case ast.Assign(targets):
                changed = [t for t in targets if not isinstance(t, ast.Name)]
            case ast.Expr(ast.Call(ast.Name("setattr"), [target, *_])):
                changed = [target]
            case _:
                changed = []
        parts = (part for target in changed for part in ast.walk(target))
        return {part.id for part in parts if isinstance(part, ast.Name)}

    @cached_property
    def functions(self) -> set[str]:
        """The functions and classes that it defines, even under an `if`."""
        kinds = ast.FunctionDef | ast.ClassDef
        return {part.name for part in self._parts if isinstance(part, kinds)}

    @property
    def defines(self) -> bool:
        """Whether it is a `def` or a `class`."""
        return isinstance(self.node, ast.FunctionDef | ast.ClassDef)


@cache
def read(source: str) -> list[Statement]:
    """Every statement. Jupyter's lines with % or ! come out as broken ones."""
    lines = source.split("\n")
    if (body := statements(source)) is not None:
        return _whole(body, lines)
    starts = [
        i
        for i, line in enumerate(lines)
        if not i or not (_CONTINUES.match(line) or lines[i - 1].startswith("@"))
    ] + [len(lines)]
    found, at = [], 0
    while at < len(starts) - 1:
        # A string or a list may run on into lines that look like new statements.
        for end in range(at + 1, min(at + _MOST_JOINED, len(starts))):
            text = "\n" * starts[at] + "\n".join(lines[starts[at] : starts[end]])
            if (body := statements(text)) is not None:
                found += _whole(body, lines)
                break
        else:
            end = at + 1
            text = "\n".join(lines[starts[at] : starts[end]])
            found.append(Statement(starts[at] + 1, text, None))
        at = end
    return found


def _whole(body: list[ast.stmt], lines: list[str]) -> list[Statement]:
    return [
        Statement(
            node.lineno, "\n".join(lines[node.lineno - 1 : node.end_lineno]), node
        )
        for node in body
    ]
