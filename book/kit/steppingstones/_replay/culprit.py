"""Trace what is wrong in a result to the step that wrote it."""

import ast
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import product
from typing import Any, NamedTuple

from .._running.recorder import NOTHING, Recording, Step
from .._running.values import Cut, in_order, text
from .changes import change, changes, named, variables_of
from .findings import Verdict
from .given import parts_of
from .roles import GROUPS, Roles
from .routes import pairs_out_of_order, wrong_edge, wrong_hop

_MOST_NODES = 60


class Culprit(NamedTuple):
    """The step that wrote a wrong value, and a sentence about it."""

    step: int
    remark: str


def culprit(recording: Recording, verdict: Verdict, roles: Roles) -> Culprit | None:
    """Trace what is wrong to the step that wrote it, if the recording allows that."""
    steps = recording.steps
    if recording.value is NOTHING or not steps:
        return None
    if verdict.mark:
        node, key = verdict.mark
        final = steps[-1]._marks.get(node, {}).get(key, NOTHING)
        since = _last_became([s._marks.get(node, {}).get(key) == final for s in steps])
        remark = (
            f"{node} keeps this {key} to the end. Wanted: {verdict.rows['wanted']}."
        )
        return Culprit(since, remark) if since else None
    if "before" in verdict.rows:
        for i, step in enumerate(steps):
            for name, value in step._given.items():
                first = steps[0]._given.get(name)
                if change(first, value) and change(first, steps[-1]._given[name]):
                    return Culprit(i, f"This changes the caller's own {named(name)}.")
        return None
    if "returned" not in verdict.rows:
        return None
    said, got = verdict.rows.get("wanted", ""), recording.value
    wanted, exact = _read(said)
    if isinstance(got, list | tuple) and got and len(roles.graph) <= _MOST_NODES:
        if "minimum spanning" in said:
            return _in_forest(steps, roles, list(got))
        if isinstance(wanted, list | tuple) and wanted:
            found = _in_path(steps, roles, list(got), list(wanted))
            if found := found or _in_order(
                steps, roles, list(got), list(wanted), exact
            ):
                return found
    if not exact:
        return None
    if part := _wrong_part(got, wanted):
        holds, remark = part
        for name in steps[-1]._statement.returns:
            if since := _last_became([holds(_outermost(s, name)) for s in steps]):
                return Culprit(since, f"{remark}{_if_shared(steps[since], name)}")
        return _in_table(steps, roles, got, wanted)
    return None


def _if_shared(step: Step, name: str) -> str:
    """A line can change a variable that it never names, if two names share a value."""
    if re.search(rf"\b{re.escape(name)}\b", step.source):
        return ""
    return f" This line never names {named(name)}, but changes a value shared with it."


def _read(wanted: str) -> tuple[Any, bool]:
    """The value that a verdict wants, and whether no other would do."""
    example, _, others = wanted.partition(", or ")
    if "..." not in example:
        with suppress(SyntaxError, ValueError, TypeError):
            return ast.literal_eval(
                re.sub(r"(?<= )inf\b", "1e999", example)
            ), not others
    return NOTHING, False


def _in_table(
    steps: Sequence[Step], roles: Roles, got: Any, wanted: Any
) -> Culprit | None:
    """For a result that the last line looks up in a table, or copies from one."""
    held, read = variables_of(steps[-1]), steps[-1]._statement.reads
    if isinstance(got, dict) and isinstance(wanted, dict):
        wrong = [(k, got[k], wanted[k]) for k in got if wanted.get(k, got[k]) != got[k]]
    elif type(got) is type(wanted) is list and len(got) == len(wanted):
        pairs = enumerate(zip(got, wanted, strict=True))
        wrong = [(i, ours, theirs) for i, (ours, theirs) in pairs if ours != theirs]
    else:
        wrong = [(held[name], got, wanted) for name in read if name in held]
    for (key, value, right), name in product(wrong[:8], read):
        if name not in roles or roles[name].kind != "labels" or roles.node(key) is None:
            continue
        tables = (roles.table(each.get(name)) for each in roles.held)
        entries = [table.get(roles.node(key), NOTHING) for table in tables]
        if since := _last_became([entry == value for entry in entries]):
            remark = f"This {text(value)} ends up in the result"
            return Culprit(since, f"{remark}, where {text(right)} is wanted.")
    return None


def _in_path(
    steps: Sequence[Step], roles: Roles, got: list[Any], best: list[Any]
) -> Culprit | None:
    """The step that set the parent which the path follows, or that made the path."""
    if any(roles.node(node) != node for node in got + best):
        return None
    if not (hop := wrong_hop(roles.graph, got, best)):
        return None
    i, remark = hop
    held = roles.held
    for name in (name for name in roles if roles[name].kind == "arrows"):
        leads = [
            roles.node(roles.table(each[name]).get(got[i])) == got[i - 1]
            for each in held
            if name in each
        ]
        places = [place for place, each in enumerate(held) if name in each]
        if since := _last_became(leads):
            return Culprit(places[since], f"{remark} No later step changes this.")
    for index, step in enumerate(steps):
        if any(
            _holds(step.variables.get(n), got[: i + 1]) for n in changes(steps, index)
        ):
            return Culprit(index, remark)
    return None


