"""Past a limit, the refusal names it. At full size, it is also quick and small."""

import gzip
import os
import sys
from itertools import islice, product
from string import ascii_lowercase

import pytest

from steppingstones import egyptian
from steppingstones._cli import every_ladder, main
from steppingstones._support.reader import decoding, layout
from steppingstones.ladders import word_graph
from steppingstones.wordlist import read_words

MEMORY = 1 << 30
SECONDS = 60  # of processor time, so that a busy machine makes no difference

# For a limit of so many bytes, each gives a file that is refused, and the cause.
FILES = {
    "big": (lambda size: b"cat\n" * (size // 4 + 1), "MB, which is the limit"),
    "bomb": (lambda size: gzip.compress(b"cat\n" * (size // 40)) * 20, "unzipped"),
    "lines": (lambda size: b"a\n" * (size // 2), "entries, which is the limit"),
    "cells": (lambda size: b"cat,1\n".ljust(size, b","), "entries, which is"),
    "json": (lambda size: b"[" + b"[]," * (size // 4), "entries, which is"),
    "packed": (lambda size: b"cat" * (size // 3), "entries, which is"),
    "word": (lambda size: b"cat\n".ljust(size, b"a"), "The limit is 100."),
    "spaces": (lambda size: b"1".ljust(size - 1) + b"2", "has no words"),
    "blanks": (lambda size: b"1" + b" \r" * (size // 2 - 1) + b"2", "has no words"),
    "quotes": (lambda size: "“1 ".encode() * (size // 40), "has no words"),
}


@pytest.mark.parametrize("kind", FILES)
def test_a_file_past_a_limit_is_refused(kind, monkeypatch):
    monkeypatch.setattr(decoding, "MAX_BYTES", 40_000)
    monkeypatch.setattr(layout, "MAX_ENTRIES", 3_000)
    contents, cause = FILES[kind]
    with pytest.raises(ValueError, match=cause):
        read_words(contents(40_000), kind, length=3)


def test_the_longest_word_allowed():
    assert read_words(b"a" * 100 + b"\nb\n", "long.txt").words == ["a" * 100, "b"]


def test_a_list_in_which_every_word_neighbours_every_other():
    characters = map(chr, range(0x4E00, 0x4E00 + 20_000))
    with pytest.raises(ValueError, match="edges between words"):
        word_graph(characters)


def test_a_fraction_whose_working_grows_too_long():
    with pytest.raises(ValueError, match="30,000 digits"):
        egyptian.greedy(10**40 - 8, 10**40 + 121)


@pytest.mark.parametrize(
    ("limit", "line", "cause"),
    [
        ("_MAX_SHOWN", "ladder cat dog --all 9", "more than 50 ladders"),
        ("_MAX_SAVED", "ladder cat dog --all 9 --save x.lad", "more than 50 ladders"),
        ("_MAX_MOVES", "ladder cat dog --all 999999999", "50 moves"),
    ],
)
def test_too_many_ladders(limit, line, cause, monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(every_ladder, limit, 50)
    monkeypatch.chdir(tmp_path)
    assert main(line.split()) == 2
    printed = capsys.readouterr()
    assert cause in printed.err
    assert (printed.out, os.listdir()) == ("", [])


@pytest.fixture
def capped(command):
    resource = pytest.importorskip("resource", reason="it cannot cap a process here")

    def cap():
        if sys.platform == "linux":  # macOS does not enforce a cap on memory
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))

    return lambda *args: command(*args, preexec_fn=cap, timeout=10 * SECONDS)


def assert_refused(done, cause):
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("header", "row", "encoding"),
    [("", "{}\n", "utf-8"), ("rank\tword\tcount\r\n", "12345\t{}\t678\r\n", "utf-16")],
    ids=["plain", "spreadsheet"],
)
def test_half_a_million_words_load(capped, tmp_path, header, row, encoding):
    stems = map("".join, islice(product(ascii_lowercase, repeat=5), 500_000))
    text = header + "".join(row.format(stem + stem) for stem in stems)
    (tmp_path / "big.txt").write_bytes(text.encode(encoding))
    done = capped("ladder", "--words", "big.txt")
    assert done.returncode == 0 and ("header" in done.stderr) == bool(header)
    assert done.stdout.startswith("Created word graph with 500000 nodes")


@pytest.mark.exhaustive
@pytest.mark.parametrize("kind", FILES)
def test_a_file_of_full_size_is_refused_quickly(capped, tmp_path, kind):
    contents, cause = FILES[kind]
    (tmp_path / kind).write_bytes(contents(decoding.MAX_BYTES))
    assert_refused(capped("ladder", "cat", "--words", kind), cause)
    (tmp_path / kind).unlink()


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"egyptian {10**40 - 8}/{10**40 + 121} --shortest", "10,000,000 trials"),
        ("ladder cat dog --all 12 --save x.lad", "more than 100,000 ladders"),
        ("ladder black white --all 999999999", "2,000,000 moves"),
    ],
)
def test_a_question_of_full_size_is_refused_quickly(capped, line, cause):
    assert_refused(capped(*line.split()), cause)
