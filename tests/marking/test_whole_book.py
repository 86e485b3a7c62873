"""Every exercise can be marked in the sandbox, with no course file."""

import csv
import json

import pytest
from printed_exercises import printed

from steppingstones._cli import main
from tests import installing
from tests.contents import CHAPTERS
from tests.marking.handing_in import export, notebook, solved, write, zip_of


def hand_in(folder, chapters):
    """Two namesakes: one has every solution, and one has untouched chapters."""
    files = {}
    for chapter in chapters:
        book = json.loads(notebook(chapter, {}, ids=False))
        for cell in book["cells"]:  # As if from another release.
            cell["source"] = [*cell["source"], "\n"]
        files[f"Bo Li_2_assignsubmission_file/{chapter}.ipynb"] = json.dumps(book)
    everything = export({name: solved(name) for name in printed()})
    files["Bo Li_1_assignsubmission_file_/work.json"] = everything
    write(folder, {"moodle.zip": zip_of(files)})
    return "mark", str(folder / "moodle.zip"), "--out", str(folder / "out")


def assert_all_and_nothing(folder):
    with (folder / "out/marks.csv").open(encoding="utf-8-sig") as file:
        header, first, second = csv.reader(file)
    assert header == ["student", *printed(), "total", "notes", "id"]
    assert first[:-2] == ["Bo Li (1)", *"1" * len(printed()), str(len(printed()))]
    assert second == ["Bo Li (2)", *"0" * len(printed()), "0", "", "2"]


@pytest.mark.slow
def test_the_printed_solutions_earn_everything_and_a_lesson_nothing(tmp_path):
    # Chapter 1's lesson defines fewest_terms, which is also an exercise's name.
    assert main(hand_in(tmp_path, [1])) == 0
    assert_all_and_nothing(tmp_path)


@pytest.mark.exhaustive
def test_the_installed_command_gives_no_lesson_a_mark(from_wheel, tmp_path):
    words = hand_in(tmp_path, range(1, len(CHAPTERS) + 1))
    done = installing.run(from_wheel / "steppingstones", *words, cwd=tmp_path)
    assert "Marked 2 of 2" in done.stderr
    assert_all_and_nothing(tmp_path)