def _holds(value: Any, path: list[Any]) -> bool:
    parts = list(value.values()) if isinstance(value, dict) else value
    parts = list(parts) if isinstance(parts, GROUPS) else parts_of(parts)
    return parts == path or any(_holds(part, path) for part in parts)


def _history(steps: Sequence[Step], *results: list[Any]) -> list[list[Any]]:
    """What the list that is returned held at each step, if it ends as one of these."""
    for name in steps[-1]._statement.returns:
        held = (_outermost(step, name) for step in steps)
        rows = [list(value) if isinstance(value, GROUPS) else [] for value in held]
        if rows[-1] in results:
            return rows
    return []


def _in_order(
    steps: Sequence[Step], roles: Roles, got: list[Any], wanted: list[Any], exact: bool
) -> Culprit | None:
    """The step that put in, too early or too late, the first of a pair of nodes."""
    if len(got) != len(wanted) or any(roles.node(node) != node for node in got):
        return None
    if any(got.count(node) != 1 or node not in wanted for node in got):
        return None
    pairs = pairs_out_of_order(roles.graph, got, wanted, exact)
    rows = _history(steps, got, got[::-1])
    if not (pairs and rows):
        return None
    came = {node: _last_became([node in row for row in rows]) for node in got}
    a, b = min(pairs, key=lambda pair: sorted(map(came.__getitem__, pair)))
    index = min(came[a], came[b])
    orders = [[node for node in row if node in (a, b)] for row in rows]
    moved = _last_change_in(orders)
    is_backwards = not pairs_out_of_order(roles.graph, got[::-1], wanted, exact)
    if rows[-1] != got and is_backwards:
        index = len(steps) - 1  # The last line turns a right order round.
    elif len(orders[moved - 1]) == 2:  # Both were there, and they changed places.
        is_reversal = rows[moved] == rows[moved - 1][::-1]
        index = index if is_reversal and not is_backwards else moved
    remark = (
        f"{text(a)} ends up before {text(b)} in the result, but is wanted after it."
    )
    return Culprit(index, remark) if index else None


def _last_change_in(values: list[Any]) -> int:
    return _last_became([value == values[-1] for value in values])


def _in_forest(steps: Sequence[Step], roles: Roles, got: list[Any]) -> Culprit | None:
    """The step that took an edge which no minimum spanning forest has."""
    names = (name for name in steps[-1]._statement.returns if name in roles)
    columns = next((roles[name].columns for name in names), ())
    rows = _history(steps, got)
    if len(columns) != 2 or not rows:
        return None
    ends = [[roles.node(parts_of(item)[i]) for i in columns] for item in got]
    weights = [weight for row in roles.graph.values() for weight in row.values()]
    if None in weights or any(None in pair for pair in ends):
        return None
    if not (fault := wrong_edge(roles.graph, ends)):
        return None
    i, remark = fault
    copies = got[: i + 1].count(got[i])
    since = _last_became([row.count(got[i]) >= copies for row in rows])
    return Culprit(since, remark) if since else None


def _outermost(step: Step, name: str) -> Any:
    return step._first_call.get(name, step._outside.get(name, NOTHING))


def _last_became(holds: list[bool]) -> int:
    """The step since which something has held to the end, or 0 if there is none."""
    if all(holds) or not holds[-1]:
        return 0
    return len(holds) - holds[::-1].index(False)


def _wrong_part(got: Any, wanted: Any) -> tuple[Callable[[Any], bool], str] | None:
    """A test for whether a value holds the first wrong part of `got`, and a remark."""
    if isinstance(got, dict) and isinstance(wanted, dict):
        found = (_wrong_entry(key, value, wanted) for key, value in got.items())
        return next(filter(None, found), None)
    if type(got) is type(wanted) is tuple:
        parts = map(_wrong_part, got, wanted)
        return next(filter(None, parts), None)
    if isinstance(got, GROUPS) and isinstance(wanted, GROUPS):
        spare = [v for v in in_order(got) if list(got).count(v) > list(wanted).count(v)]
        if not spare:
            return None
        item, allowed = spare[0], list(wanted).count(spare[0])
        how = "once too often" if allowed else "and it is not wanted"
        return (
            lambda v: isinstance(v, GROUPS) and list(v).count(item) > allowed,
            f"The result keeps this {text(item)}, {how}.",
        )
    if isinstance(got, (*GROUPS, dict, Cut)) or got == wanted:
        return None
    remark = f"This {text(got)} ends up in the result, where {text(wanted)} is wanted."
    return (lambda v: type(v) is type(got) and v == got), remark


def _wrong_entry(
    key: Any, value: Any, wanted: dict[Any, Any]
) -> tuple[Callable[[Any], bool], str] | None:
    if key not in wanted:
        remark = f"The result keeps {text(key)}, which is not wanted in it."
        return (lambda v: isinstance(v, dict) and key in v), remark
    if not (part := _wrong_part(value, wanted[key])):
        return None
    holds, remark = part
    return (
        lambda v: isinstance(v, dict) and holds(v.get(key, NOTHING)),
        f"For {text(key)}: {remark[0].lower()}{remark[1:]}",
    )
