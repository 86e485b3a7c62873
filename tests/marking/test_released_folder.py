"""A folder that commit 4160b80 marked keeps its decisions when it is judged again."""

import json
from pathlib import Path

import pytest

from tests.marking.handing_in import write
from tests.marking.pretending import mark, totals

# The work, the course, and what that commit made of them: results/ and review.csv.
STORED = json.loads(Path(__file__).with_name("released-folder.json").read_bytes())
OUT = Path("out")


@pytest.mark.slow
def test_a_decision_under_an_old_name_still_applies(tmp_path, monkeypatch, capsys):
    review = STORED["out/review.csv"]
    review = review.replace("a cycle was missed,,,", "a cycle was missed,,3,Nearly")
    review = review.replace("kind of value,,,", "kind of value,,1,")
    monkeypatch.chdir(write(tmp_path, STORED | {"out/review.csv": review}))
    wanted = {"ada": "3", "bo": "3", "cy": "0", "di": "1"}
    for _ in range(2):  # The second run has only this edition's results to go by.
        mark()
        assert totals(OUT) == wanted
    page = (OUT / "feedback/ada.html").read_text("utf-8")
    assert "another value in place of None" in page and "Nearly" in page
    assert "does nothing" not in capsys.readouterr().out
    assert "in place of None," not in (OUT / "review.csv").read_text("utf-8")

    # New work goes by the name of its own mistake.
    write(Path(), {"in/bo.py": "def course_order(graph):\n    return 0\n"})
    mark()
    assert totals(OUT) == wanted | {"bo": "1"}
