"""What a reader builds in an explorer is there when its cell runs again."""

import json

import pytest

from steppingstones import explorers, search
from steppingstones._explorers.board import Gesture
from steppingstones._running import drawings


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
}


@pytest.mark.parametrize(("make", "gesture", "damages"), CASES.values(), ids=CASES)
def test_a_change_is_kept_and_damage_is_reported(monkeypatch, make, gesture, damages):
    saved = {}
    monkeypatch.setattr(drawings, "listeners", [saved.__setitem__])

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
    assert changed != opening and again.status.value == explorer.status.value

    drawings.replace("cell", None)  # As Reset does.
    assert again.picture.value == opening
    drawings.replace("cell", text)
    assert again.picture.value == changed

    [key] = json.loads(text)
    for damage in damages:
        damaged = run(json.dumps({key: damage}))
        assert "damaged" in damaged.status.value and damaged.picture.value == opening
    assert not saved, "nothing was written over what could not be read"
