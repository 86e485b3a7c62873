"""`steppingstones lab`."""

import os
from pathlib import Path, PurePosixPath
from typing import Any

from jupyterlab.labapp import LabApp
from nbformat.sign import NotebookNotary

from .._building.copies import as_text, side_by_side
from .._editions import edition
from .._editions.course import read
from .._exercises.listed import CHECKS
from .._saving import whole_file
from .._support.reader.decoding import MAX_BYTES

_WIDGET = "application/vnd.jupyter.widget-view+json"
# An upload is one message, which also holds the name of the file and of the widget.
_UPLOADS = {"websocket_max_message_size": MAX_BYTES + 100_000}


def lab(folder: Path, course_file: Path | None = None) -> int:
    """Copy the book to `folder`, and run JupyterLab there until it is stopped."""
    copied, kept = copy_book(folder, course_file)
    yours = f" The {kept} already there were left as they are." if kept else ""
    print(f"Files copied to {folder}: {copied}.{yours}")
    print("To wake a notebook's explorers, choose Run > Run All Cells.", flush=True)
    options = [
        f"--notebook-dir={folder.resolve()}",
        f"--ServerApp.tornado_settings={_UPLOADS}",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # as in a container
        options.append("--allow-root")
    LabApp.launch_instance(argv=options)
    return 0


def copy_book(folder: Path, course_file: Path | None = None) -> tuple[int, int]:
    """Add the files that `folder` lacks. Count those added and those left alone."""
    course = read(course_file)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ValueError(f"{folder} cannot be a folder: {error.strerror}.") from None
    pages: dict[str, Any] = {f"{p}.md": t for p, t in edition.texts(course).items()}
    del pages["book/reference.md"]  # it has no text until Sphinx fills it in
    pages |= {f"{p}.ipynb": n for p, n in edition.notebooks(course).items()}
    copies = side_by_side({PurePosixPath(p).name: page for p, page in pages.items()})
    copies |= edition.beside_notebooks(course)
    # The course's checks are always replaced, since no reader edits that file.
    missing = [n for n in sorted(copies) if n == CHECKS or not (folder / n).exists()]
    for name in missing:
        with whole_file(folder / name, overwrite=name == CHECKS) as file:
            copy = copies[name]
            if isinstance(copy, bytes):
                file.buffer.write(copy)
                continue
            if not isinstance(copy, str):
                _show_pictures(copy)
            file.write(as_text(copy))
    return len(missing), len(copies) - len(missing)


def _show_pictures(notebook: Any) -> None:
    """Make a notebook show its pictures before it is run."""
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            # Until a kernel runs, Jupyter would show an error in place of the picture.
            output.get("data", {}).pop(_WIDGET, None)
    # JupyterLab strips the drawings from a notebook that it does not trust.
    NotebookNotary().sign(notebook)
