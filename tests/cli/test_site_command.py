"""`steppingstones build` and `steppingstones serve`."""

import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

import pytest

from steppingstones._cli import main
from steppingstones._cli.publishing import publish
from tests import tiny_book
from tests.tiny_book import PAGE, code

COMMAND = "import sys; from steppingstones._cli import main; sys.exit(main())"
fetch = build_opener(ProxyHandler({})).open


def start(book, *arguments):
    paths = f"{book}/lib", f"{book}/book/kit", os.environ["PYTHONPATH"]
    return subprocess.Popen(
        [sys.executable, "-c", COMMAND, *arguments],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(paths)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


@contextmanager
def serving(book):
    """Give the server's address, and whether it built the book first."""
    with start(book, "serve", "--port", "0") as server:
        try:
            said = ""
            while not (address := re.search(r"http://127\.0\.0\.1:\d+/", said)):
                line = server.stdout.readline()
                assert line, said
                said += line
            yield address[0], "Building" in said
        finally:
            server.terminate()


def build(book, out):
    with start(book, "build", "--out", out) as command:
        said = command.stdout.read()
    return command.returncode, said


@pytest.mark.slow
def test_a_book_is_built_served_changed_and_then_broken(tmp_path):
    book, out = tiny_book.make(tmp_path / "book"), tmp_path / "my site"
    tiny_book.write_notebook(book, code("sum", "111 * 111"))
    status, said = build(book, out)
    assert status == 0, said
    assert "12321" in (out / f"{PAGE}.html").read_text("utf-8")

    with serving(book) as (address, built):
        assert not built
        assert b"12321" in fetch(f"{address}{PAGE}.html").read()
        (file,) = book.glob("_build/html/live/pyodide/*/*.wasm")
        with fetch(f"{address}live/pyodide/{file.parent.name}/{file.name}") as wasm:
            assert wasm.headers["Content-Type"] == "application/wasm"

    tiny_book.write_notebook(book, code("sum", "1111 * 1111"))
    with serving(book) as (address, built):
        assert built
        assert b"1234321" in fetch(f"{address}{PAGE}.html").read()

    tiny_book.write_notebook(book, code("sum", "1 / 0"))
    status, said = build(book, out)
    assert status == 1 and "division by zero" in said
    assert "12321" in (out / f"{PAGE}.html").read_text("utf-8")


def fill(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    return folder


def contents(folder):
    files = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def test_publishing_replaces_its_own_files_and_keeps_all_others(tmp_path):
    mine = {"notes.txt": "mine", "live/photo.jpg": "mine too"}
    out = fill(tmp_path / "out", mine)
    publish(fill(tmp_path / "old", {"index.html": "1", "live/a.js": "1"}), out)
    new = {"index.html": "2", "live/b.js": "2"}
    publish(fill(tmp_path / "new", new), out)
    assert contents(out) == mine | new


@pytest.mark.parametrize("name", ["index.html", "live", "index.html/inner.txt"])
def test_publishing_never_overwrites_a_strangers_file(tmp_path, name):
    site = fill(tmp_path / "site", {"a.html": "", "index.html": "", "live/a.js": ""})
    out = fill(tmp_path / "out", {name: "mine"})
    with pytest.raises(ValueError, match="would overwrite"):
        publish(site, out)
    assert contents(out) == {name: "mine"}


def test_a_damaged_record_removes_nothing_outside_the_folder(tmp_path):
    fill(tmp_path, {"mine.txt": "mine", "out/.steppingstones-files": "../mine.txt"})
    publish(fill(tmp_path / "site", {"index.html": ""}), tmp_path / "out")
    assert (tmp_path / "mine.txt").read_text() == "mine"


@pytest.mark.parametrize("out", ["file", "file/site"])
def test_out_must_be_able_to_be_a_folder(tmp_path, capsys, out):
    fill(tmp_path, {"file": "mine"})
    assert main(["build", "--out", str(tmp_path / out)]) == 2
    assert "is a file" in capsys.readouterr().err


def test_a_port_in_use_is_reported_before_building(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 2
    said = capsys.readouterr()
    assert "Choose another with --port" in said.err
    assert not said.out
