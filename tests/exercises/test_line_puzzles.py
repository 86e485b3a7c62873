"""Each exercise's lines to put in order, and those of solutions that are not ours."""

import ast
import json
from functools import cache
from random import Random

import pytest
from printed_exercises import printed

from steppingstones._exercises.puzzling import judge_order, line_puzzle, make_puzzle
from steppingstones._exercises.solutions import puzzle_button
from steppingstones._explorers.board import Gesture
from steppingstones._puzzles.lines import read, solution_in, write
from steppingstones._puzzles.slips import slips
from steppingstones._work import drawings
from tests.contents import CHAPTERS, ROOT

FUNCTIONS = [name for name, each in printed().items() if each.defines(name)]


@cache
def puzzle_of(name):
    return make_puzzle(name, printed()[name].solution)


def board_of(name):
    return line_puzzle(name, printed()[name].solution)


def act(board, kind, target, x=0, y=0, over=None):
    board._gesture(Gesture(kind, target, x, y, over))
    board._redraw()


def press(board, *texts):
    """Press the pieces that begin with these lines."""
    for text in texts:
        [name] = (n for n, p in board.pieces.items() if p.lines[0].text == text)
        act(board, "press", name)


def lay_out(board, rows):
    """Drag each piece to the end of the program, at its indentation."""
    board.controls["clear"].click()
    for name, depth in rows:
        act(board, "drop", name, x=20 * depth, over="end")


def verdict(board):
    board.controls["check"].click()
    return board.verdict.value


def test_just_the_exercises_that_ask_for_a_function_have_one():
    chapters = [json.loads((ROOT / f"{p}.ipynb").read_bytes()) for p in CHAPTERS]
    for name, exercise in printed().items():
        cells = chapters[exercise.chapter - 1]["cells"]
        is_function = exercise.check_line == f'check("{name}", {name})'
        wanted = exercise.solution if is_function else None
        assert solution_in(cells, name) == wanted, name
        assert (name in FUNCTIONS) == is_function, name


@pytest.mark.slow
@pytest.mark.parametrize("name", FUNCTIONS)
def test_the_right_order_passes_and_each_decoy_fails(name):
    board, puzzle = board_of(name), puzzle_of(name)
    right = puzzle.answer()
    shown = list(board.pieces)
    assert 2 <= len(right) <= 12 and shown[0] != right[0][0]
    assert 1 <= len(puzzle.decoys) == len(shown) - len(right) <= 2
    lay_out(board, right)
    assert 'data-state="passed"' in verdict(board)

    twins = {n: board.pieces[n].twin for n, _ in right if board.pieces[n].twin}
    assert len(twins) == len(puzzle.decoys)
    for line, decoy in twins.items():
        assert abs(shown.index(line) - shown.index(decoy)) == 1
        act(board, "press", decoy)
        assert line not in board.placed
        assert 'data-state="failed"' in verdict(board)
        assert board.offers.children[0].button.description == "Step through it"
        act(board, "press", line)


@pytest.mark.slow
@pytest.mark.parametrize("name", FUNCTIONS)
def test_each_easing_takes_one_piece_and_keeps_the_program(name):
    puzzle = puzzle_of(name)
    for eased in range(puzzle.easings + 1):
        pieces = {piece.name: piece for piece in puzzle.pieces(eased)}
        assert len(pieces) == len(puzzle.pieces()) - eased
        lines = [
            (indent + depth, text)
            for piece, indent in puzzle.answer(eased)
            for depth, text in pieces[piece].lines
        ]
        assert lines == puzzle.lines
    assert len(pieces) == 2


@pytest.mark.parametrize("name", ["diffCt", "wordLadders", "find_cycle", "Node"])
def test_making_it_easier_never_spoils_a_right_order(name):
    board = board_of(name)
    lay_out(board, puzzle_of(name).answer())
    program, said = board.program, []
    while "as easy as it can be" not in board.status.value:
        board.controls["ease"].click()
        said.append(board.status.value)
        assert board.program == program
    assert ["wrong line" in each for each in said[:3]] == [True, True, False]
    assert "now one" in said[2] and len(board.pieces) == 2


def test_a_decoy_that_was_chosen_gives_its_place_to_its_twin():
    board = board_of("diffCt")
    lay_out(board, puzzle_of("diffCt").answer())
    program = board.program
    press(board, "count + 1")
    assert board.program != program
    board.controls["ease"].click()
    assert board.program == program


def test_another_right_order_passes():
    board = board_of("nearest_exit")
    rows = puzzle_of("nearest_exit").answer()
    rows[1:3], rows[7:9] = rows[2:0:-1], rows[8:6:-1]
    lay_out(board, rows)
    assert board.program.index("queue.append") < board.program.index("] + 1")
    assert "write the code yourself" in verdict(board)
    assert 'data-exercise="nearest_exit"' not in board.verdict.value


