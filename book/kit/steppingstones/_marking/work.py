"""Turn one student's files into cells of code. None of it is run here."""

import hashlib
import json
import re
from base64 import b64encode
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from typing import Any

from .._building import contents
from .._editions import edition
from .._editions.course import Course
from .._editions.own_exercise import UNWRITTEN
from .._exercises.registry import EXERCISES
from .._puzzles.lines import FENCED
from .._support.text import decode
from .._work.homes import FILE_NAME
from .archives import Entry, Unreadable, unpack
from .magics import from_cell, from_script

Cell = dict[str, Any]

_EXPORT = "stepping-stones-work"
_CODE = (".py", ".ipynb", ".json")
_DATA = (".txt", ".text", ".csv", ".tsv")
_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")
_LONGEST_NAME = 60
# Canvas and browsers number a file whose name they have met before.
_COPY = re.compile(r"(-\d+| ?\(\d+\))+$")
_ANSWER = re.compile(
    r"""^(?:(?:def|class) +(\w+)|[ \t]*check\(["']([\w-]+)["'])""", re.MULTILINE
)
# Python reads a file in the encoding that one of its first two lines declares.
_DECLARED = re.compile(rb"(?:.*\n)??[ \t]*#.*?coding[:=][ \t]*([-\w.]+)")
_TO_FILL_IN = re.compile(r"(?ms)^answer = (\{.*: )?\.\.\.")
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RuntimeError)


class Book:
    """The chapters that are marked, as the students were given them."""

    def __init__(self, course: Course) -> None:
        self.pages: dict[str, dict[str, str]] = {}  # Each code cell, by its id.
        self.starters: dict[str, str] = {}
        self.headings: dict[str, str] = {}
        self.solutions: dict[str, str] = {}  # The code of each, published or not.
        self.written: dict[str, str] = {}  # The page of each question for prose.
        solved = replace(course, solutions=course.chapters)
        for page, notebook in edition.notebooks(solved).items():
            text = {cell.id: cell.source for cell in notebook.cells}
            code = [cell.id for cell in notebook.cells if cell.cell_type == "code"]
            for name in contents.exercises(notebook):
                if name not in course.marks:
                    continue
                self.headings[name] = _heading(text[f"{name}-task"])
                if name not in code:
                    self.written[name] = page
                    continue
                self.pages[page] = {each: text[each] for each in code}
                self.starters[name] = text[name]
                fenced = FENCED.search(text.get(f"{name}-solution", ""))
                self.solutions[name] = fenced["code"] if fenced else ""
        self.cells = {s for page in self.pages.values() for s in page.values()}
        lessons = "\n".join(self.cells - set(self.starters.values()))
        self._in_lessons = {defined for defined, _ in _ANSWER.findall(lessons)}

    def in_parts(self) -> dict[str, str]:
        """The solutions of the book's own exercises that are worked by hand."""
        return {
            name: self.solutions[name]
            for name, starter in self.starters.items()
            if EXERCISES.is_in_the_book(name) and _TO_FILL_IN.search(starter)
        }

    def answered_by(self, text: str) -> set[str]:
        """The exercises that some text seems to define or to check.

        One chapter's lesson may define a function with the name of another's exercise.
        """
        found = _ANSWER.findall(text)
        named = {defined for defined, _ in found} - self._in_lessons
        named |= {checked for _, checked in found}
        return named & self.starters.keys()


@dataclass
class Work:
    """What could be read of one submission."""

    documents: list[dict[str, Any]] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)  # Word lists, in base 64.
    read: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    answered_in: dict[str, set[str]] = field(default_factory=dict)  # By exercise.
    in_text: set[str] = field(default_factory=set)  # Exercises answered outside code.
    # By question: each different text that answers it, and its file.
    written: dict[str, dict[str, str]] = field(default_factory=dict)
    # Of each notebook's cell that differs from the book's: its id, and the cell.
    edited: list[tuple[str, Cell]] = field(default_factory=list)
    drawings: dict[str, str] = field(default_factory=dict)  # From exports, by exercise.
    name: str = ""  # What an export says of itself.
    date: str = ""
    digest: Any = field(default_factory=hashlib.sha256)


def true_name(path: PurePosixPath) -> PurePosixPath:
    """A file's name, without the .txt that some editors add to whatever they save."""
    return PurePosixPath(re.sub(r"(?i)(\.py|\.ipynb|\.json)\.txt$", r"\1", path.name))


def read_work(entries: list[Entry], book: Book) -> Work:
    """A file that cannot be read is noted, and spoils no other."""
    work = Work()
    for path, data in unpack(sorted(entries, key=lambda e: e.path), _CODE + _DATA):
        work.digest.update(repr((str(path), data)).encode())
        try:
            if isinstance(data, Unreadable):
                raise data
            if path.suffix.lower() in _ARCHIVES:
                raise Unreadable("is an archive, but not a zip")
            if data is None:
                work.ignored.append(str(path))
            else:
                _add(work, path, data, book)
        except Unreadable as reason:
            work.faults.append(f"{path} {reason}.")
        except _DAMAGE:
            work.faults.append(f"{path} is damaged or cut short.")
    # A notebook's drawings are in the file of work beside it.
    for name, cell in work.edited:
        cell["drawing"] = work.drawings.get(name)
    return work


