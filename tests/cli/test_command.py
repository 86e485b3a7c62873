"""`steppingstones egyptian` and `ladder`, run as a user runs them."""

import errno
import io
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import redirect_stdout

import pytest

from steppingstones._cli import main
from steppingstones._saving import whole_file
from steppingstones.ladders import check_ladder, word_graph
from steppingstones.wordlist import load_words

posix = pytest.mark.skipif(os.name != "posix", reason="this needs POSIX signals")
ALL = ("ladder", "cat", "hot", "--words", "few.txt", "--all", 3)
LAD = "cot\nhot\n------- 2\ncut\nhut\nhot\n------- 3\n"


@pytest.fixture(autouse=True)
def few_words(tmp_path):
    (tmp_path / "few.txt").write_text("cat\ncot\ncut\nhot\nhut\nemu\nash\nask\n")


def start(*args):
    return subprocess.Popen(
        [sys.executable, "-m", "steppingstones", *args],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A test run in the background may have inherited a deaf ear for Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


@pytest.mark.parametrize(
    ("args", "printed"),
    [
        (["4/5"], "4/5 = 1/2 + 1/4 + 1/20"),
        (["4", "/", "5"], "4/5 = 1/2 + 1/4 + 1/20"),
        ([" 4 / 5 "], "4/5 = 1/2 + 1/4 + 1/20"),
        (["0.8"], "4/5 = 1/2 + 1/4 + 1/20"),
        (["0,8"], "4/5 = 1/2 + 1/4 + 1/20"),
        (["8/10"], "8/10 = 1/2 + 1/4 + 1/20"),
        ([".1"], "1/10 = 1/10"),
        (["1"], "1/1 = 1/1"),
        (["4/17", "--shortest"], "4/17 = 1/5 + 1/30 + 1/510"),
    ],
)
def test_fractions(command, args, printed):
    done = command("egyptian", *args)
    assert (done.returncode, done.stdout, done.stderr) == (0, printed + "\n", "")


def test_numbers_past_pythons_digit_limit(command):
    assert len(command("egyptian", "13/1769").stdout.split("/")[-1].strip()) == 8905
    unit = "1/" + "7" * 5000
    assert command("egyptian", unit).stdout == f"{unit} = {unit}\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "required: COMMAND"),
        ("ladders", "invalid choice"),
        ("serve --port 70000", "not a port"),
        ("egyptian 0/5", "numerator must be at least 1"),
        ("egyptian 1/0", "denominator must be at least 1"),
        ("egyptian -1/2", "numerator must be at least 1"),
        ("egyptian -0.5", "numerator must be at least 1"),
        ("egyptian 5/4", "more than 1"),
        ("egyptian 4 5", "not a fraction"),
        ("egyptian 1.5/2", "not a fraction"),
        ("egyptian 1e-999999999", "not a fraction"),
        ("ladder cat cold", "same length"),
        ("ladder cat cot dog", "unrecognized arguments: dog"),
        ("ladder whiet black", "start word is not in the dictionary.*mean white"),
        ("ladder black bbbbb", "end word is not in the dictionary"),
        ("ladder dictionary", "2 to 8 letters"),
        ("ladder cold --words few.txt", "no word of 4 letters"),
        ("ladder --words lost.txt", "no file called lost.txt"),
        ("ladder --words .", "is a folder"),
        ("ladder cat --all 3", "needs a start word and an end word"),
        ("ladder --longest", "needs a start word and an end word"),
        ("ladder cat dog --all -1", "not a whole number"),
        ("ladder cat dog --all 3 --longest", "either --all or --longest"),
        ("ladder cat dog --save x", "goes with --all"),
        ("ladder cat dog --prove", "goes with --longest"),
        ("ladder cat dog --longest --seconds 5", "goes with --longest --prove"),
        ("ladder cat dog --overwrite", "goes with --save"),
        ("ladder cat dog --all 3 --save .", "is a folder"),
        ("ladder cat dog --all 3 --save no/x.lad", "cannot be written"),
        ("ladder cat dog --all 3 --save few.txt/x.lad", "cannot be written"),
        ("lab few.txt", "cannot be a folder"),
    ],
)
@pytest.mark.slow
def test_bad_input_gets_one_line_and_status_2(command, line, cause):
    done = command(*line.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert re.search(cause, done.stderr)


def test_one_question(command):
    done = command("ladder", " Cat", "HOT", "--words", "few.txt")
    answer = "Shortest ladder from cat to hot is length 2:\ncat cot hot \n"
    assert (done.returncode, done.stdout, done.stderr) == (0, answer, "")


@pytest.mark.parametrize(
    "question",
    [
        "emu",
        "cat ash",
        "cat ash --all 9",
        "cat hot --all 1 --save none.lad",
        "cat ash --longest",
        "cat ash --longest --prove",
    ],
)
def test_no_ladder_is_status_1(command, tmp_path, question):
    done = command("ladder", *question.split(), "--words", "few.txt")
    assert (done.returncode, done.stderr) == (1, "")
    assert done.stdout.startswith("There is no ladder from")
    assert os.listdir(tmp_path) == ["few.txt"]


def test_skipped_entries_get_one_line_on_standard_error(command, tmp_path):
    (tmp_path / "odd.txt").write_text("cat\ncat's\ncot\n4x4\n")
    done = command("ladder", "cat", "cot", "--words", "odd.txt")
    notice = "odd.txt: Skipped 2 entries that are not words: \"cat's\", '4x4'.\n"
    assert (done.returncode, done.stderr) == (0, notice)


def test_a_packed_file_takes_its_length_from_the_start_word(command, tmp_path):
    (tmp_path / "packed").write_text("catcothot")
    assert command("ladder", "cat", "--words", "packed").stdout.endswith("cot hot \n")


def test_letters_that_the_terminal_cannot_handle(command, tmp_path):
    (tmp_path / "ru.txt").write_text("кот\nкит\ncat\ncàt\n", "utf-8")
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = command("ladder", "--words", "ru.txt", typed="\udcff\ncat\n", env=ascii_only)
    assert (done.returncode, done.stderr) == (0, "")
    assert "The start word has" in done.stdout and r"cat c\xe0t" in done.stdout


def test_every_ladder(command):
    assert command(*ALL).stdout.splitlines() == [
        "2 ladders from cat to hot in at most 3 steps:",
        "cat cot hot",
        "cat cut hut hot",
    ]


def test_the_count_of_ladders_on_the_courses_list(command, course_words):
    done = command("ladder", "black", "white", "--words", course_words, "--all", 10)
    assert done.stdout.startswith("169 ladders") and done.stdout.count("\n") == 170


def test_saving_overwrites_only_when_asked(command, tmp_path):
    saved = tmp_path / "cat.lad"
    assert command(*ALL, "--save", saved).returncode == 0
    assert saved.read_text() == LAD
    saved.write_text("my notes")
    refused = command(*ALL, "--save", saved)
    assert (refused.returncode, saved.read_text()) == (2, "my notes")
    assert "--overwrite" in refused.stderr
    assert command(*ALL, "--save", saved, "--overwrite").returncode == 0
    assert saved.read_text() == LAD
    assert sorted(os.listdir(tmp_path)) == ["cat.lad", "few.txt"]


def test_an_interrupted_save_keeps_the_old_file(tmp_path):
    before = (path := tmp_path / "few.txt").read_text()
    with pytest.raises(KeyboardInterrupt), whole_file(path, overwrite=True) as file:
        file.write("half")
        raise KeyboardInterrupt
    assert (path.read_text(), os.listdir(tmp_path)) == (before, ["few.txt"])


def test_a_file_that_appears_during_a_save_is_kept(tmp_path):
    path = tmp_path / "cat.lad"
    with pytest.raises(ValueError, match="exists"), whole_file(path):
        path.write_text("someone else's")
    assert path.read_text() == "someone else's"


def test_the_longest_ladder_is_called_so_only_when_proved(command):
    question = ("ladder", "cat", "hot", "--words", "few.txt", "--longest")
    found, proved = command(*question), command(*question, "--prove")
    for done in found, proved:
        heading, ladder = done.stdout.splitlines()
        assert (done.returncode, len(ladder.split())) == (0, 5)
        assert "steps" in done.stderr
    assert "Longest" not in found.stdout
    assert proved.stdout.startswith("Longest ladder from cat to hot is length 4")


def test_a_proof_cut_short_gives_the_floor_and_the_ceiling(command):
    done = command("ladder", "black", "white", "--longest", "--prove", "--seconds", 0)
    found = re.match(r"Best ladder .* (\d+) \(none is longer than (\d+)", done.stdout)
    assert int(found[1]) < int(found[2])


@posix
@pytest.mark.parametrize("prove", [[], ["--prove"]])
def test_ctrl_c_prints_the_best_ladder_so_far(prove):
    with start("ladder", "black", "white", "--longest", *prove) as process:
        assert "steps" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        printed, progress = process.communicate(timeout=60)
    heading, ladder = printed.splitlines()
    check_ladder(word_graph(load_words(length=5)), ladder.split(), "black", "white")
    assert f"length {len(ladder.split()) - 1}" in heading and "Longest" not in heading
    assert process.returncode == 0 and "Stopped" in progress


@posix
def test_ctrl_c_leaves_the_dialogue():
    with start("ladder") as process:
        process.stdout.readline()
        assert process.stdout.read(5) == "Enter"
        # input() loses a signal that comes between its prompt and its read.
        time.sleep(2)
        process.send_signal(signal.SIGINT)
        assert (process.wait(timeout=60), process.stderr.read()) == (0, "")


@posix
@pytest.mark.parametrize("line", ["ladder", "ladder cold warm --all 7", "egyptian 4/5"])
def test_a_closed_pipe_is_no_error(line):
    with start(*line.split()) as process:
        process.stdout.close()
        process.stdin.close()
        assert (process.stderr.read(), process.wait(timeout=60)) == ("", 0)


@pytest.mark.parametrize(("file", "status"), [(None, 0), ("what?.lad", 2)])
def test_windows_calls_a_closed_pipe_an_invalid_argument(capsys, file, status):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument", file)

    with redirect_stdout(Closed()):
        assert main(["egyptian", "4/5"]) == status
    assert bool(capsys.readouterr().err) == bool(status)


def test_the_quick_commands_import_nothing_heavy(command):
    listing = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    for line in "egyptian 4/5", "ladder cat dog":
        imported = command(*line.split(), env=listing).stderr
        assert "steppingstones._cli" in imported
        assert not re.search("numpy|highspy|sphinx|nbformat|ipywidgets", imported)