def test_a_success_is_withdrawn_by_a_change_and_a_failure_stays_in_view():
    board = board_of("diffCt")
    rows = puzzle_of("diffCt").answer()
    lay_out(board, rows)
    assert "Correct" in verdict(board)
    act(board, "nudge", rows[-1][0], x=1)
    assert board.verdict.value == ""
    assert "diffCt(" in verdict(board)
    act(board, "nudge", rows[-1][0], x=-1)
    assert "Before your last change" in board.verdict.value
    assert not board.offers.children


@pytest.mark.parametrize(
    "program, said",
    [
        ("def diffCt(a, b):\nreturn 0\n", "Python cannot read those lines"),
        ("return 0\n", "Python cannot read those lines"),
        ("count = 0\n", "do not define diffCt"),
        ("count = count + 1\n", "a line outside the function raised an error"),
        ("input()\n", "did not finish"),
    ],
)
def test_lines_that_make_no_function_are_told_why(program, said):
    result = judge_order("diffCt", program)
    assert not result.passed and said in result.message


@pytest.mark.parametrize("seed", range(5))
def test_any_gestures_leave_a_state_that_is_saved_and_restored(seed):
    chance, texts = Random(seed), [None]
    drawings.memory.listeners.append(lambda _, text: texts.append(text))
    try:
        with drawings.running("cell", None):
            board = board_of("island_sizes")
        for _ in range(60):
            names = [*board.pieces, "end", "spare", "up", "left", "out", "gone"]
            kind = chance.choice(["press", "press", "drop", "delete", "nudge"])
            x, y = chance.choice([(0, 1), (0, -1), (1, 0), (-1, 0)])
            act(board, kind, chance.choice(names), x, y, chance.choice(names))
            if chance.random() < 0.1:
                board.controls["ease"].click()
    finally:
        drawings.memory.listeners.pop()
    with drawings.running("cell", texts[-1]):
        again = board_of("island_sizes")
    assert board.placed and again.program == board.program
    assert again.pieces == board.pieces

    [key] = json.loads(texts[-1])
    for damaged in 5, {"eased": 99, "rows": []}, {"eased": 0, "rows": [["?", 0]]}:
        with drawings.running("cell", json.dumps({key: damaged})):
            assert "damaged" in board_of("island_sizes").status.value


PLAIN = "def f(a):\n    b = [a, '#']\n    return b\n"


@pytest.mark.parametrize(
    "solution",
    [
        PLAIN.replace("    ", "\t"),
        PLAIN.replace("    ", "  ").rstrip(),
        PLAIN.replace(":\n", ':  # Why.\n    """What.\n\n    More."""\n\n    # How.\n'),
        PLAIN.replace("[a, ", "[\n        a,  # First.\n        "),
        PLAIN.replace("return ", "return \\\n        "),
        f'"""A module."""\n{PLAIN}\nprint(f(1))\nassert f(2)\n',
        f"{PLAIN}if __name__ == '__main__':\n    f(input())\n",
    ],
)
def test_a_solution_gives_the_same_lines_however_it_is_written(solution):
    given, lines = read(solution)
    assert (given, write(lines)) == ([], PLAIN)


def test_a_string_of_several_lines_keeps_its_meaning():
    solution = 'import re\nA = 1\ndef f():\n    return """é\n  <b>"""\n'
    given, lines = read(solution)
    assert write(given) == "import re\nA = 1\n"
    assert ast.dump(ast.parse(write(given + lines))) == ast.dump(ast.parse(solution))


def test_a_slip_that_does_no_harm_or_never_ends_is_no_decoy():
    solution = (
        "def diffCt(a, b):\n"
        "    count = i = 0\n"
        "    while i != len(a):\n"
        "        count += int(a[i] != b[i]) > 0.5\n"
        "        i = i + 1\n"
        "    return count\n"
    )
    harmless, endless = "count += int(a[i] != b[i]) >= 0.5", "i + 1"
    assert {harmless, endless} < {text for *_, text in slips(read(solution)[1])}
    decoys = list(make_puzzle("diffCt", solution).decoys.values())
    assert decoys == ["count = int(a[i] != b[i]) > 0.5", "if i != len(a):"]


def test_jupyter_offers_a_puzzle_only_from_the_notebook_that_is_open(
    tmp_path, monkeypatch
):
    solved = json.loads((ROOT / f"{CHAPTERS[3]}.ipynb").read_bytes())
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JPY_SESSION_NAME", str(file := tmp_path / "open.ipynb"))
    file.write_text(json.dumps(solved))
    assert puzzle_button("diffCt").button.description == "Put the lines in order"
    assert puzzle_button("halving-by-hand") is None
    file.rename(tmp_path / "renamed.ipynb")
    assert puzzle_button("diffCt")

    cells = [cell for cell in solved["cells"] if cell["id"] != "diffCt-solution"]
    for text in json.dumps({"cells": cells}), "", "[]", '{"cells": [1]}':
        file.write_text(text)
        assert puzzle_button("diffCt") is None


def test_a_puzzle_never_asks_for_code_to_be_typed():
    message = judge_order("diffCt", "def diffCt(a, b):\n    return count\n").message
    assert "No line has given count a value" in message and "cell" not in message