def _add(work: Work, path: PurePosixPath, data: bytes, book: Book) -> None:
    """Take in one file."""
    name = true_name(path)
    stem, suffix = _COPY.sub("", name.stem), name.suffix.lower()
    if suffix in _DATA:
        work.files[f"{stem}{name.suffix}"[-_LONGEST_NAME:]] = b64encode(data).decode()
        if b"def " in data or b"check(" in data:  # Code that was saved as .txt.
            work.in_text |= book.answered_by(_text(data))
        return

    text, module = _text(data), None
    pages: list[list[Cell]] | None
    is_json = re.match(r'\s*{\s*"(cells|format|metadata)"', text)
    if suffix == ".py" and not is_json:
        # A file must not take the place of the package that judges it.
        is_ours = stem.startswith(("steppingstones", "stones_"))
        module = f"my_{stem}" if is_ours else stem
        pages = [[_cell("", from_script(text), book)]]
    else:
        pages = _from_json(work, json.loads(text), path, book)

    if pages is None:
        work.ignored.append(str(path))
        return
    work.read.append(str(path))
    for cells in pages:
        work.documents.append({"name": str(path), "cells": cells, "module": module})
        if f"{stem}{suffix}" == FILE_NAME:
            continue  # It belongs with a notebook, and is no second answer.
        own = "\n".join(cell["source"] for cell in cells if cell["own"])
        for exercise in book.answered_by(own):
            work.answered_in.setdefault(exercise, set()).add(str(path))


def _text(data: bytes) -> str:
    declared = _DECLARED.match(b"\n".join(data.split(b"\n", 2)[:2]))
    try:
        text = data.decode(declared[1].decode()) if declared else decode(data)[0]
    except (ValueError, LookupError):
        raise Unreadable("is not in UTF-8, or in an encoding that it names") from None
    if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        raise Unreadable("is not a plain text file")
    return _plain(text)


def _plain(source: str | list[str]) -> str:
    """Plain line endings, and no half of a surrogate pair."""
    return re.sub(r"\r\n?", "\n", "".join(source)).encode(errors="replace").decode()


def _from_json(
    work: Work, found: Any, path: PurePosixPath, book: Book
) -> list[list[Cell]] | None:
    about = found if isinstance(found, dict) else {}
    if about.get("format") == _EXPORT:
        work.name = _plain(str(about.get("name", ""))[:200])
        work.date = _plain(str(about.get("date", ""))[:200])
        pages = _exported(about, book)
        for cell in (cell for cells in pages for cell in cells if cell["drawing"]):
            work.drawings[cell["id"]] = cell["drawing"]
        written = {
            name: _plain(_edits(about, page).get(name, ""))
            for name, page in book.written.items()
        }
    elif true_name(path).suffix.lower() == ".ipynb" or "nbformat" in about:
        pages, written = [_notebook(work, about, book)], _prose(about, book)
    else:
        return None
    for name, text in written.items():
        work.written.setdefault(name, {})[text.strip()] = str(path)
    return pages


def _edits(export: dict[str, Any], page: str) -> Any:
    return export["pages"].get(page, {"edits": {}})["edits"]


def _exported(export: dict[str, Any], book: Book) -> list[list[Cell]]:
    """Each page, with the student's edits in place. `solved` is never looked at."""
    if export["version"] != 1:
        raise Unreadable("comes from a newer edition of the book")
    pages = []
    for page, originals in book.pages.items():
        edits = {name: _plain(code) for name, code in _edits(export, page).items()}
        # A cell that the page lacks, such as one of the reader's own, goes at its end.
        sources = originals | edits
        pages.append(
            [
                _cell(name, source, book, edits.get(f"{name}:drawing"))
                for name, source in sources.items()
                if not name.endswith(":drawing") and name not in book.written
            ]
        )
    return pages


def _notebook(work: Work, notebook: dict[str, Any], book: Book) -> list[Cell]:
    """The code cells. Each belongs to the exercise of its id, or of the task above."""
    tasks = {heading: name for name, heading in book.headings.items()}
    cells, under = [], None
    for number, cell in enumerate(notebook["cells"], 1):
        source, name = _plain(cell["source"]), cell.get("id")
        if cell["cell_type"] == "code":
            if name != "download-library":
                code = source if source in book.cells else from_cell(source)
                exercise = name if name in book.starters else under
                made = _cell(f"cell {number}", code, book)
                cells.append(made | {"exercise": exercise})
                if made["own"] and name in book.starters:
                    work.edited.append((name, cells[-1]))
        elif name in book.starters:
            work.in_text.add(name)
        else:
            if "```" not in source:  # The book's own text has all its code in fences.
                work.in_text |= book.answered_by(source)
            if source.startswith("#"):
                under = tasks.get(_heading(source))
    return cells


def _prose(notebook: dict[str, Any], book: Book) -> dict[str, str]:
    """Each written answer: its own cell, and any that were added under its task."""
    tasks = {book.headings[name]: name for name in book.written}
    found: dict[str, str] = {}
    under = None
    for cell in notebook["cells"]:
        source = _plain(cell["source"])
        if cell.get("id") in book.written:
            under = cell["id"]
        elif cell["cell_type"] == "markdown" and source.startswith("#"):
            under, source = tasks.get(_heading(source)), ""
        if under and not source.startswith("<details>"):
            text = source.replace(UNWRITTEN, "").strip()
            found[under] = f"{found.get(under, '')}\n\n{text}".strip()
    return found


def _cell(name: str, source: str, book: Book, drawing: str | None = None) -> Cell:
    return {
        "id": name,
        "exercise": name,
        "source": source,
        "own": source not in book.cells or drawing is not None,
        "drawing": drawing,
    }


def _heading(markdown: str) -> str:
    return markdown.partition("\n")[0].strip("# ")
