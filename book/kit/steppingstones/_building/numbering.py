"""Number the exercises by their places, in their headings and in links to them.

A text mentions an exercise with a link whose title is the exercise's name. An author
writes ``[?](# "steps_from")``, and the number and the address are filled in here.
"""

import posixpath
import re
from pathlib import Path
from typing import Any, NamedTuple

from . import contents
from .copies import anchors, as_text

_HEADING = re.compile(r"\A(#+) +(?:Exercise(?: [\d?]\S*)?: *)?(.+)")
# Code is matched too, so that a mention inside it is left as an example.
_CODE = r"(?P<ticks>`+).*?(?P=ticks)"
_MENTION = re.compile(rf'{_CODE}|\[[\d.?]*\]\([^()\s]* "(?P<name>[^"]*)"\)', re.DOTALL)


class _Place(NamedTuple):
    number: str
    file: str
    anchor: str


def renumbered(folder: Path) -> dict[Path, str]:
    """The new text of each page of the book in `folder` whose numbers are stale."""
    pages = _pages(folder)
    before = {name: as_text(page) for name, page in pages.items()}

    places: dict[str, _Place] = {}
    for chapter, page in contents.chapters(folder).items():
        file = f"{page}.ipynb"
        places |= _number_headings(pages[file], chapter, file)

    after = {name: as_text(_linked(page, name, places)) for name, page in pages.items()}
    return {folder / name: after[name] for name in pages if after[name] != before[name]}


def _pages(folder: Path) -> dict[str, Any]:
    """Each notebook and each Markdown text, under its path within the book."""
    pages: dict[str, Any] = {}
    for path in contents.notebooks(folder):
        file = path.relative_to(folder).as_posix()
        pages[file] = contents.read(folder, file.removesuffix(".ipynb"))
    for pattern in "README.md", "book/*.md", "docs/*.md":
        for path in sorted(folder.glob(pattern)):
            pages[path.relative_to(folder).as_posix()] = path.read_text("utf-8")
    return pages


def _number_headings(notebook: Any, chapter: int, file: str) -> dict[str, _Place]:
    """Rewrite the heading of each exercise, and say where each now is."""
    cells = {cell.id: cell for cell in notebook.cells}
    places = {}
    for count, name in enumerate(contents.exercises(notebook), 1):
        task = cells.get(f"{name}-task")
        if task is None or not _HEADING.match(task.source):
            raise ValueError(
                f"In {file}, the exercise {name} needs a cell with the id "
                f"{name}-task, which begins with a heading."
            )
        number = f"{chapter}.{count}"
        task.source = _HEADING.sub(rf"\1 Exercise {number}: \2", task.source)
        places[name] = _Place(number, file, next(iter(anchors(task.source))))
    return places


def _linked(page: Any, file: str, places: dict[str, _Place]) -> Any:
    """A Markdown text or a notebook, with each mention brought up to date."""

    def link(mention: re.Match[str]) -> str:
        name = mention["name"]
        if name is None:
            return mention[0]
        if name not in places:
            raise ValueError(f"{file} links to the exercise {name}, but there is none.")
        number, target, anchor = places[name]
        path = posixpath.relpath(target, posixpath.dirname(file))
        return f'[{number}]({"" if target == file else path}#{anchor} "{name}")'

    if isinstance(page, str):
        return _MENTION.sub(link, page)
    for cell in page.cells:
        if cell.cell_type == "markdown":
            cell.source = _MENTION.sub(link, cell.source)
    return page
