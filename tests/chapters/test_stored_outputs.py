"""book/refresh.py stores outputs that repeat, and nbval notices when they change."""

import json
import os
import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from steppingstones._support.files import root
from tests.contents import NOTEBOOKS

pytestmark = pytest.mark.slow

CELLS = {
    "printed": "print(6 * 7, flush=True)\nprint('done')",
    "widget": "import ipywidgets\nipywidgets.IntSlider(3)",
    "chart": "import matplotlib.pyplot as plt\nplt.plot([1, 4, 9])\nplt.show()",
    "drawing": "from IPython.display import HTML\nHTML('<svg>seven</svg>')",
}


def write(path, cells):
    notebook = new_notebook(cells=[new_code_cell(cells[id], id=id) for id in cells])
    nbformat.write(notebook, path)
    return path


def python(*args, cwd, env=None):
    command = [sys.executable, *map(str, args)]
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)


def refresh(path, env=None):
    return python(root() / "book" / "refresh.py", path, cwd=path.parent, env=env)


def nbval(path, cwd):
    options = ["-c", root() / "pyproject.toml", "-p", "no:cacheprovider", "--nbval"]
    return python("-m", "pytest", *options, "--rootdir", path.parent, path, cwd=cwd)


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    path = write(tmp_path_factory.mktemp("notebook") / "sample.ipynb", CELLS)
    assert refresh(path).stdout == "sample.ipynb: updated\n"
    return path


def test_refreshing_twice_changes_nothing_whatever_kernels_are_installed(
    stored, tmp_path
):
    (kernel := tmp_path / "kernels" / "python3").mkdir(parents=True)
    spec = {"argv": ["no-such-python"], "display_name": "Other", "language": "python"}
    (kernel / "kernel.json").write_text(json.dumps(spec))
    before = stored.read_bytes()
    done = refresh(stored, env=os.environ | {"JUPYTER_PATH": str(tmp_path)})
    assert (done.stdout, stored.read_bytes()) == ("sample.ipynb: unchanged\n", before)


def test_ids_and_outputs_are_stored_but_not_the_version_of_python(stored):
    notebook = nbformat.read(stored, as_version=4)
    assert [cell.id for cell in notebook.cells] == list(CELLS)
    assert [output.text for output in notebook.cells[0].outputs] == ["42\ndone\n"]
    assert "image/png" in notebook.cells[2].outputs[0].data
    assert "version" not in notebook.metadata.language_info


def test_a_notebook_that_raises_is_left_as_it_was(tmp_path):
    path = write(tmp_path / "broken.ipynb", {"fine": "1", "broken": "1 / 0"})
    before = path.read_bytes()
    done = refresh(path)
    assert (done.returncode, path.read_bytes()) == (1, before)
    assert "ZeroDivisionError" in done.stderr


def test_nbval_fails_the_changed_outputs_and_no_others(stored, tmp_path):
    notebook = nbformat.read(stored, as_version=4)
    notebook.cells[0].outputs[0].text = "41\ndone\n"
    notebook.cells[3].outputs[0].data["text/html"] = "<svg>eight</svg>"
    nbformat.write(notebook, changed := tmp_path / "changed.ipynb")
    done = nbval(changed, cwd=tmp_path)
    assert done.returncode == 1 and "2 failed, 2 passed" in done.stdout


@pytest.mark.exhaustive
def test_a_real_chapter_passes_nbval_from_another_folder(tmp_path):
    done = nbval(root() / "chapters" / "06-river-crossing.ipynb", cwd=tmp_path)
    assert done.returncode == 0, done.stdout


def test_no_cell_of_the_book_is_exempt_from_nbval():
    paths = [root() / f"{name}.ipynb" for name in NOTEBOOKS]
    assert len(paths) > 1
    assert [p.name for p in paths if "nbval" in p.read_text("utf-8").lower()] == []
