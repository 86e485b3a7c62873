"""What a reader builds in an explorer is there when its cell runs again."""

import json

import pytest

from steppingstones import explorers, search
from steppingstones._explorers.board import Gesture
from steppingstones._explorers.keeping import keep_settings
from steppingstones._work import drawings


def travel(graph, start, end, priority):
    return search.bfs(graph, start)


# Each has a way to make it, a gesture that changes it, and some states it cannot have.
TERRAIN_DAMAGE = [{"ground": "..", "markers": [[0, 0], [1, 0]]}, "text", {"ground": 7}]
CASES = {
    "maze": (
        lambda: explorers.maze(search.bfs, search.bfs),
        Gesture("press", "queue 4 0"),
        [*TERRAIN_DAMAGE, {"ground": "<" * 66, "markers": [[0, 0], [1, 0]]}],
    ),
    "terrain": (
        lambda: explorers.terrain_race(travel, lambda _: {"One": 1, "Two": 2}),
        Gesture("nudge", "0 Goal", 0, 1),
        [*TERRAIN_DAMAGE, {"ground": "." * 66, "markers": [[0, 0], [1e999, 0]]}],
    ),
    "talks": (
        lambda: explorers.greedy_rules([(8, 10), (12, 16)], lambda e, _: e, {"All": 0}),
        Gesture("nudge", "0", 1, 0),
        [[[10, 8]], [[0, 99]], [["a", "b"]], [[8, 9]] * 12, 7],
    ),
    "river": (
        explorers.river_crossing,
        Gesture("press", "boat"),
        [[], ["EEEE", "WWWW"], ["<b>"], 7],
    ),
    "bounds": (
        lambda: explorers.floor_and_ceiling({"S": "A", "A": "SE", "E": "A"}, "S", "E"),
        Gesture("press", "A"),
        [{"path": ["S", "E"]}, "text"],
    ),
    "game": (
        lambda: explorers.ladder_game(["cat", "cot", "cog"], "cat", "cog"),
        Gesture("press", "cot"),
        [[{"ladder": ["cat", "cog"], "end": "cog", "hints": []}], [7], 7],
    ),
}


@pytest.mark.parametrize(("make", "gesture", "damages"), CASES.values(), ids=CASES)
def test_a_change_is_kept_and_damage_is_reported(monkeypatch, make, gesture, damages):
    saved = {}
    monkeypatch.setattr(drawings.memory, "listeners", [saved.__setitem__])

    def run(text):
        with drawings.running("cell", text):
            return make()

    explorer = run(None)
    opening = explorer.picture.value
    assert not saved
    explorer._touch(gesture)
    text = saved.pop("cell")
    again = run(text)
    changed = again.picture.value
    assert changed != opening

    drawings.replace("cell", None)  # As Reset does.
    assert again.picture.value == opening
    drawings.replace("cell", text)
    assert again.picture.value == changed

    [key] = json.loads(text)
    for damage in damages:
        damaged = run(json.dumps({key: damage}))
        assert "damaged" in damaged.status.value and damaged.picture.value == opening
    assert not saved, "nothing was written over what could not be read"


def test_damage_is_set_aside_and_not_written_over(monkeypatch):
    monkeypatch.setattr(drawings.memory, "texts", {})
    make, gesture, _ = CASES["maze"]
    with drawings.running("cell", '{"cut sho'):
        maze = make()
    maze._touch(gesture)
    assert "damaged" not in maze.status.value
    assert "cut sho" in drawings.memory.read("cell:past")


def test_undo_takes_back_a_whole_stroke():
    maze = CASES["maze"][0]()
    pictures = []
    for x in 8, 9:
        pictures.append(maze.picture.value)
        for y in range(3):
            maze._touch(Gesture("paint", f"queue {x} 0", over=f"queue {x} {y}"))
    for picture in reversed(pictures):
        maze.controls["undo"].click()
        assert maze.picture.value == picture


def test_settings_come_back_but_are_not_work(monkeypatch):
    monkeypatch.setattr(drawings.memory, "texts", {})

    def run():
        with drawings.running("cell", None):
            explorer = explorers.making_change()
            keep_settings(explorer)
        return explorer

    first = run()
    first.controls["amount"].value = 30
    first._touch(Gesture("press", "25"))
    assert run().picture.value == first.picture.value
    assert drawings.memory.read("cell") is None


@pytest.mark.parametrize("name", ["river", "bounds", "game"])
def test_a_lecture_neither_shows_nor_replaces_a_rehearsed_answer(monkeypatch, name):
    make, gesture, _ = CASES[name]
    monkeypatch.setattr(drawings.memory, "texts", {})

    def run():
        with drawings.running("cell", drawings.memory.read("cell")):
            return make()

    rehearsal = run()
    opening = rehearsal.picture.value
    rehearsal._touch(gesture)
    saved = drawings.memory.read("cell")
    monkeypatch.setenv("STEPPINGSTONES_QUERY", "?present")
    lecture = run()
    assert lecture.picture.value == opening
    for _ in range(2):
        lecture._touch(gesture)
    assert drawings.memory.read("cell") == saved is not None
