"""The book's notebooks, as its table of contents lists them."""

import re
from pathlib import Path

import nbformat
from nbformat import NotebookNode

_ENTRY = re.compile(r"""^[ -]*(?:root|file): *["']?([\w/-]+)""", re.MULTILINE)


def notebooks(folder: Path) -> list[Path]:
    """The pages of the book in `folder` that are notebooks, in the book's order."""
    pages = _ENTRY.findall((folder / "_toc.yml").read_text("utf-8"))
    paths = (folder / f"{page}.ipynb" for page in pages)
    return [path for path in paths if path.is_file()]


def number(page: str) -> int | None:
    """A chapter's number, which its name begins with."""
    found = re.match(r"chapters/(\d+)-", page)
    return int(found[1]) if found else None


def chapters(folder: Path) -> dict[int, str]:
    """The page of each chapter, by its number. One with none is counted by place."""
    paths = [path for path in notebooks(folder) if path.parent.name == "chapters"]
    pages = (f"chapters/{path.stem}" for path in paths)
    return {number(page) or place: page for place, page in enumerate(pages, 1)}


def read(folder: Path, page: str) -> NotebookNode:
    """The notebook of a page such as "book/welcome"."""
    text = (folder / f"{page}.ipynb").read_text("utf-8")
    notebook: NotebookNode = nbformat.reads(text, 4)
    return notebook


def tags(cell: NotebookNode) -> set[str]:
    """A cell's tags."""
    return set(cell.metadata.get("tags", []))


def exercises(notebook: NotebookNode) -> list[str]:
    """The names of a notebook's exercises, in order. Written answers count too."""
    return [cell.id for cell in notebook.cells if {"starter", "written"} & tags(cell)]
