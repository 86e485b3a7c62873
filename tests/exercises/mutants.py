"""Make every small slip that could be made in a program, one at a time."""

import ast
import copy
from itertools import permutations

from steppingstones._mistakes import Search, deep, with_stack

_OTHERS = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.FloorDiv: [ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.BitAnd: [ast.BitOr],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
# What a parameter might be fixed at, or cut down to, by code that suits one example.
_STAND_INS = ["0", "1", "2", "3", "'A'", "'B'", "'cat'", "'hot'", "{0}[:5]", "{0}[:3]"]
_STAND_INS += ["sorted({0})", "min({0}, 2)", "min({0}, 4)"]


def _code(text):
    return ast.parse(text, mode="eval").body


def _with(node, **fields):
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _taken_apart(node):
    """Slips that work on a one-letter node, or on any node but 0."""
    match node:
        case ast.Set([item]) if not isinstance(item, ast.Constant):
            yield _code(f"set({ast.unparse(item)})")
        case ast.List([item], ast.Load()) if not isinstance(item, ast.Constant):
            yield _code(f"list({ast.unparse(item)})")
        case ast.Call(ast.Attribute(owner, "append" | "add" as method), [item]):
            bulk = "extend" if method == "append" else "update"
            yield _code(f"{ast.unparse(owner)}.{bulk}({ast.unparse(item)})")
        case ast.Compare(left, [ast.Eq()], [right]):
            yield ast.Compare(left, [ast.In()], [right])
        case ast.Compare(left, [ast.IsNot()], [ast.Constant(None)]):
            yield left
        case ast.Compare(left, [ast.Is()], [ast.Constant(None)]):
            yield ast.UnaryOp(ast.Not(), left)


def _wrong_algorithms(node):
    """A stack for the queue, a list for the heap, the worst choice for the best."""
    match node:
        case ast.Call(ast.Attribute(queue, "popleft")):
            yield _code(f"{ast.unparse(queue)}.pop()")
        case ast.Call(ast.Attribute(queue, "pop"), [ast.Constant(0)]):
            yield _code(f"{ast.unparse(queue)}.pop()")
        case ast.Call(ast.Attribute(stack, "pop"), []):
            yield _code(f"{ast.unparse(stack)}.pop(0)")
        case ast.Call(ast.Name("heappop"), [heap]):
            yield from (_code(f"{ast.unparse(heap)}.pop({at})") for at in (0, -1))
        case ast.Call(ast.Name("heappush"), [heap, item]):
            yield _code(f"{ast.unparse(heap)}.append({ast.unparse(item)})")
        case ast.Call(ast.Name("min" | "max" as best)):
            yield _with(node, func=_code("max" if best == "min" else "min"))
        case ast.Call(ast.Name("sorted"), [items], options):
            yield _code(f"{ast.unparse(node)}[::-1]")
            if options:
                yield _code(f"sorted({ast.unparse(items)})")
        case ast.Call(ast.Attribute(ast.Name("coursework"), "bfs"), [graph, start]):
            given = f"{ast.unparse(graph)}, {ast.unparse(start)}"
            yield from (_code(f"{name}({given})") for name in DEEP_SEARCHES)


def _mark_all(graph, marks):
    for node in graph.nodes:
        node.setDistance(marks.distance.get(node))
        node.setParent(marks.parent.get(node))


def by_stack(graph, start):
    _mark_all(graph, with_stack(graph.adjacencyLists, start))


def by_recursion(graph, start):
    found = Search([], {start: 0}, {start: None})
    for node, parent in deep(graph.adjacencyLists, [start], list).items():
        if parent:
            found.reach(node, parent)
    _mark_all(graph, found)


# What a mutant may call in place of the library's breadth-first search.
DEEP_SEARCHES = {"by_stack": by_stack, "by_recursion": by_recursion}


def wrong_algorithms(source):
    """The source of each mutant that runs another algorithm."""
    return _distinct(source, _wrong_algorithms)


def _slips(node):
    """Each thing that might stand where `node` does."""
    if isinstance(node, ast.For | ast.comprehension):
        for part in ("1:", ":-1", ":4"):
            yield _with(node, iter=_code(f"list({ast.unparse(node.iter)})[{part}]"))
    if isinstance(node, ast.comprehension) and node.ifs:
        yield _with(node, ifs=[])
    if isinstance(node, ast.If | ast.IfExp):
        yield from (_with(node, test=ast.Constant(v)) for v in (True, False))
    if isinstance(node, ast.While):
        yield _with(node, body=[*node.body, ast.Break()])
    if isinstance(node, ast.Compare):
        for i, op in enumerate(node.ops):
            for other in _OTHERS[type(op)]:
                yield _with(node, ops=[*node.ops[:i], other(), *node.ops[i + 1 :]])
    if isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign):
        yield from (_with(node, op=op()) for op in _OTHERS.get(type(node.op), []))
    if isinstance(node, ast.BinOp):
        yield from (node.left, node.right)
    if isinstance(node, ast.BoolOp):
        yield from node.values
    if isinstance(node, ast.UnaryOp):
        yield node.operand
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (ast.Constant(node.value + by) for by in (1, -1))
    elif isinstance(node, ast.Constant) and node.value and str(node.value).isalpha():
        yield from (ast.Constant(v) for v in (node.value[1:], node.value[:-1]))
    if isinstance(node, ast.Call) and len(node.args) >= 2:
        yield _with(node, args=[*node.args[:-2], node.args[-1], node.args[-2]])
    if isinstance(node, ast.Call) and len(node.args) == 1:
        yield node.args[0]
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Return | ast.Continue):
        yield ast.Pass()
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        yield ast.Pass()
    yield from _taken_apart(node)
    if isinstance(node, ast.FunctionDef):
        names = [argument.arg for argument in node.args.args]
        read = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
        names = [name for name in names if name in read]
        lines = [f"{a} = {b}" for a, b in permutations(names, 2)]
        lines += [f"{a} = {v.format(a)}" for a in names for v in _STAND_INS]
        for line in lines:
            body = node.body[bool(ast.get_docstring(node)) :]
            yield _with(
                node, body=[*node.body[: -len(body)], *ast.parse(line).body, *body]
            )


def _variants(node, changes):
    yield from changes(node)
    for field, value in ast.iter_fields(node):
        if isinstance(value, ast.AST):
            yield from (
                _with(node, **{field: new}) for new in _variants(value, changes)
            )
        elif isinstance(value, list):
            for i, item in enumerate(value):
                for new in (
                    _variants(item, changes) if isinstance(item, ast.AST) else ()
                ):
                    yield _with(node, **{field: [*value[:i], new, *value[i + 1 :]]})


def _distinct(source, changes):
    tree = ast.parse(source)
    changed = {ast.unparse(each) for each in _variants(tree, changes)}
    return sorted(changed - {ast.unparse(tree)})


def mutants(source):
    """The source of each mutant that has one small slip."""
    return _distinct(source, _slips)


def counted(source):
    """Compile code that calls `tick()` on entering any function or loop body."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.For | ast.While | ast.FunctionDef):
            node.body.insert(0, ast.Expr(_code("tick()")))
    return compile(ast.fix_missing_locations(tree), "<mutant>", "exec")
