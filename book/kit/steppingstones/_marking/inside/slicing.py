"""Choose the statements on which an answer depends, so that no other can spoil it.

A name is taken to mean the same in all the student's files. So a statement may be
chosen needlessly, and the runner lets any of them fail.
"""

import builtins
from itertools import chain
from typing import NamedTuple

from .finding import Answer, Cell, Document, file_for
from .reading import Statement, read


class Step(NamedTuple):
    """A statement, and where it stands."""

    document: Document
    cell: Cell
    statement: Statement


def needed_by(answer: Answer, documents: list[Document]) -> list[Step]:
    """The steps to run, in order: those of each imported file, and then its own."""
    main = _leading_to(answer)
    files = [*_imported(main, answer.document, documents), main]
    everything = [step.statement for steps in files for step in steps]
    data = set().union(*(_data(statement) for statement in everything))
    reach = _reach(everything)
    late = {"sys"}  # Whatever a function uses is looked up only when it is called.
    while True:
        wanted = late | answer.check.names.reads
        own = _choose(main, wanted, data, reach)
        used = [s.statement for s in own] + [answer.check]
        wanted = wanted.union(*(s.names.reads | s.borrowed for s in used))
        others = [
            s for steps in files[:-1] for s in _choose(steps, wanted, data, reach)
        ]
        more = late.union(
            *(s.names.later for s in used),
            *(s.statement.names.reads | s.statement.borrowed for s in others),
        )
        if more == late:
            return others + own
        late = more


def whole(document: Document, documents: list[Document]) -> list[Step]:
    """Every statement of the student's, and those of the lessons that they need."""
    main = [
        Step(document, cell, statement)
        for cell in document.cells
        for statement in read(cell.source)
        if cell.own or not statement.checks
    ]
    statements = [step.statement for step in main]
    data = set().union(*map(_data, statements))
    reach = _reach(statements)
    chosen: list[Step] = []
    wanted = set().union(*(s.statement.names.later for s in main if s.cell.own))
    for step in reversed(main):
        if step.cell.own or _choose([step], wanted, data, reach):
            chosen.insert(0, step)
            uses = step.statement.names
            wanted = wanted - uses.surely | uses.reads
    return [*chain(*_imported(chosen, document, documents)), *chosen]


def _steps(document: Document, cells: list[Cell]) -> list[Step]:
    return [
        Step(document, cell, statement)
        for cell in cells
        for statement in read(cell.source)
        if not statement.checks
    ]


def _leading_to(answer: Answer) -> list[Step]:
    """What stands above the check, and the helpers that only a later cell has."""
    document, index = answer.document, answer.place
    above = _steps(document, document.cells[:index])
    here = _steps(document, [answer.cell])
    own = [step for step in here if step.statement.line < answer.check.line]
    known = set(vars(builtins)).union(*(s.statement.names.binds for s in above + own))
    below = here[len(own) :] + _steps(document, document.cells[index + 1 :])
    # The answer itself is never borrowed: every exercise by hand calls it `answer`.
    if not document.module:
        known |= answer.check.names.reads
    lent = []
    for step in below:
        binds = step.statement.names.binds
        if binds and binds.isdisjoint(known):
            lent.append(step)
    return above + lent + own


def _imported(
    main: list[Step], home: Document, documents: list[Document]
) -> list[list[Step]]:
    """Each file comes after those that it imports."""
    seen = [home.name]
    found: list[list[Step]] = []

    def follow(steps: list[Step]) -> None:
        for module in (name for step in steps for name in step.statement.modules):
            file = file_for(module, home, documents)
            if file and file.name not in seen:
                seen.append(file.name)
                theirs = _steps(file, file.cells)
                follow(theirs)
                found.append(theirs)

    follow(main)
    return found


def _data(statement: Statement) -> set[str]:
    """The names that it gives a value which a later statement could change."""
    uses = statement.names
    if statement.defines:
        return uses.shares
    return uses.binds - uses.imports | uses.stateful


def _reach(statements: list[Statement]) -> dict[str, set[str]]:
    """For each function or class, the names that its code uses."""
    reach: dict[str, set[str]] = {}
    for statement in statements:
        if not statement.defines:
            continue
        uses = statement.names
        for name in uses.binds:
            reach.setdefault(name, set()).update(uses.later, uses.shares)
    return reach


def _choose(
    steps: list[Step], wanted: set[str], data: set[str], reach: dict[str, set[str]]
) -> list[Step]:
    """Go backwards, and keep whatever makes or may change a value that is wanted."""
    chosen, wanted = [], set(wanted)
    for step in reversed(steps):
        statement, uses = step.statement, step.statement.names
        makes = (uses.binds | statement.patches) & wanted or "*" in statement.borrowed
        if makes or _touched(statement, reach) & wanted & data:
            chosen.append(step)
            wanted = wanted - uses.surely | uses.reads
    return chosen[::-1]


def _touched(statement: Statement, reach: dict[str, set[str]]) -> set[str]:
    """The names that it uses, itself or through the functions that it calls."""
    found: set[str] = set()
    ring = set() if statement.defines else statement.names.reads
    while ring:
        found |= ring
        ring = set().union(*(reach.get(name, ()) for name in ring)) - found
    return found
