"""`steppingstones lab` gives a reader notebooks that work, and spares their own."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

import nbformat
import pytest
from nbformat.sign import NotebookNotary

from steppingstones._cli.lab import copy_book
from tests import contents

CHAPTERS = [f"{page.removeprefix('chapters/')}.ipynb" for page in contents.CHAPTERS]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A copy of the book, with Jupyter's own files kept out of the home folder."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for kind in "CONFIG", "DATA", "RUNTIME":
            patch.setenv(f"JUPYTER_{kind}_DIR", str(home / kind.lower()))
        assert copy_book(home / "my notebooks")[1] == 0
        yield home / "my notebooks"


def prose(path):
    if path.suffix == ".md":
        return path.read_text("utf-8")
    cells = nbformat.read(path, as_version=4).cells
    return "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")


def test_a_second_copy_adds_what_is_missing_and_touches_nothing_else(folder, tmp_path):
    folder = shutil.copytree(folder, tmp_path / "copy")
    copied = len(os.listdir(folder))
    assert set(CHAPTERS) < set(os.listdir(folder))
    (folder / CHAPTERS[0]).write_text("my work")
    (folder / CHAPTERS[1]).unlink()
    assert copy_book(folder) == (1, copied - 1)
    assert (folder / CHAPTERS[0]).read_text() == "my work"
    assert len(os.listdir(folder)) == copied


def test_the_pictures_show_before_a_notebook_is_run(folder):
    for name in CHAPTERS:
        notebook = nbformat.read(folder / name, as_version=4)
        assert NotebookNotary().check_signature(notebook)
        explorers = [
            c for c in notebook.cells if "explorer" in c.metadata.get("tags", [])
        ]
        assert explorers
        for cell in explorers:
            assert set(cell.outputs[-1].data) == {"text/html", "text/plain"}


def test_every_link_reaches_a_heading_of_a_copy(folder):
    texts = {path.name: prose(path) for path in folder.iterdir()}
    followed = 0
    for name in texts:
        for target, anchor in re.findall(
            r"\]\(([^:)#\s]*)#?([^)\s]*)[ )]", texts[name]
        ):
            if target and not target.endswith((".md", ".ipynb")):
                continue  # code such as table[i](x), or a web address
            headings = re.findall(r"^#+ (.+)", texts[target or name], re.MULTILINE)
            ids = [re.sub(r"[`\\]", "", text).replace(" ", "-") for text in headings]
            assert not anchor or anchor in ids, (name, target, anchor)
            followed += 1
    assert followed > len(CHAPTERS)


def test_no_copy_has_markup_that_only_the_site_understands(folder):
    for path in folder.iterdir():
        markup = r"(?<!`)\{[\w-]+\}`|```\{|<a [^>]*download"  # `{start}` is only code.
        assert not re.search(markup, prose(path)), path
    assert "under its licence." in prose(folder / "credits.md")


def test_each_notebook_explains_a_lost_explorer(folder):
    assert all("model not found" in prose(folder / name) for name in CHAPTERS)


@pytest.mark.slow
def test_jupyterlab_opens_on_the_folder(folder):
    (config := folder.parent / "config").mkdir(exist_ok=True)
    settings = {"ServerApp": {"port": 0}, "LabApp": {"open_browser": False}}
    (config / "jupyter_lab_config.json").write_text(json.dumps(settings))
    command = [sys.executable, "-m", "steppingstones", "lab", folder]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as lab:
        try:
            printed = (re.search(r"(http://127\S+)/lab(\?\S+)", x) for x in lab.stderr)
            host, token = next(filter(None, printed)).groups()
            listing = fetch_when_ready(f"{host}/api/contents{token}")
        finally:
            lab.terminate()
            lab.communicate(timeout=60)
    assert set(CHAPTERS) < {file["name"] for file in listing["content"]}


def fetch_when_ready(address):
    """Jupyter prints its address a moment before it listens there."""
    for _ in range(300):
        with suppress(URLError), build_opener(ProxyHandler({})).open(address) as answer:
            return json.load(answer)
        time.sleep(0.2)
    pytest.fail("JupyterLab never answered")
