"""The installed command marks every exercise, with no course file."""

import csv
import json

from printed_exercises import printed

from tests import installing
from tests.marking.handing_in import export, notebook, solved, write, zip_of


def test_the_printed_solutions_earn_everything_and_the_lessons_nothing(
    from_wheel, tmp_path
):
    untouched = {}
    for chapter in {exercise.chapter for exercise in printed().values()}:
        book = json.loads(notebook(chapter, {}, ids=False))
        for cell in book["cells"]:  # As if from another release.
            cell["source"] = [*cell["source"], "\n"]
        untouched[f"Bo Li_2_assignsubmission_file/{chapter}.ipynb"] = json.dumps(book)
    everything = export({name: solved(name) for name in printed()})
    files = untouched | {"Bo Li_1_assignsubmission_file_/work.json": everything}
    write(tmp_path, {"moodle.zip": zip_of(files)})
    command = from_wheel / "steppingstones"
    done = installing.run(command, "mark", "moodle.zip", "--out", "out", cwd=tmp_path)
    assert "Marked 2 of 2" in done.stderr
    with (tmp_path / "out/marks.csv").open(encoding="utf-8-sig") as file:
        header, first, second = csv.reader(file)
    assert header == ["student", *printed(), "total", "notes", "id"]
    assert first[:-2] == ["Bo Li (1)", *"1" * len(printed()), str(len(printed()))]
    assert second == ["Bo Li (2)", *"0" * len(printed()), "0", "", "2"]
