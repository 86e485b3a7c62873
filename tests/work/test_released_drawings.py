"""What commit 4160b80 stored for each kind of explorer still opens.

A drawing is filed under what its explorer starts from. So if one of these fails, a
starter's graph, a worked solution or a puzzle's decoys have changed, and readers would
lose sight of their work.
"""

import json
from pathlib import Path

import pytest

from steppingstones import explorers, search
from steppingstones._exercises.puzzling import line_puzzle
from steppingstones._work import drawings
from tests.drills.acting import on_show
from tests.exercises.printed_exercises import printed

STORED = json.loads(Path(__file__).with_name("released-drawings.json").read_bytes())
LESSONS = {
    "maze": lambda: explorers.maze(search.bfs, search.bfs),
    "talks": lambda: explorers.greedy_rules(
        [(8, 10), (12, 16)], lambda events, _: events, {"All": 0}
    ),
}


def board_of(name):
    exec(printed()[name].starter, space := {})
    return next(v for v in space.values() if isinstance(v, explorers.Explorer))


def opened(make, text):
    with drawings.running("cell", text):
        return make()


@pytest.mark.parametrize("name", [n for n in STORED if n in printed() or n in LESSONS])
def test_a_proof_a_sketch_or_a_lessons_drawing_opens(name):
    make = LESSONS.get(name, lambda: board_of(name))
    explorer = opened(make, STORED[name])
    assert "damaged" not in explorer.status.value
    assert explorer.picture.value != opened(make, None).picture.value


@pytest.mark.slow
@pytest.mark.parametrize("name", [n[:-6] for n in STORED if n.endswith(":lines")])
def test_a_line_puzzle_opens(name):
    text = STORED[f"{name}:lines"]
    board = opened(lambda: line_puzzle(name, printed()[name].solution), text)
    [saved] = json.loads(text).values()
    assert [list(row) for row in board.placed.items()] == saved["rows"] != []


def test_a_drill_and_the_record_open(monkeypatch):
    monkeypatch.setattr(drawings.memory, "texts", {":book": STORED[":book"]})
    drill = opened(lambda: explorers.practice("bfs", 7), STORED["practice"])
    assert on_show(drill.picture.value) == ("bfs", 8)
    assert len(drill._attempt.steps) == 3 and drill._record["bfs"].run == 1
