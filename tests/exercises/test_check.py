"""What `check` does with any answer at all, whatever the exercise."""

import builtins
import os
import random
import subprocess
import sys
from collections import defaultdict
from fractions import Fraction
from pathlib import Path
from types import ModuleType

import pytest
from IPython.core.interactiveshell import InteractiveShell
from printed_exercises import printed
from traitlets.config import Config

from steppingstones import coursework, exercises
from steppingstones._building.sources import PACKAGE
from steppingstones._exercises import student as student_module
from steppingstones._exercises.causes import Inquiry
from steppingstones._exercises.registry import EXERCISES
from steppingstones.exercises import check


class Awkward:
    def __repr__(self):
        raise RuntimeError("no repr")


def circular():
    items = []
    items.append(items)
    return items


ODD = [None, True, -1, 0, 10**9000, 0.5, float("nan"), Fraction(1, 3), "", "x" * 10**6]
ODD += [b"x", [], [0], [-(10**9000)], [None], [[]], [["x"]], ["x"], {0}, {}, {0: None}]
ODD += [{0: {0}}, {"A": "B"}, {"A": [1]}, {1: [10**9000]}, defaultdict(list), Awkward()]
ODD += [range(10**12), circular(), [Awkward()], object, ["\ud800"], [1, 1, 1]]


@pytest.fixture
def hurry(monkeypatch):
    monkeypatch.setattr(student_module, "SECONDS", 0.2)


@pytest.mark.parametrize("name", sorted(set(coursework.__all__) - {"Graph"}))
def test_the_librarys_own_coursework_passes(name):
    result = check(name, getattr(coursework, name))
    assert result.passed, result.message


def test_a_verdict_is_true_only_if_it_passed():
    assert check("diffCt", coursework.diffCt) and not check("diffCt", max)


def test_a_wrong_name_is_explained():
    with pytest.raises(ValueError, match="Did you mean 'mostPopular'"):
        check("mostpopular", max)
    with pytest.raises(TypeError, match="name first"):
        check(max, "q1")


def test_handing_in_a_result_in_place_of_the_function_is_explained():
    assert "Leave off the brackets" in check("q1", [2, 4, 20]).message


@pytest.mark.parametrize(
    ("given", "says"),
    [
        (ModuleType("q1"), 'check("q1", q1.q1)'),
        ("work.zip", "reads no files"),
        (Path("q1.py"), "reads no files"),
    ],
)
def test_handing_in_a_module_or_a_file_is_explained(given, says):
    message = check("q1", given).message
    assert says in message and "brackets" not in message


def test_a_function_with_the_wrong_parameters_is_told_so():
    assert "must take these arguments" in check("diffCt", lambda word: 0).message


def test_an_emptied_answer_is_an_attempt():
    assert "an entry is missing" in check("handshakes", {}).message


@pytest.mark.parametrize("name", EXERCISES)
@pytest.mark.slow
@pytest.mark.parametrize(
    "causes", [False, pytest.param(True, marks=pytest.mark.exhaustive)]
)
def test_no_odd_value_breaks_a_judge(name, causes, monkeypatch):
    if not causes and name not in ("diffCt", "steps_from", "course_order"):
        monkeypatch.setattr(Inquiry, "cause", lambda _: None)
    # As in a cell of one line. Called from here, each check would read this whole file.
    check = eval("lambda *given: check(*given)", {"check": exercises.check})
    starter, solved = {}, {}
    exec(printed()[name].starter, starter)
    exec(printed()[name].solution, solved)
    for odd in ODD:
        answers = [odd, lambda *_, odd=odd, **__: odd]
        if isinstance(starter.get("answer"), dict):
            # One odd entry among right ones reaches every part of the judge.
            for key in solved["answer"]:
                message = check(name, solved["answer"] | {key: odd}).message
                assert len(message.encode()) < 1500
        for answer in answers:
            result = check(name, answer)
            assert not result.passed
            assert len(result.message.encode()) < 1500


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("return 1 / 0", "raised ZeroDivisionError"),
        ("return a[9]", "line 2     return a[9]"),
        ("return diffCt(a, b)", "The recursion went deeper than Python allows"),
        ("return fast_piece(a, b)", "If another cell defines it, run that cell first"),
        ("total = 0; return totl", "Did you mean total?"),
        ("return math.pi", "import math"),
        ("count += 1", "before it had one"),
        ("return [].pop()", "nothing left to take"),
        ("return open('words5.text')", "whose name the check passes in"),
        ("print('comparing', a, b)", "nothing was returned"),
        ("print('differences:', 0)", "printing in place of returning"),
        ("return 0.0", "0.0 is a float"),
        ("raise SystemExit", "Use return"),
        ("exit()", "Use return"),
        ("raise ValueError('x' * 10**6, 10**9000)", "raised ValueError"),
        ("raise BaseException", "raised BaseException"),
        ("return input()", "asked for input"),
        ("while True: pass", "did not finish in time"),
        ("while True: print('x' * 1000)", "did not finish in time"),
        ("while True: yield from ()", "did not finish in time"),
        ("return iter(int, 1)", "the wrong kind of value"),
        ("return 10**9000", "a number of about 9,000 digits"),
    ],
)
def test_an_accident_gets_a_short_message(body, says, hurry, capsys):
    before = builtins.input, sys.stdout, sys.stdin.closed
    result = printed()["diffCt"].run(f"def diffCt(a, b):\n    {body}\n")
    assert not result.passed
    assert says in result.message and "diffCt('a', 'a')" in result.message
    assert len(result.message) < 700
    assert (builtins.input, sys.stdout, sys.stdin.closed) == before
    assert capsys.readouterr() == ("", "")


