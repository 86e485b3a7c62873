"""A book of one notebook, built with the real configuration and extension."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat

ROOT = Path(__file__).resolve().parent.parent
PAGE = "chapters/tiny"


def code(name, source, *tags):
    return nbformat.v4.new_code_cell(source, id=name, metadata={"tags": list(tags)})


def text(name, source, *tags):
    return nbformat.v4.new_markdown_cell(source, id=name, metadata={"tags": list(tags)})


def _write(path, cells):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
    nbformat.write(notebook, path)


def write_notebook(folder, *cells):
    _write(folder / f"{PAGE}.ipynb", [text("title", "# Tiny"), *cells])


def add_page(folder, name, *cells):
    _write(folder / f"{name}.ipynb", list(cells))
    with (folder / "_toc.yml").open("a") as contents:
        contents.write(f"- file: {name}\n")


def make(folder, *cells):
    """Lay out a checkout of its own, which a test is free to change."""
    skip = shutil.ignore_patterns("__pycache__", "node_modules", "*.ipynb")
    for part in ("lib", "data", "book"):
        shutil.copytree(ROOT / part, folder / part, ignore=skip)
    for file in (ROOT / "_config.yml", ROOT / "pyproject.toml", *ROOT.glob("LICENSE*")):
        shutil.copy(file, folder)
    (folder / "_toc.yml").write_text(
        f"format: jb-book\nroot: book/start\nchapters:\n- file: {PAGE}\n"
    )
    (folder / "book/start.md").write_text("# Start\n")
    (folder / "chapters").mkdir()
    write_notebook(folder, *cells)
    return folder


def jupyter_book(folder, *options, **environment):
    """Run `jupyter-book build .` in a folder, with every warning an error."""
    program = shutil.which("jupyter-book", path=Path(sys.executable).parent)
    return subprocess.run(
        [program, "build", ".", "--warningiserror", "--keep-going", *options],
        cwd=folder,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )


def build(folder, **environment):
    """Build a book that has to succeed, and return its site."""
    done = jupyter_book(folder, **environment)
    assert done.returncode == 0, done.stdout
    return folder / "_build" / "html"


def build_whole_book(out):
    """Build the checkout from nothing, and leave its own `_build` alone."""
    done = jupyter_book(ROOT, "--path-output", out)
    assert done.returncode == 0, done.stdout
    return out / "_build" / "html"
