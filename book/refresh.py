"""Number the exercises, then run the notebooks again and store what they now give.

Usage: ``python book/refresh.py [NOTEBOOK ...]``. With no names, it runs every
notebook, and also writes the explorers' signatures.
Whatever differs from run to run is left out, so a second run changes nothing.
"""

import os
import sys
from itertools import count
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from steppingstones._building import contents, kernels, numbering

ROOT = Path(__file__).resolve().parent.parent
WIDGET = "application/vnd.jupyter.widget-view+json"
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
LANGUAGE = {"name": "python", "file_extension": ".py", "pygments_lexer": "ipython3"}


def execute(notebook: Any, folder: Path) -> None:
    """Run every cell with this very Python, whatever kernels are installed."""
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        notebook,
        km=manager,
        timeout=600,
        record_timing=False,
        coalesce_streams=True,
        store_widget_state=False,
        resources={"metadata": {"path": str(folder)}},
    )
    # The site's build sets this variable to ask for other kinds of output.
    env = {k: v for k, v in os.environ.items() if k != "STEPPINGSTONES_SITE"}
    client.execute(cleanup_kc=True, env=env)


def normalise(notebook: Any) -> None:
    """Number the widgets in order, and drop times and versions."""
    notebook.metadata.pop("widgets", None)
    notebook.metadata.update(kernelspec=KERNEL, language_info=LANGUAGE)
    numbers = count(1)
    for cell in notebook.cells:
        cell.metadata.pop("execution", None)
        for output in cell.get("outputs", []):
            if WIDGET in output.get("data", {}):
                output.data[WIDGET]["model_id"] = f"{next(numbers):032x}"


def refresh(path: Path) -> bool:
    """Bring one notebook up to date, and say whether that changed it."""
    before = path.read_text("utf-8")
    notebook = nbformat.reads(before, as_version=4)
    execute(notebook, path.parent)
    normalise(notebook)
    after = f"{nbformat.writes(notebook)}\n"
    if after != before:
        save(path, after)
    return after != before


def save(path: Path, text: str) -> None:
    """Replace a file in one step, so that an interrupted run cannot leave half."""
    draft = path.with_name(f".{path.name}.part")
    draft.write_text(text, "utf-8", newline="\n")
    draft.replace(path)


def renumber() -> None:
    """Bring the exercises' numbers up to date, on every page."""
    try:
        stale = numbering.renumbered(ROOT)
    except ValueError as error:
        sys.exit(f"{error} Nothing was changed.")
    for path, text in stale.items():
        save(path, text)
        print(f"{path.name}: renumbered")


def write_signatures() -> None:
    """Tell type checkers and editors of the explorers, which are imported late."""
    from steppingstones.explorers import _HOMES

    folder = ROOT / "book/kit/steppingstones/_explorers"
    homes = sorted((home, name) for name, home in _HOMES.items())
    lines = [f"from .{home} import {name} as {name}\n" for home, name in homes]
    text = "".join(["# Written by `make refresh`.\n", *lines])
    (folder / "signatures.pyi").write_text(text, "utf-8", newline="\n")


def main(names: list[str]) -> int:
    """Refresh the named notebooks. One that fails is left as it was."""
    kernels.avoid_ports()
    paths = [Path(name).resolve() for name in names] or contents.notebooks(ROOT)
    if any(path.is_relative_to(ROOT) for path in paths):
        renumber()
    failures = 0
    for path in paths:
        try:
            print(f"{path.name}: {'updated' if refresh(path) else 'unchanged'}")
        except (CellExecutionError, OSError, ValueError) as error:
            print(f"{path.name}: failed, and left as it was\n{error}", file=sys.stderr)
            failures += 1
    if not (names or failures):
        write_signatures()
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
