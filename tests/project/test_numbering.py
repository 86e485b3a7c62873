"""Exercises are numbered by their places, and each mention follows its exercise."""

import re
import shutil
from contextlib import contextmanager

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from steppingstones._building.numbering import renumbered
from tests.contents import CHAPTERS, NOTEBOOKS, ROOT, notebook

# Ways to mention an exercise that go wrong when another is added before it.
UNTIED = re.compile(
    r"(?<!# )\b[Ee]xercises? \d+\.\d"  # exercise 2.3
    r"|#exercise-[\w-]+\)"  # a link with no name
    r'|"\)(,| and| or) \d+\.\d|"\) to \[?\d+\.\d'  # the rest of a list, or a range
    r"|\b(last|next|previous) (\w+ )?exercises?\b"
)
IN_BRACKETS = re.compile(r" \(\d+\.\d+(\)|,| and )")  # as the teacher's guide has them


def test_no_number_is_stale():
    assert list(renumbered(ROOT)) == [], "Run `make refresh`."


def test_no_exercise_is_mentioned_by_a_typed_number():
    files = [ROOT / "README.md", *ROOT.glob("book/*.md"), *ROOT.glob("docs/*.md")]
    files += ROOT.glob("book/kit/steppingstones/_exercises/**/*.py")
    texts = {file.name: file.read_text("utf-8") for file in files}
    for page in NOTEBOOKS:
        texts |= {f"{page}#{cell.id}": cell.source for cell in notebook(page).cells}
    typed = [(name, m[0]) for name in texts for m in UNTIED.finditer(texts[name])]
    typed += [("teachers.md", m[0]) for m in IN_BRACKETS.finditer(texts["teachers.md"])]
    assert typed == [], 'Write [?](# "NAME") in a page, and the name anywhere else.'


@pytest.fixture
def book(tmp_path):
    """A book of chapters 2 and 3, with one page of prose."""
    for folder in "chapters", "book":
        (tmp_path / folder).mkdir()
    for page in CHAPTERS[1:3]:
        shutil.copy(ROOT / f"{page}.ipynb", tmp_path / "chapters")
    (tmp_path / "_toc.yml").write_text("".join(f"- file: {p}\n" for p in CHAPTERS[1:3]))
    (tmp_path / "book/notes.md").write_text("")
    return tmp_path


@contextmanager
def editing(book, chapter):
    path = book / f"{CHAPTERS[chapter - 1]}.ipynb"
    edited = nbformat.read(path, 4)
    yield edited.cells
    nbformat.write(edited, path)


def renumber(book):
    for path, text in renumbered(book).items():
        path.write_text(text, "utf-8")
    assert renumbered(book) == {}


def sources(book, chapter):
    with editing(book, chapter) as cells:
        return {cell.id: cell.source for cell in cells}


def first_task(cells):
    return [cell.id for cell in cells].index("to_graph-task")


@pytest.mark.parametrize("heading", ["New", "Exercise: New", "Exercise 7.x: New"])
def test_an_exercise_is_added_before_the_others(book, heading):
    with editing(book, 2) as cells:
        cells[first_task(cells) : first_task(cells)] = [
            new_markdown_cell(f'### {heading}\n\nSee [?](# "to_graph").', id="n-task"),
            new_code_cell("...", id="n", metadata={"tags": ["starter"]}),
        ]
    renumber(book)
    second = sources(book, 2)
    assert second["n-task"].startswith(
        "### Exercise 2.1: New\n\nSee [2.2](#exercise-22-"
    )
    assert second["to_graph-task"].startswith("### Exercise 2.2: ")
    link = "[2.2](02-breadth-first-search.ipynb#exercise-22-"
    assert link in "".join(sources(book, 3).values())


def test_a_mention_follows_an_exercise_to_a_new_chapter_and_title(book):
    notes = book / "book/notes.md"
    notes.write_text('| 2.1 | [?](# "to_matrix") | `[?](# "x")` |')
    renumber(book)
    with editing(book, 3) as cells:
        moved = [cell for cell in cells if cell.id.startswith("to_matrix")]
        cells[:] = [cell for cell in cells if cell not in moved]
    moved[0].source = re.sub(": .*", ": Rows & `columns`?", moved[0].source, count=1)
    with editing(book, 2) as cells:
        cells[first_task(cells) : first_task(cells)] = moved
    renumber(book)
    address = f"../{CHAPTERS[1]}.ipynb#exercise-21-rows--columns"
    assert notes.read_text() == f'| 2.1 | [2.1]({address} "to_matrix") | `[?](# "x")` |'


def test_a_link_to_no_exercise_is_refused(book):
    (book / "book/notes.md").write_text('[2.1](# "to_grahp")')
    with pytest.raises(ValueError, match="book/notes.md links to .* to_grahp"):
        renumbered(book)


def test_an_exercise_with_no_heading_is_refused(book):
    with editing(book, 2) as cells:
        cells[first_task(cells)].source = "Write it."
    with pytest.raises(ValueError, match="to_graph-task, which begins with a heading"):
        renumbered(book)
