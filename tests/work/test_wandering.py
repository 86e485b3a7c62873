"""A reader works at random in two kernels, and restarts them.

Whatever they made is shown, or can be brought back, unless they changed it themselves.
"""

import shutil
from random import Random

import pytest

from steppingstones import explorers, search
from steppingstones._drills import ask
from steppingstones._exercises.puzzling import line_puzzle
from steppingstones._explorers.board import Gesture
from steppingstones.exercises import build_proof
from tests.drills.acting import moves, on_show, right_steps
from tests.work.kernels import Kernel

SOLUTION = "def diffCt(a, b):\n    n = 0\n    for x, y in zip(a, b):\n"
SOLUTION += "        if x != y:\n            n += 1\n    return n\n"


def press(explorer, target):
    explorer._touch(Gesture("press", target))


def click(name):
    return lambda explorer, _: explorer.controls[name].click()


def place_a_piece(board, chance):
    press(board, chance.choice(sorted(board.pieces)))


def paste_a_graph(sketch, chance):
    sketch.text.value = str({chance.randrange(999): [] for _ in range(3)})


def take_a_step(drill, _):
    asked = on_show(drill.picture.value)
    drill.controls["exam"].value = True
    done = len(drill._attempt.steps)
    for move in moves(ask(*asked), right_steps(*asked)[done:][:1]):
        drill._touch(Gesture(*move))


# How each is made, what it shows, how the reader changes it, and what replaces it.
KINDS = {
    "proof": (
        lambda: build_proof("prove-cut-property"),
        lambda board: board.letters,
        place_a_piece,
        [click("clear")],
    ),
    "lines": (
        lambda: line_puzzle("diffCt", SOLUTION),
        lambda board: board.program if board.placed else "",
        place_a_piece,
        [click("clear"), click("ease")],
    ),
    "sketch": (
        lambda: explorers.sketch({"A": [], "B": [], "C": []}),
        lambda sketch: tuple(sketch.graph),
        click("add"),
        [paste_a_graph],
    ),
    "maze": (
        lambda: explorers.maze(search.bfs, search.bfs),
        lambda maze: maze.picture.value,
        lambda maze, chance: press(maze, f"queue {chance.randrange(11)} 0"),
        [click("clear")],
    ),
    "river": (
        explorers.river_crossing,
        lambda river: river.picture.value,
        lambda river, chance: click(chance.choice(["goat", "alone"]))(river, chance),
        [click("restart")],
    ),
    "drill": (
        lambda: explorers.practice("bfs", 1),
        lambda drill: drill._attempt.steps and (drill._seed, *drill._attempt.steps),
        take_a_step,
        [click("another")],
    ),
}


def reachable(folder, copy, kind):
    """All that a new kernel shows, however often the way back is pressed."""
    make, shows, *_ = KINDS[kind]
    explorer = Kernel(shutil.copytree(folder, copy)).run(kind, make)
    seen = [shows(explorer)]
    for _ in range(25):
        explorer.controls["earlier" if kind == "drill" else "undo"].click()
        seen.append(shows(explorer))
    return seen


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", KINDS)
def test_whatever_the_reader_made_can_be_brought_back(tmp_path, kind, seed):
    make, shows, change, replacers = KINDS[kind]
    chance, folder = Random(seed), tmp_path / "work"
    folder.mkdir()

    def start():
        kernel = Kernel(folder)
        return kernel, kernel.run(kind, make)

    tabs = [start(), start()]
    blank, made = shows(tabs[0][1]), []
    for _ in range(40):
        tab = chance.randrange(2)
        kernel, explorer = tabs[tab]
        action = chance.choice(["change"] * 5 + ["replace", "replace", "restart"])
        before = shows(explorer)
        with kernel.running():
            if action == "change":
                change(explorer, chance)
                if shows(explorer) != before:
                    made = [each for each in made if each != before]
                    made.append(shows(explorer))
            elif action == "replace":
                chance.choice(replacers)(explorer, chance)
        if action == "restart":
            tabs[tab] = start()

    made = [each for each in made if each != blank]
    found = reachable(folder, tmp_path / "copy", kind)
    assert made and [each for each in made if each not in found] == []


def test_undo_goes_back_through_one_attempt_to_another_and_keeps_both(tmp_path):
    make, *_ = KINDS["proof"]
    board = Kernel(tmp_path).run("proof", make)
    for letters in "DH", "AJ":
        board.controls["clear"].click()
        for letter in letters:
            press(board, letter)
    seen = []
    for _ in range(6):
        board.controls["undo"].click()
        seen.append(board.letters)
    assert seen == ["A", "", "DH", "D", "", "AJ"]


def test_two_kernels_add_to_one_record(tmp_path):
    def open_drill(name):
        return Kernel(tmp_path).run(name, lambda: explorers.practice(name, 1))

    drills = {name: open_drill(name) for name in ("bfs", "dfs")}
    for name, drill in drills.items():
        drill.controls["exam"].value = True
        for move in moves(ask(name, 1), right_steps(name, 1)):
            drill._touch(Gesture(*move))
        press(drill, "finish")
    record = open_drill("prim")._record
    assert (record["bfs"].run, record["dfs"].run) == (1, 1)
