"""Chapter 9's explorers, worked by gestures."""

import re
from itertools import combinations
from random import Random

import pytest

from steppingstones import explorers, pictures
from steppingstones._exercises.shared.talks import clash_free, random_talks
from steppingstones._explorers.board import Gesture
from steppingstones.timetable import most_events

TALKS = [(8, 10), (10, 12), (13, 20)]


def hunt(seen):
    def pick(talks, rule):
        seen[:] = talks
        return sorted(talks)[:1] if talks and talks[0][1] == 20 else most_events(talks)

    return explorers.greedy_rules(TALKS, pick, {"Mine": None})


def test_a_stretched_talk_breaks_a_rule():
    explorer = hunt(talks := [])
    assert "No timetable has more" in explorer.status.value
    explorer._touch(Gesture("drop", "0 end", 5000, 0))
    assert talks[0] == (8, 20) and TALKS[0] == (8, 10)
    assert "books 1 talk. It loses! The 2" in explorer.status.value
    assert explorer.picture.value.count("★") == 2


def test_talks_stay_within_the_day_and_keep_a_length():
    explorer = hunt(talks := [])
    explorer._touch(Gesture("drag", "1", -500, 0))
    explorer._touch(Gesture("nudge", "1", 1, 0))
    explorer._touch(Gesture("drop", "2 end", -500, 0))
    assert talks == [(8, 10), (9, 11), (13, 14)]
    for _ in range(20):
        explorer.controls["add"].click()
    assert talks[3:] == [(13, 14)] * 8 and "no room" in explorer.status.value
    for _ in range(20):
        explorer.controls["remove"].click()
    explorer._touch(Gesture("delete", "0"))
    assert talks == [] and "books 0 talks" in explorer.status.value


@pytest.mark.parametrize("seed", range(5))
def test_no_swap_makes_a_clash_or_loses_a_talk(seed):
    talks = list(dict.fromkeys(random_talks(Random(seed), 8)))
    explorer = explorers.exchange(talks)
    for presses in combinations(range(len(talks)), 2):
        for row in presses:
            explorer._touch(Gesture("press", str(row)))
        sizes = []
        for swaps in range(len(most_events(talks)) + 1):
            explorer.controls["swaps"].value = swaps
            rows = re.findall(
                r'data-touch="(\d)"[^>]*><rect[^>]*fill="#(?:0b725c|b7d8f2)"',
                explorer.picture.value,
            )
            booked = [talks[int(row)] for row in rows]
            assert clash_free(booked)
            assert explorer.status.value.startswith(f"{len(booked)} talk")
            sizes.append(len(booked))
        assert sizes == sorted(sizes) and sorted(booked) == most_events(talks)


def test_coins_are_minted_and_withdrawn():
    explorer = explorers.making_change()
    assert "is best on 5. Up to 60, it loses on 6, 10," in explorer.status.value
    explorer._touch(Gesture("press", "2"))
    assert "never loses" in explorer.status.value
    for coin in "12":
        explorer._touch(Gesture("press", coin))
    assert "cannot make 5" in explorer.status.value
    explorer.controls["amount"].value = 6
    assert "gets stuck on 6" in explorer.status.value


def test_a_timetable_that_cannot_be_drawn_is_refused():
    with pytest.raises(ValueError, match="not a start and then an end"):
        pictures.timetable([(10, 9)])
    with pytest.raises(ValueError, match="26 events"):
        pictures.timetable([(9, 10)] * 27)
