"""An explorer's words and controls do not mislead."""

import pytest

from steppingstones import explorers
from steppingstones._drawing.grid import centre
from steppingstones._explorers.board import Gesture
from steppingstones._explorers.longest import _share
from tests.explorers.test_explorers import THREE, make, parse, said
from tests.explorers.test_watch import words


def test_a_search_that_gave_up_does_not_claim_a_total():
    explorer = explorers.pruning(THREE, "cat", "dog", limit=7, letters=True)
    assert "gave up" in said(explorer) and "found so far" in explorer.picture.value
    assert "gave up" not in said(explorer, limit=4)
    assert "Ladder 1 of" in explorer.picture.value
    assert "so far" not in explorer.picture.value


def test_a_real_word_that_is_not_listed_gets_a_way_forward():
    game = make("ladder_game")
    said(game, word="heal")
    assert "Choose one of the words shown" in said(game, word="weal")


@pytest.mark.slow
def test_a_word_of_another_length_is_told_which_length_to_use():
    sentence = said(make("word_race"), start="cold")
    assert "'cold'" in sentence and "Type a word of 5 letters" in sentence
    assert "or dog." in said(make("pruning"), end="dgo")


def test_a_number_counts_as_it_is_typed_and_is_never_changed_in_silence():
    explorer = explorers.egyptian_fractions()
    box = explorer.controls["denominator"]
    assert box.continuous_update
    for number in 99999, 0:
        assert (
            said(explorer, denominator=number) == "Type a denominator from 1 to 2,000."
        )
        assert box.value == number
    assert said(explorer, denominator=2000).startswith("9/2000 =")


def test_the_newest_words_are_counted_in_good_english():
    assert [_share(*each) for each in [(1, 1), (0, 1), (2, 5), (3, 3)]] == [
        "the newest word",
        "no new word is here",
        "2 of the 5 newest words",
        "all 3 of the newest words",
    ]


def test_with_no_coins_greedy_is_not_praised():
    explorer = explorers.making_change()
    for coin in "134":
        explorer._touch(Gesture("press", coin))
    assert said(explorer) == "There are no coins. Press a value to add one."
    explorer._touch(Gesture("press", "5"))
    assert "is best on 5" in said(explorer)


def mud(race):
    """The squares of the first grid that are said to be mud."""
    parts = parse(race.picture.value).find(".//{*}svg").iterfind("{*}g")
    return {
        part.get("data-touch") for part in parts if "cost" in part.get("data-label")
    }


@pytest.mark.slow
def test_mud_shows_on_settled_squares_and_over_the_path_and_has_a_key():
    race = make("terrain_race")
    grid = list(parse(race.picture.value).findall(".//{*}svg")[1])  # Breadth first
    for part in grid:
        if "cost 5, explored" in part.get("data-label", ""):
            assert len({shape.get("fill") for shape in part.iterfind("{*}rect")}) == 2
    path = next(i for i, shape in enumerate(grid) if shape.tag.endswith("path"))
    assert [shape.text for shape in grid[path:] if shape.text] == ["5"] * 3
    assert words(race.picture.value).endswith("mud: 5settledpath")


@pytest.mark.slow
def test_undo_takes_back_a_whole_stroke_a_whole_drag_and_a_clearing():
    race = make("terrain_race")
    pictures = [race.picture.value]
    for x in range(3):
        race._touch(Gesture("paint", "0 0 0", over=f"0 {x} 0"))
    pictures.append(race.picture.value)
    for kind, x in ("drag", 8), ("drag", 7), ("drop", 7):
        race._touch(Gesture(kind, "0 Goal", *centre((x, 5))))
    pictures.append(race.picture.value)
    assert {"0 0 0", "0 2 0", "0 5 2"} <= mud(race) and len(set(pictures)) == 3
    race.controls["clear"].click()
    assert not mud(race) and said(race).startswith("Both pay")
    for picture in reversed(pictures):
        race.controls["undo"].click()
        assert race.picture.value == picture
