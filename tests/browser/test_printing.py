"""A chapter, its worksheet and its answer key, on paper."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from steppingstones._exercises.registry import EXERCISES
from tests.browser.access import SHORT_PHONE, violations
from tests.browser.reader import Cell, hold_python, import_file
from tests.browser.second_page import SECOND
from tests.contents import CHAPTERS, notebook, tags
from tests.exercises.printed_exercises import printed
from tests.tiny_book import PAGE

A4_WITHIN_MARGINS = {"width": 673, "height": 1000}
SCREEN_ONLY = (
    "not attempted|Hint 1|Worked solution|Solved|My work|Export|Reset|Put the lines"
)
_COLOURS = """() => [...document.querySelectorAll("html, body, .bd-article *")]
    .filter(part => part.checkVisibility())
    .map(part => getComputedStyle(part))
    .map(style => [style.color, style.backgroundColor, style.filter].join(" "))"""
_CUT_OFF = """() => [...document.querySelectorAll("html, .bd-article :is(div, pre)")]
    .filter(box => !box.closest(".widget-slider"))
    .filter(box => box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1)
    .map(box => box.closest("[id]")?.id ?? "the page")"""


def squeezed(text):
    return "".join(text.split())


def pdf_text(page):
    pages = PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
    return "\n".join(sheet.extract_text() for sheet in pages)


def choose(page, name):
    page.emulate_media(media="screen")
    if not page.get_by_role("dialog").count():
        page.get_by_role("button", name="Print").click()
    page.get_by_role("radio", name=name).check()
    page.emulate_media(media="print")


def on_paper(page):
    """Return the text, having seen that it fits, has no button and is never dark."""
    assert page.evaluate(_CUT_OFF) == []
    assert page.locator("button:visible").count() == 0
    colours = []
    for theme in "dark", "light":
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        colours.append(set(page.evaluate(_COLOURS)))
    assert colours[0] == colours[1]
    text = page.locator("body").inner_text()
    assert not re.search(SCREEN_ONLY, text)
    return squeezed(text)


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_each_of_the_three_has_what_it_should(reader_of, book_site, chapter):
    reader = reader_of(book_site, viewport=A4_WITHIN_MARGINS)
    hold_python(reader.context)
    page = reader.open(chapter)
    cells = notebook(chapter).cells
    exercises = {cell.id: printed()[cell.id] for cell in cells if cell.id in printed()}
    assert exercises
    choose(page, "Chapter")
    lesson = on_paper(page)
    choose(page, "Answer key")
    key = on_paper(page)
    choose(page, "Worksheet")
    sheet = on_paper(page)

    assert "Summary" in lesson and "Summary" not in sheet + key
    assert "worksheetNameDateExercise" in sheet
    assert page.locator(".check:visible").count() == 0
    assert key.count("Right.") >= sum("question" in tags(cell) for cell in cells)
    places = page.locator("#sheet .tag_exercise").all()
    for (name, exercise), place in zip(exercises.items(), places, strict=True):
        solution = squeezed(exercise.solution)
        assert solution in key and solution not in sheet, name
        assert squeezed(exercise.starter) in lesson, name
        assert squeezed(exercise.check_line) not in lesson + sheet, name
        if "explorers.sketch(" in exercise.starter:
            assert place.locator("svg [data-node]").first.is_visible(), name
        elif sentences := EXERCISES[name].sentences:
            for letter, sentence in sentences.items():
                assert squeezed(letter + sentence.replace("$", "")) in sheet, name
            assert "The letters of your proof" in place.inner_text()
            continue
        else:
            assert squeezed(exercise.starter).removesuffix("...") in sheet, name
        room = place.locator(".room-blank, .room-ruled").last
        assert room.bounding_box()["height"] > 75, name
        writes_code = bool(re.search("(?m)^(def|class) ", exercise.starter))
        assert (room.get_attribute("class") == "room-ruled") == writes_code, name
    for cell in cells:
        for name in (tag[4:] for tag in tags(cell) if tag.startswith("for-")):
            place = places[list(exercises).index(name)]
            if "hide-input" in tags(cell):
                assert place.locator("figure").is_visible()
            else:
                assert squeezed(cell.source) in squeezed(place.inner_text())


def test_a_readers_work_is_in_the_chapters_pdf_and_in_no_sheet(reader):
    lines = [f"mine_{number} = {number}" for number in range(150)]
    code = "\n".join([*lines, f"# {'a long line ' * 30}that ends here"])
    page = reader.open(CHAPTERS[0])
    work = {CHAPTERS[0]: {"edits": {"q1": code}, "solved": ["q1"]}}
    import_file(page, {"format": "stepping-stones-work", "version": 1, "pages": work})
    expect(Cell(page, "q1").editor).to_contain_text("mine_0")
    page.reload()
    Cell(page, "q1").editor.wait_for()
    page.locator(".tag_solution summary").first.click()
    page.locator("h1:visible").scroll_into_view_if_needed()
    title = page.title()

    choose(page, "Worksheet")
    sheet = pdf_text(page)
    assert "def q1(" in sheet and "mine_" not in sheet and "Summary" not in sheet
    assert not re.search(SCREEN_ONLY, sheet)
    assert page.title() == "1. Egyptian fractions: worksheet"
    choose(page, "Answer key")
    assert "mine_" not in page.locator("body").inner_text()

    page.emulate_media(media="null")
    page.keyboard.press("Escape")
    expect(page).to_have_title(title)
    lesson = pdf_text(page)
    assert re.findall(r"mine_\d+ = \d+", lesson) == lines
    assert squeezed(code.splitlines()[-1]) in squeezed(lesson)
    assert "Summary" in lesson and not re.search(SCREEN_ONLY, lesson)


def test_a_live_explorer_prints_as_it_stands(reader_of, tiny_site):
    page = reader_of(tiny_site, viewport=A4_WITHIN_MARGINS).open(PAGE)
    river = Cell(page, "river").live_explorer()
    river.get_by_role("button", name="Take the goat").click()
    expect(river).to_contain_text("after 1 crossing")
    assert "not attempted yet" in Cell(page, "shouldHaveEdge").run()
    page.emulate_media(media="print")
    text = on_paper(page)
    assert "after1crossing" in text and "river_crossing" not in text
    assert river.locator("svg").first.is_visible()


def test_without_javascript_the_chapter_prints_as_well(reader_of, tiny_site):
    page = reader_of(tiny_site, java_script_enabled=False).open(PAGE)
    expect(page.get_by_text("not attempted yet")).to_be_visible()
    text = pdf_text(page)
    assert "def shouldHaveEdge" in text
    assert not re.search(f"{SCREEN_ONLY}|JavaScript", text)


def test_a_phones_keyboard_prints_and_no_key_is_offered_without_solutions(
    reader_of, tiny_site
):
    reader = reader_of(tiny_site, viewport=SHORT_PHONE)
    hold_python(reader.context)
    page = reader.open(PAGE)
    opener = page.get_by_role("button", name="Print")
    opener.wait_for()
    for control in page.locator(".bd-header-article button:visible").all():
        expect(control).to_be_in_viewport(ratio=1)
    assert page.locator(".btn-download-pdf-button").count() == 0
    page.evaluate("addEventListener('beforeprint', () => window.sent = document.title)")
    opener.press("Enter")
    expect(page.locator("dialog label b")).to_have_text(["Chapter", "Worksheet"])
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.wait_for_function("window.sent === 'Tiny: worksheet'")
    assert violations(page, within="dialog") == []


def test_a_worksheet_has_page_numbers_and_only_what_was_chosen(tiny):
    hold_python(tiny.context)
    page = tiny.open(SECOND)
    assert "press Run" in page.locator(".bd-article").inner_text()
    page.get_by_role("button", name="Print").click()
    page.get_by_role("radio", name="Worksheet").check()
    text = pdf_text(page)
    assert "Exercise 2.1" in text and "Exercise 2.2" in text
    assert re.search(r"(?m)^1 of \d", text)
    assert "press Run" not in text and "check(" not in text

    page.get_by_role("checkbox", name="Exercise 2.1").uncheck()
    assert page.locator("#sheet [class^=room]").count() == 1
    page.get_by_role("checkbox", name="Leave room to write").uncheck()
    assert page.locator("#sheet [class^=room]").count() == 0
    text = pdf_text(page)
    assert "Exercise 2.1" not in text and "Exercise 2.2" in text
