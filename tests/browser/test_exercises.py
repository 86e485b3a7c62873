"""The checks and the downloads, as a reader of the published book meets them."""

import json
from collections import defaultdict
from zipfile import ZipFile

import pytest

from tests.browser.conftest import allowing
from tests.browser.reader import Cell, hold_python
from tests.exercises.printed_exercises import ANSWERS, code_of, printed
from tests.tiny_book import PAGE

JUDGE = """\
import json, linecache
from steppingstones.exercises import check
def judge(code, check_line):
    linecache.cache["<cell>"] = (len(code), None, code.splitlines(True), "<cell>")
    space = {{"check": check}}
    exec(compile(code, "<cell>", "exec"), space)
    result = eval(check_line, space)
    return result.passed, result.message
print(json.dumps([judge(*case) for case in {cases!r}]))
"""


def by_chapter():
    chapters = defaultdict(dict)
    for name, exercise in printed().items():
        chapters[exercise.chapter][name] = exercise
    assert chapters
    return chapters.values()


def answers_to(exercises):
    """Each exercise with its solution and a wrong answer."""
    for name, exercise in exercises.items():
        wrong = [code_of(name, a) for a in ANSWERS.get(name, {}).get("wrong", [])[:1]]
        for code in exercise.solution, *wrong:
            yield exercise, code


@pytest.fixture
def judge(tiny, tiny_site):
    """Give a function that has the page's Python judge some answers."""
    cell = Cell(allowing(120, tiny, tiny_site).open(PAGE), "scratch")

    def judge(answers):
        cell.run(JUDGE.format(cases=[(code, e.check_line) for e, code in answers]))
        return json.loads(cell.output.locator("pre").last.inner_text())

    return judge


@pytest.mark.exhaustive
def test_every_solution_passes_in_the_page(judge):
    """The page's Python is slower, newer and on 32 bits."""
    for exercises in by_chapter():
        verdicts = judge((each, each.solution) for each in exercises.values())
        named = zip(exercises, verdicts, strict=True)
        assert {name: said for name, (passed, said) in named if not passed} == {}


@pytest.mark.exhaustive
def test_the_page_words_its_verdicts_as_cpython_does(judge):
    for exercises in by_chapter():
        answers = list(answers_to(exercises))
        wanted = [exercise.run(code).message for exercise, code in answers]
        assert [said for _, said in judge(answers)] == wanted


def test_the_download_button_and_the_guide_give_the_student_copies(reader):
    hold_python(reader.context)
    page = reader.open("chapters/03-word-ladders")
    page.locator(".dropdown-download-buttons > button").click()
    with page.expect_download() as notebook:
        page.locator(".btn-download-source-button").click()
    text = notebook.value.path().read_text("utf-8")
    assert "download-library" in text and "Worked solution" not in text
    page = reader.open("book/teachers")
    with page.expect_download() as pack:
        page.get_by_role("link", name="student pack").click()
    assert "stepping-stones/README.md" in ZipFile(pack.value.path()).namelist()
