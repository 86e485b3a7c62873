"""Find the places in a student's files where an exercise may have been answered."""

import ast
import sys
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from .reading import Statement, read


class Cell(NamedTuple):
    """A cell of a notebook or of a page, or the whole of a .py file."""

    id: str
    source: str
    own: bool = True  # Whether it differs from the book's.
    drawing: str | None = None
    exercise: str | None = None  # The one under which it stands.


class Document(NamedTuple):
    """A notebook, one page of an export, or a .py file, which has a `module` name."""

    name: str
    cells: list[Cell]
    module: str | None = None


class Answer(NamedTuple):
    """A cell that holds an answer, and the statement there that checks it."""

    document: Document
    place: int
    check: Statement

    @property
    def cell(self) -> Cell:
        """The cell."""
        return self.document.cells[self.place]


def answers(name: str, starter: str, documents: list[Document]) -> Iterator[Answer]:
    """Yield the exercise's own cells, and each file's last check and definition."""
    line = next(s for s in read(starter) if name in s.checks)
    variable = ast.unparse(line.checks[name])
    for document in documents:
        checked: list[Answer] = []
        unchecked: list[Answer] = []
        for place, cell in enumerate(document.cells):
            is_its_cell = cell.exercise == name
            if not cell.own or not (is_its_cell or name in cell.source):
                continue
            statements = read(cell.source)
            checks = [each for each in statements if name in each.checks]
            if checks:
                checked.append(Answer(document, place, checks[-1]))
            if checks and not document.module:
                continue  # Only a whole file may define it again below its check.
            # Every exercise by hand uses the name `answer`, so that is no clue.
            if not is_its_cell and variable != name:
                continue
            if any(_gives(each, variable, document) for each in statements):
                unchecked.append(_with_check(document, place, line))
        for found in checked, unchecked:
            yield from (a for a in found if a.cell.exercise == name or a is found[-1])


def mentions(document: Document, name: str) -> bool:
    """Whether the student's own code there has an exercise's name in it."""
    return any(cell.own and name in cell.source for cell in document.cells)


def file_for(module: str, near: Document, documents: list[Document]) -> Document | None:
    """The student's file that an import means: the nearest, and then the last copy."""
    parts = module.split(".")
    if parts[0] in sys.stdlib_module_names or parts[0] == "steppingstones":
        fitting = [file for file in documents if file.module == module]
    else:  # The student's folders are ignored, and so is the case of the name.
        names = {module.casefold(), parts[-1].casefold()}
        fitting = [f for f in documents if f.module and f.module.casefold() in names]
    folder = PurePosixPath(near.name).parent

    def merit(file: Document) -> tuple[bool, bool, bool, int, str]:
        path = PurePosixPath(file.name)
        handed_in = any(cell.own for cell in file.cells)
        return file is near, handed_in, path.parent == folder, len(path.name), path.name

    return max(fitting, key=merit, default=None)


def _gives(statement: Statement, variable: str, document: Document) -> bool:
    """A notebook's imports do not count, since the lessons import the library's."""
    imported = variable in statement.names.imports and not document.module
    return variable in statement.names.binds and not imported


def _with_check(document: Document, index: int, line: Statement) -> Answer:
    """Put back the starter's last line."""
    cells = list(document.cells)
    cell = cells[index]
    cell = cells[index] = cell._replace(source=f"{cell.source}\n{line.text}")
    return Answer(document._replace(cells=cells), index, read(cell.source)[-1])
