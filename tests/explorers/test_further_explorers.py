"""The explorers of chapters 10 and 11, and what a reader is invited to do."""

import re
from html import unescape

import pytest

from steppingstones import explorers, weighted
from steppingstones._explorers.board import Gesture
from tests.explorers.test_explorers import make, said

pytestmark = pytest.mark.slow


def press(explorer, *nodes):
    for node in nodes:
        explorer._touch(Gesture("press", repr((node,))))
    return unescape(explorer.status.value)


def settled(explorer):
    return list(map(int, re.findall(r"</b> (\d+) settled", explorer.picture.value)))


def test_the_race_on_terrain():
    race = make("terrain_race")
    assert said(race).startswith("Breadth-first pays")
    assert said(race, rival="A*").startswith("Both pay")
    assert settled(race)[1] < settled(race)[0]
    assert said(race, rival="Breadth-first", mud=2) == "Both pay 12."
    said(race, rival="Bold A*", mud=3)
    assert said(race).startswith("Bold A* pays")
    said(race, rival="A*")
    for x in range(11):
        for y in range(6):
            square = f"0 {(x * 7 + y) % 11} {y}"
            race._touch(Gesture("paint", square, over=square))
            assert said(race).startswith("Both pay")
    assert said(race, step=1) == "After 1 turn of each search."


def test_the_race_on_words():
    race = make("word_race")
    assert "costs 77" in said(race)
    assert "costs 64" in said(race, start=" Black", end="white")
    assert "xxxxx" in said(race, start="xxxxx")


def test_a_sketch_with_costs_shows_the_least():
    graph = {"A": {"B": 1, "C": 5}, "B": {"C": 2}, "C": {}}
    assert "(distance 3, parent B)" in press(explorers.sketch(graph), "C")
    replay = explorers.watch(weighted.dijkstra, graph, "A")
    assert {"1", "5", "2"} <= set(re.findall(r">(\d)</text>", replay.picture.value))


def test_an_order_gives_way_to_a_cycle():
    courses = make("prerequisites")
    first = said(courses)
    press(courses, "maths")
    courses.controls["start"].click()
    assert said(courses).startswith("One order") and said(courses) != first
    assert press(courses, "code", "AI").startswith("One order")
    courses.controls["undo"].click()
    assert "code → data → algo → AI → code" in press(courses, "AI", "code")


def test_components_merge_and_split():
    calls = make("strong_groups")
    assert said(calls).startswith("3 strongly connected components")
    assert press(calls, "G", "A").startswith("1 strongly connected component.")
    calls.controls["undo"].click()
    assert press(calls, "C", "A").startswith("5 strongly connected components")
