"""In Jupyter, work that is not typed is saved to one file beside the notebooks."""

import json
import subprocess
import sys

import pytest
from nbformat.v4 import new_notebook

from steppingstones import explorers
from steppingstones._building.copies import side_by_side
from steppingstones._explorers.board import Gesture
from steppingstones._work import homes, jupyter
from steppingstones._work.homes import FILE_NAME
from steppingstones.exercises import build_proof, check
from tests.work.kernels import CHAPTER, Kernel, saved_in

PROOF, RIGHT = "prove-cut-property", "DHAJCFI"
PAGE = f"chapters/{CHAPTER}"


def board_in(kernel):
    return kernel.run(PROOF, lambda: build_proof(PROOF))


def build(board, letters):
    for letter in letters:
        board._touch(Gesture("press", letter))


def test_a_proof_is_saved_as_an_export_and_is_there_after_a_restart(tmp_path):
    build(board_in(Kernel(tmp_path)), RIGHT)
    work = saved_in(tmp_path)
    assert (work["format"], work["version"]) == ("stepping-stones-work", 1)
    [(name, text)] = work["pages"][PAGE]["edits"].items()
    assert (name, *json.loads(text).values()) == (f"{PROOF}:drawing", RIGHT)
    kernel = Kernel(tmp_path)
    result = kernel.run(PROOF, lambda: check(PROOF, build_proof(PROOF)))
    assert result.passed and FILE_NAME in result.message and RIGHT in result.message


def test_a_right_drawing_is_told_how_to_be_handed_in(tmp_path):
    triangle = {"A": ["B", "C"], "B": ["A", "C"], "C": ["A", "B"]}
    with Kernel(tmp_path).running("cell"):
        typed = check("break-late-marking", triangle)
        drawn = check("break-late-marking", explorers.sketch(triangle))
    assert drawn.passed and FILE_NAME in drawn.message
    assert typed.passed and FILE_NAME not in typed.message


def test_a_copy_knows_its_page_under_any_name(tmp_path):
    copies = side_by_side({f"{CHAPTER}.ipynb": new_notebook()})
    [metadata] = (copy.metadata for copy in copies.values())
    build(board_in(Kernel(tmp_path, metadata=metadata)), "DH")
    assert board_in(Kernel(tmp_path, "Ada's homework", metadata)).letters == "DH"
    assert board_in(Kernel(tmp_path, f"{CHAPTER} (1)")).letters == "DH"
    assert board_in(Kernel(tmp_path, "Untitled")).letters == ""


def test_a_build_or_nbval_neither_reads_nor_writes_the_file(tmp_path):
    build(board_in(Kernel(tmp_path)), "DH")
    before = saved_in(tmp_path)
    board = board_in(Kernel(tmp_path, allow_stdin=False))
    assert board.letters == ""
    build(board, "A")
    assert saved_in(tmp_path) == before and "not being saved" not in board.status.value


def test_an_export_that_is_put_there_keeps_all_else(tmp_path):
    pages = {PAGE: {"edits": {"kruskal": "é"}, "solved": ["kruskal", PROOF]}}
    export = {"format": "stepping-stones-work", "version": 1, "name": "Ada"}
    (tmp_path / FILE_NAME).write_text(json.dumps(export | {"pages": pages}), "utf-16")
    build(board_in(Kernel(tmp_path)), "D")
    work = saved_in(tmp_path)
    assert (work["name"], work["pages"][PAGE]["edits"]["kruskal"]) == ("Ada", "é")
    assert work["pages"][PAGE]["solved"] == ["kruskal"]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xff\xd8",
        b'{"format": "stepping-stones-work", "version": 2, "pages": {}}',
        b'{"format": "stepping-stones-work", "version": 1, "pages": {"a": null}}',
    ],
)
def test_a_file_that_is_not_understood_is_named_at_once_and_left_alone(
    tmp_path, content
):
    file = tmp_path / FILE_NAME
    file.write_bytes(content)
    kernel = Kernel(tmp_path)
    board = board_in(kernel)
    assert "not being saved" in board.status.value and FILE_NAME in board.status.value
    build(board, "DH")
    assert file.read_bytes() == content
    assert board_in(kernel).letters == "DH", "it still lasts as long as the kernel"

    file.unlink()
    build(board, "A")
    assert "not being saved" not in board.status.value
    assert board_in(Kernel(tmp_path)).letters == "DHA"


def test_a_folder_that_cannot_be_written_is_named_at_once(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(homes.tempfile, "TemporaryFile", refuse)
    assert "Permission denied" in board_in(Kernel(tmp_path)).status.value


def test_a_write_that_fails_half_way_leaves_the_file_whole(tmp_path, monkeypatch):
    board = board_in(Kernel(tmp_path))
    build(board, "D")
    before = saved_in(tmp_path)

    def fill_the_disk(text, file):
        file.write(text[:20])
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(homes, "print", fill_the_disk, raising=False)
    build(board, "H")
    assert "No space left" in board.status.value and saved_in(tmp_path) == before


def test_an_editor_that_does_not_name_the_notebook_is_told_so(tmp_path, monkeypatch):
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    kernel = Kernel(tmp_path)
    kernel.home = jupyter.home.__wrapped__()
    drawn = kernel.run("cell", explorers.sketch)
    assert "only until the kernel restarts" in drawn.status.value


WRITER = """
import pathlib, sys
from steppingstones._work.homes import WorkFile
home = WorkFile(pathlib.Path(sys.argv[1]), "page")
for number in range(100):
    home.write(f"{sys.argv[2]}{number}", "drawn")
    assert not home.trouble, home.trouble
"""


def test_two_processes_lose_nothing_of_each_others(tmp_path):
    writers = [
        subprocess.Popen([sys.executable, "-c", WRITER, tmp_path, who]) for who in "ab"
    ]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert len(saved_in(tmp_path)["pages"]["page"]["edits"]) == 200