def test_printing_does_not_spoil_a_right_answer(capsys):
    def chatty(a, b):
        print("x" * 200_000)
        return coursework.diffCt(a, b)

    assert check("diffCt", chatty).passed
    assert capsys.readouterr().out == ""


def test_an_interrupt_ends_the_check_and_tidies_up():
    def interrupted(a, b):
        raise KeyboardInterrupt

    before = builtins.input, sys.stdout, random.getstate()
    with pytest.raises(KeyboardInterrupt):
        check("diffCt", interrupted)
    assert (builtins.input, sys.stdout, random.getstate()) == before


def test_the_verdict_repeats_and_the_random_state_is_left_alone():
    def careless(n, m):
        return {node: random.choices(range(n), k=m) for node in range(n)}

    messages = set()
    for seed in range(5):
        random.seed(seed)
        state = random.getstate()
        messages.add(check("genRandomDirectedGraph", careless).message)
        assert random.getstate() == state
    assert len(messages) == 1


def test_messages_do_not_depend_on_the_hash_seed():
    code = (
        "from steppingstones.exercises import check\n"
        "print(check('one_away', lambda word, known: known | {'x', 'y', 'z', 1}))\n"
        "print(check('one_away', lambda word, known: [object()]))\n"
        "print(check('cargo_links', lambda n: {'E': {'p', 'q', 'r'}, 'W': {'E'}}))"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "123"
    }
    assert len(outputs) == 1


@pytest.mark.parametrize(
    ("answer", "state"),
    [(coursework.diffCt, "passed"), (max, "failed"), (lambda a, b: None, "untried")],
)
def test_the_page_can_read_the_verdict(answer, state):
    result = check("diffCt", answer)
    opening = f'<div class="check" data-exercise="diffCt" data-state="{state}"'
    assert result._repr_html_().startswith(opening)
    assert repr(result) == result.message


def test_a_students_text_stays_text():
    html = check("diffCt", lambda a, b: "<img src=x>")._repr_html_()
    assert "<img" not in html and "&lt;img src=x&gt;" in html


@pytest.fixture
def shell(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    config = Config(HistoryManager={"enabled": False})
    notebook = InteractiveShell(config=config)
    notebook.user_ns["check"] = check
    yield notebook
    notebook.cleanup()


def test_a_notebook_recognises_an_empty_starter_despite_a_new_comment(shell):
    for exercise in printed().values():
        shell.run_cell(f"# My notes\n\n{exercise.starter}")
        message = shell.ev(exercise.check_line).message
        assert ("not attempted yet" in message) != exercise.starts_with_code


def test_exit_does_not_end_a_notebooks_kernel(shell):
    shell.ask_exit = pytest.fail
    shell.run_cell("def diffCt(a, b): exit()")
    assert "Use return" in shell.ev("check('diffCt', diffCt)").message
    assert shell.user_ns["exit"] is shell.exiter


def test_the_checks_need_only_the_standard_library():
    roots = [str(folder.parent) for folder in PACKAGE]
    code = f"import sys; sys.path += {roots!r}; import steppingstones.exercises"
    subprocess.run([sys.executable, "-S", "-c", code], check=True)
