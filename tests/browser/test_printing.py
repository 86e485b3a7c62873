"""Printing. test_chapters.py looks at what each chapter's printouts hold."""

import re

from playwright.sync_api import expect

from tests.browser.access import SHORT_PHONE, violations
from tests.browser.paper import (
    A4_WITHIN_MARGINS,
    SCREEN_ONLY,
    choose,
    on_paper,
    pdf_text,
    squeezed,
)
from tests.browser.reader import Cell, hold_python, import_file
from tests.browser.second_page import SECOND
from tests.browser.third_page import THIRD
from tests.tiny_book import PAGE


def test_a_readers_work_is_in_the_chapters_pdf_and_in_no_sheet(tiny):
    lines = [f"mine_{number} = {number}" for number in range(150)]
    code = "\n".join([*lines, f"# {'a long line ' * 30}that ends here"])
    hold_python(tiny.context)
    page = tiny.open(THIRD)
    work = {THIRD: {"edits": {"diffCt": code}, "solved": ["diffCt"]}}
    import_file(page, {"format": "stepping-stones-work", "version": 1, "pages": work})
    expect(Cell(page, "diffCt").editor).to_contain_text("mine_0")
    page.reload()
    Cell(page, "diffCt").editor.wait_for()
    page.locator(".tag_solution summary").first.click()
    page.locator("h1:visible").scroll_into_view_if_needed()
    title = page.title()

    choose(page, "Worksheet")
    sheet = pdf_text(page)
    assert "def diffCt(" in sheet and "mine_" not in sheet and "Summary" not in sheet
    assert not re.search(SCREEN_ONLY, sheet)
    assert page.title() == "Third: worksheet"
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
