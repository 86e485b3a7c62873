"""What every test may use."""

import os
import pickle
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from steppingstones import ladders, proof, wordlist
from steppingstones._building.kernels import avoid_ports

pytest.register_assert_rewrite("tests.installing", "tests.tiny_book")

from tests import installing, tiny_book  # noqa: E402

ROOT = Path(__file__).resolve().parent.parent

collect_ignore = ["left_out"]
_PATHS = str(ROOT / "tests" / "left_out"), os.environ.get("PYTHONPATH")
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, _PATHS))

# The same examples on every run, however busy the machine is.
settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")

avoid_ports()

# A shell starts a background job deaf to Ctrl-C, and a test that sends one would hang.
signal.signal(signal.SIGINT, signal.default_int_handler)

# A worker takes a whole file at a time, so the longest go first.
LONGEST = (
    "tests/browser/test_chapters.py",
    "tests/browser/",
    "tests/exercises/test_downloads.py",
    "tests/exercises/test_mutants.py",
    "tests/lib/test_limits.py",
    "tests/extension/test_site_build.py",
    "tests/editions/test_course.py",
    "tests/chapters/test_chapters.py",
)


def _needs(item, fixture):
    return fixture in getattr(item, "fixturenames", ())


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark what is bound to be slow, and order the files to keep each worker busy."""
    for item in items:
        is_notebook = item.path.suffix == ".ipynb"
        if _needs(item, "browser") or _needs(item, "once") or is_notebook:
            item.add_marker("slow")
    slow = {item.path for item in items if item.get_closest_marker("slow")}
    usual = [item for item in items if not item.get_closest_marker("exhaustive")]
    need_the_book = {item.path for item in usual if _needs(item, "book_site")}

    def place(item):
        return (
            [not item.nodeid.startswith(name) for name in LONGEST],
            # The first file builds the book. Meanwhile, do those that need not wait.
            item.path in need_the_book,
            item.path not in slow,
            item.path,
            # A shared page holds the warm profile until its file ends.
            _needs(item, "shared"),
        )

    items.sort(key=place)


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    """Give a function that makes a thing once in a run, however many workers want it.

    `once(name, make)` returns what `make(folder)` returned. Tests must not change it.
    """
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent

    def share(name, make):
        record = shared / f"{name}.pickle"
        with FileLock(shared / f"{name}.lock"):
            if not record.exists():
                record.write_bytes(pickle.dumps(make(tmp_path_factory.mktemp(name))))
        return pickle.loads(record.read_bytes())

    return share


@pytest.fixture(scope="session")
def source(once):
    return once("source", installing.copy_source)


@pytest.fixture(scope="session")
def wheel(once, source):
    return once("wheel", lambda folder: installing.make_wheel(source, folder))


@pytest.fixture(scope="session")
def from_wheel(once, wheel):
    """The commands of an environment in which the wheel is installed."""
    return once("from-wheel", lambda folder: installing.install(wheel, folder))


@pytest.fixture(scope="session")
def book_site(once):
    """The whole book, built from the checkout."""
    if ready := os.environ.get("STEPPINGSTONES_TEST_SITE"):
        return Path(ready)
    return once("book", tiny_book.build_whole_book)


@pytest.fixture(scope="session")
def book_proof(once):
    """The proof from black to white on the book's list, and its reports on the way."""

    def solve(_):
        graph, seen = ladders.word_graph(wordlist.load_words(length=5)), []
        ends = "black", "white"
        return proof.longest_path(graph, *ends, seconds=600, progress=seen.append), seen

    return once("proof", solve)


@pytest.fixture(scope="session")
def unavailable():
    """Give a function that skips the test, or fails it where all must run."""

    def give_up(reason, needed_in_ci=False):
        required = os.environ.get("STEPPINGSTONES_REQUIRE_ALL") == "1"
        if required or (needed_in_ci and os.environ.get("CI")):
            pytest.fail(reason, pytrace=False)
        pytest.skip(reason)

    return give_up


@pytest.fixture(scope="session")
def course_words(unavailable):
    """The path of the word list handed out in CS1210, which is not ours to ship."""
    path = ROOT.parent / "shared" / "data" / "words5.txt"
    if not path.is_file():
        unavailable("the CS1210 word list is not at ../shared/data/words5.txt")
    return path


@pytest.fixture
def command(tmp_path):
    """Give a function that runs `steppingstones` in a scratch folder."""

    def run(*args, typed="", **options):
        return subprocess.run(
            [sys.executable, "-m", "steppingstones", *map(str, args)],
            input=typed,
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
            **{"timeout": 120, "env": os.environ | {"PYTHONUTF8": "1"}, **options},
        )

    return run
