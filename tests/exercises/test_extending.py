"""Add a chapter, an exercise and an explorer to a copy, with the docs' own examples."""

import os
import re
import shutil
import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from steppingstones._building.contents import notebooks
from tests.contents import NOTEBOOKS, ROOT

SOLUTION = "def degree(graph, node):\n    return len(graph[node])\n"
CELLS = [
    ("title", "", "# Rings"),
    ("ring", "explorer", "from steppingstones import explorers\nexplorers.ring()"),
    ("degree-task", "exercise", "### Exercise: Degree\n\n*Easy · write a function*"),
    ("degree", "starter", 'def degree(graph, node): ...\ncheck("degree", degree)'),
    ("degree-hints", "hints", "<details><details></details></details>"),
    (
        "degree-solution",
        "solution",
        f"<details>\n\n```python\n{SOLUTION}```\n</details>",
    ),
]
COPIES = """
import io, pathlib, zipfile
from book import refresh
from book.extension.student_pack import Book
from steppingstones._cli.lab import copy_book
refresh.write_signatures()
copy_book(pathlib.Path("lab"))
print(*zipfile.ZipFile(io.BytesIO(Book(refresh.ROOT).pack())).namelist())
"""


def example(doc, holding):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / doc).read_text("utf-8"), re.S)
    [code] = [block for block in blocks if holding in block]
    return code


def add_a_chapter(folder):
    cells = [
        (new_code_cell if tag in ("explorer", "starter") else new_markdown_cell)(
            source, id=name, metadata={"tags": [tag] if tag else []}
        )
        for name, tag, source in CELLS
    ]
    for name in "rings", "unlisted":
        nbformat.write(new_notebook(cells=cells), folder / f"chapters/{name}.ipynb")
    toc = (folder / "_toc.yml").read_text("utf-8")
    last = re.findall(r" *- file: chapters/.*\n", toc)[-1]
    new = re.sub("chapters/.*", "chapters/rings", last)
    (folder / "_toc.yml").write_text(toc.replace(last, last + new), "utf-8")
    kit = folder / "book/kit/steppingstones"
    (kit / "_explorers/ring.py").write_text(example("docs/extending.md", "def ring"))
    table = kit / "explorers.py"
    entry = '_HOMES = {\n    "ring": "ring",'
    table.write_text(table.read_text("utf-8").replace("_HOMES = {", entry), "utf-8")
    (judges := kit / "_exercises/judges/rings").mkdir()
    (judges / "degree.py").write_text(example("docs/exercises.md", "judge = coded("))


def test_the_notebooks_are_those_that_jupyter_book_finds():
    assert notebooks(ROOT) == [ROOT / f"{page}.ipynb" for page in NOTEBOOKS]


@pytest.mark.exhaustive
def test_three_new_files_and_two_new_lines_are_enough(tmp_path):
    skip = shutil.ignore_patterns("node_modules", "__pycache__", "_build")
    for part in "lib", "book", "chapters", "data", "tests":
        shutil.copytree(ROOT / part, tmp_path / part, ignore=skip)
    for file in "_config.yml", "_toc.yml", "pyproject.toml", "LICENSE":
        shutil.copy(ROOT / file, tmp_path)
    add_a_chapter(tmp_path)

    def python(*args):
        path = os.pathsep.join(str(tmp_path / part) for part in ("lib", "book/kit"))
        env = os.environ | {"PYTHONPATH": path, "JUPYTER_DATA_DIR": str(tmp_path)}
        done = subprocess.run(
            [sys.executable, *args],
            cwd=tmp_path,
            env=env,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    for listing in python("-c", COPIES), " ".join(os.listdir(tmp_path / "lab")):
        assert "rings.ipynb" in listing and "unlisted" not in listing
    assert " ring as ring" in next(tmp_path.rglob("signatures.pyi")).read_text()
    python("-m", "tests.project.offered")
    promises = (tmp_path / "tests/project/promises.txt").read_text("utf-8")
    assert "name explorers.ring\n" in promises and "page chapters/rings " in promises
    tests = [
        "exercises/test_every_exercise.py::"
        "test_the_printed_solution_passes_and_can_be_replayed_and_measured[degree]",
        "exercises/test_every_exercise.py::"
        "test_every_judge_has_its_exercise_in_the_book",
        "exercises/test_mutants.py::test_a_mutant_that_passes_is_still_right[all-degree]",
        "explorers/test_explorers.py::"
        "test_every_corner_gives_a_sentence_and_sound_markup[ring]",
    ]
    assert "4 passed" in python("-m", "pytest", *(f"tests/{test}" for test in tests))
