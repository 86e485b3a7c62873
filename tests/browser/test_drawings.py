"""Chapter 2's sketch and maze, and drawings as part of the reader's saved work."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import violations
from tests.browser.reader import Cell, export, import_file, middle, stroke
from tests.browser.test_saved_work import VERSION_1
from tests.contents import CHAPTERS
from tests.drills.acting import on_show

PAGE, NAME = CHAPTERS[1], "break-late-marking"


def expect_entry(cell, entry):
    cell.box.scroll_into_view_if_needed()
    box = cell.box.get_by_role("textbox", name="The dictionary")
    expect(box).to_have_value(re.compile(re.escape(entry)))
    cell.finish()


@pytest.mark.exhaustive
def test_a_drawing_reaches_later_cells_and_survives_stop_and_reload(reader):
    page = reader.open(PAGE)
    cell, islands = Cell(page, "sketch"), Cell(page, "islands")
    sketch = cell.live_explorer()
    cell.link("A", "F")
    x, y = middle(cell.node("F"))
    stroke(page, (x, y), (x + 10, y + 5), (x + 20, y + 8))
    assert islands.run() == "1"
    sketch.get_by_role("button", name="Add node").press("Enter")
    expect_entry(cell, '"G": []')
    cell.node("G").locator("..").focus()
    for key in "ArrowRight", "Enter":
        page.keyboard.press(key)
    expect_entry(cell, '"G": ["A"]')
    watch = Cell(page, "islands-watch")
    watch.live_explorer()
    expect(watch.box.locator('.widget-host [data-node="G"]')).to_be_visible()

    islands.paste("print('begun')\nwhile True: pass")
    islands.button("Run").click()
    expect(islands.output).to_have_text("begun")
    islands.button("Stop").click()
    cell.live_explorer()
    cell.link("C", "D")  # Any gesture that was made again would come before this.
    expect_entry(cell, '"E": ["C", "D"],\n  "F": ["A"],\n  "G": ["A"],\n}')
    page.reload()
    expect_entry(cell, '"D": ["B", "E", "C"]')
    cell.box.get_by_role("textbox", name="The dictionary").fill("{'<b>': []}")
    expect(cell.node("<b>")).to_be_visible()
    assert violations(page) == []


def test_badge_verdict_and_drawing_agree_through_reset_tabs_and_import(reader):
    square, broken = '"B": ["A", "D"],', '"B": ["A", "D", "C"],'
    page = reader.open(PAGE)
    cell = Cell(page, NAME)

    def expect_solved(cell, solved):
        expect_entry(cell, broken if solved else square)
        expect(cell.badge).to_be_visible(visible=solved)
        expect(cell.output.locator("[data-state=passed]")).to_have_count(int(solved))

    cell.live_explorer()
    cell.link("B", "C")
    assert "Your graph breaks it" in cell.run()
    expect_solved(cell, True)
    file = export(page)
    assert list(file["pages"][PAGE]["edits"]) == [f"{NAME}:drawing"]
    cell.link("A", "D")
    expect(cell.badge).to_be_hidden()
    expect(cell.verdict).to_have_count(0)
    cell.button("Undo").click()
    expect_solved(cell, True)
    cell.button("Step through it").click()
    expect(cell.box.locator(".replay")).to_contain_text("def distances")

    other = Cell(reader.open(PAGE), NAME)
    expect_solved(other, True)
    for button, solved in ("Reset", False), ("Undo reset", True):
        other.button(button).click()
        expect_solved(other, solved)
        expect_solved(cell, solved)
    other.page.close()

    cell.link("A", "B")
    cell.link("B", "C")
    assert "gets this graph right" in cell.run()
    import_file(page, file)
    expect(page.get_by_role("dialog").locator("pre").last).to_contain_text(broken)
    page.get_by_role("radio", name="Use the file's").check()
    page.get_by_role("button", name="Finish").click()
    expect_entry(cell, broken)
    expect(cell.badge).to_be_visible()
    expect(cell.output).not_to_contain_text("Not yet")

    old = json.loads(VERSION_1.read_text("utf-8"))
    expect(import_file(page, old)).to_contain_text("Imported")
    pages = export(page)["pages"]
    for name, work in [*old["pages"].items(), *file["pages"].items()]:
        assert work["edits"].items() <= pages[name]["edits"].items()
        assert set(work["solved"]) <= set(pages[name]["solved"])


def test_paper_shows_the_work_that_its_verdict_is_about(reader):
    page = reader.open(CHAPTERS[11])
    proof, letters = Cell(page, "prove-cut-property"), "DHAJCFI"
    board = proof.live_explorer()
    for number, letter in enumerate(letters, 1):
        board.locator(f'[data-line="{letter}"]').press("Enter")
        expect(board.locator(".placed b")).to_have_count(number)
    assert "Correct." in proof.run()
    page.evaluate("scrollTo(0, 0)")
    page.reload()

    page.emulate_media(media="print")  # The browser's own Print waits for nothing.
    expect(proof.verdict).to_be_visible()
    sentences = proof.output.locator(".stand-in p")
    expect(sentences).to_have_text([re.compile(rf"^{each} \w") for each in letters])
    page.emulate_media(media="screen")

    page.evaluate(
        """() => { window.print = () => { window.printed = document.querySelectorAll(
            ".widget-host .proof-board .placed b").length; }; }"""
    )
    page.get_by_role("button", name="Print").click()
    page.get_by_role("dialog").get_by_role("button", name="Print").click()
    page.wait_for_function("window.printed !== undefined")
    assert page.evaluate("printed") == len(letters)
    expect(proof.verdict).to_have_attribute("data-state", "passed")


def test_a_link_opens_its_question_once_and_a_reload_keeps_the_answer(reader):
    page = reader.open("book/practice", "?drill=bfs&seed=7&mode=exam")
    cell = Cell(page, "practice")
    board = cell.live_explorer()
    assert on_show(board.inner_html()) == ("bfs", 7)
    board.get_by_role("button", name="Another").click()
    expect(board.locator("a[href*='seed=8']")).to_be_attached()
    page.reload()
    assert on_show(cell.live_explorer().inner_html()) == ("bfs", 8)


def test_a_finger_draws_and_paints_on_one_screen(reader_of, book_site):
    phone = {"width": 375, "height": 667}
    page = reader_of(book_site, has_touch=True, viewport=phone).open(PAGE)
    cell = Cell(page, "sketch")
    assert cell.live_explorer().bounding_box()["height"] <= 600
    cell.link("A", "E", finger=True)
    expect_entry(cell, '"A": ["B", "E"]')

    maze = Cell(page, "maze").live_explorer()
    assert maze.bounding_box()["height"] <= 600

    def part(name):
        return maze.locator(f'[data-touch="queue {name}"]')

    middle(part("4 5"))
    stroke(page, middle(part("4 0")), middle(part("4 5")), finger=True, hold=True)
    expect(maze).to_contain_text("No way to the goal")
    stroke(page, middle(part("Goal")), middle(part("3 2")), finger=True)
    expect(maze).to_contain_text("path of 2 steps")
    part("Goal").press("Shift+ArrowDown")
    expect(maze).to_contain_text("path of 3 steps")
