"""Installed away from the checkout, from a wheel or from git, everything works."""

import os
import re
import shutil
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from steppingstones._marking import deno
from steppingstones._support.files import root
from tests.contents import CHAPTERS
from tests.installing import build_site, carried, install, run

CONTENT = "steppingstones/_content/"


@pytest.fixture(scope="module")
def from_git(source, tmp_path_factory, unavailable):
    if not shutil.which("git"):
        unavailable("git is not installed")
    clone = shutil.copytree(source, tmp_path_factory.mktemp("git") / "clone")
    settings = ["user.name=test", "user.email=", "commit.gpgsign=false"]
    git = ["git", *(part for each in settings for part in ("-c", each))]
    for step in ["init"], ["add", "."], ["commit", "-m", "Test"]:
        run(*git, *step, cwd=clone)
    return install(f"git+{clone.as_uri()}", tmp_path_factory.mktemp("from-git"))


def test_the_wheel_carries_the_book_and_no_litter(wheel, source):
    with zipfile.ZipFile(wheel) as archive:
        names = [n for n in archive.namelist() if n.startswith("steppingstones/")]
    files = [*source.glob("_*.yml")]
    for folder in "lib", "book", "chapters", "data":
        files += [path for path in (source / folder).rglob("*") if path.is_file()]
    wanted = [p.relative_to(source).as_posix() for p in files if p.name != "litter.txt"]
    wanted = [name for name in wanted if "wheel_hook" not in name]  # Or its bytecode.
    # The package's two halves are merged, and the rest of the book goes inside it.
    halves = re.compile("^(lib|book/kit)/")
    placed = (halves.sub("", n) if halves.match(n) else CONTENT + n for n in wanted)
    assert sorted(names) == sorted(set(placed))


@pytest.mark.exhaustive
def test_mypy_sees_both_halves_from_outside_the_checkout(tmp_path):
    code = "from steppingstones import exercises, search\nsearch.bfs, exercises.check"
    said = run(sys.executable, "-m", "mypy", "-c", code, cwd=tmp_path)
    assert "Success" in said.stdout


@pytest.mark.exhaustive
def test_git_and_the_wheel_install_the_same_files(from_wheel, from_git):
    assert carried(from_git) == carried(from_wheel)


@pytest.mark.slow
@pytest.mark.parametrize(
    "way", ["from_wheel", pytest.param("from_git", marks=pytest.mark.exhaustive)]
)
def test_the_commands_work(way, request, tmp_path, monkeypatch):
    commands = request.getfixturevalue(way)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))

    def ask(line, typed=""):
        return run(
            commands / "steppingstones", *line.split(), cwd=tmp_path, typed=typed
        ).stdout

    assert ask("egyptian 4/5") == "4/5 = 1/2 + 1/4 + 1/20\n"
    assert "cold to warm is length 4" in ask("ladder", typed="cold warm\nq\n")
    assert "(proved)" in ask("ladder at in --longest --prove")
    script = (
        "from steppingstones._support.files import root;"
        "from steppingstones._cli.lab import Path, copy_book;"
        "copy_book(Path('copy')); print(root())"
    )
    found = run(commands / "python", "-c", script, cwd=tmp_path).stdout
    assert Path(found.strip()).is_relative_to(commands.parent.resolve())
    assert (tmp_path / "copy" / "03-word-ladders.ipynb").is_file()


@pytest.mark.exhaustive
def test_the_wheel_builds_the_whole_site_and_is_left_as_it_was(from_wheel, tmp_path):
    before = carried(from_wheel)
    book_site = build_site(from_wheel, tmp_path)
    assert carried(from_wheel) == before
    for chapter in CHAPTERS:
        assert "<svg" in (book_site / f"{chapter}.html").read_text("utf-8")
    reference = (book_site / "book" / "reference.html").read_text("utf-8")
    assert (
        "steppingstones.ladders.all_ladders" in reference and "MAX_STEPS" in reference
    )
    assert (book_site / "index.html").is_file() and list(book_site.rglob("*.wasm"))


@pytest.mark.exhaustive
def test_the_example_course_builds_from_the_wheel(from_wheel, tmp_path):
    [course] = from_wheel.parent.glob("**/_content/book/example-course/course.toml")
    site = build_site(from_wheel, tmp_path, course)
    assert "Lonely words" in (site / f"{CHAPTERS[2]}.html").read_text("utf-8")


def test_the_pinned_versions_cover_the_ranges():
    project = tomllib.loads((root() / "pyproject.toml").read_text("utf-8"))["project"]
    files = root() / "requirements.txt", root() / "benchmarks" / "requirements.txt"
    lines = [line for file in files for line in file.read_text().splitlines()]
    matches = [re.match(r"([\w.-]+)==(\S+)", line) for line in lines if line != "-e ."]
    pinned = {match[1]: match[2] for match in matches}
    extras = [r for group in project["optional-dependencies"].values() for r in group]
    for wanted in map(Requirement, project["dependencies"] + extras):
        assert pinned[wanted.name] in wanted.specifier


def test_only_marking_needs_deno_and_it_says_so(tmp_path, monkeypatch):
    project = tomllib.loads((root() / "pyproject.toml").read_text("utf-8"))["project"]
    assert "deno" not in [Requirement(each).name for each in project["dependencies"]]

    def no_wheel(*_):
        raise OSError

    monkeypatch.setattr(deno, "pip", no_wheel)
    monkeypatch.setattr(deno.sysconfig, "get_path", lambda _: str(tmp_path))
    monkeypatch.setenv("STEPPINGSTONES_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    find = deno.deno.__wrapped__
    with pytest.raises(OSError, match="Marking needs Deno"):
        find()
    own = tmp_path / "bin" / ("deno.exe" if os.name == "nt" else "deno")
    own.parent.mkdir()
    own.touch(0o755)
    assert Path(find()) == own
