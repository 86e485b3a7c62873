"""The files in data/ are what their scripts make, and are fit for a classroom."""

import codecs
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from steppingstones._support.files import root
from steppingstones.wordlist import load_words

DATA = root() / "data"


@pytest.mark.parametrize("length", range(2, 9))
def test_each_list_is_sorted_plain_words_of_its_length(length):
    lines = (DATA / f"words{length}.txt").read_text("ascii").splitlines()
    assert lines == load_words(length=length)
    assert all(re.fullmatch(f"[a-z]{{{length}}}", line) for line in lines)


@pytest.mark.parametrize(
    "ladder",
    [
        "head heal teal tell tall tail",
        "ape are ere err ear mar man",
        "wheat cheat cheap cheep creep creed breed bread",
    ],
)
def test_carrolls_answers_to_the_puzzles_that_the_book_sets_are_allowed(ladder):
    assert set(ladder.split()) <= set(load_words())


def test_no_removed_word_is_left_and_none_of_their_plurals():
    removed = codecs.decode((DATA / "removed.rot13").read_text(), "rot13").split()
    words = set(load_words())
    left = words & {word + ending for word in removed for ending in ("", "s")}
    assert len(removed) > 100
    assert left <= {"assess"}


@pytest.mark.parametrize(
    ("script", "made"),
    [("make_words.py", "words?.txt"), ("make_karate.py", "karate.txt")],
)
def test_the_scripts_remake_the_files(script, made, tmp_path, unavailable):
    if script == "make_words.py" and not Path("/usr/share/dict/scowl").is_dir():
        unavailable("SCOWL is not installed (on Debian: apt install scowl)")
    copy = tmp_path / "data"
    shutil.copytree(DATA, copy, ignore=shutil.ignore_patterns(made))
    subprocess.run([sys.executable, copy / script], check=True)
    shipped = {path.name: path.read_bytes() for path in DATA.glob(made)}
    assert {path.name: path.read_bytes() for path in copy.glob(made)} == shipped != {}
