"""Lines to put in order and proofs to build, by mouse, finger and keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.access import DESKTOP, PHONE, violations
from tests.browser.reader import Cell, export, import_file, middle, stroke, tab_to
from tests.browser.third_page import PROOF, THIRD

OPEN = "Put the lines in order"
RIGHT = "DHAJCFI"
# The pieces of diffCt, each with its indentation.
PROGRAM = {
    "def diffCt": 0,
    "count = 0": 1,
    "for a, b": 1,
    "if a != b": 2,
    "count = count + 1": 3,
    "return count": 1,
}
_KEYS = {"Indent less": "Shift+ArrowLeft", "Move up": "Shift+ArrowUp"}


class Hands:
    """Works a board with a "mouse", a "finger" or the "keyboard"."""

    def __init__(self, board, way):
        self.board, self.page, self.way = board, board.page, way
        self.placed = board.locator(".placed [data-line]")

    def piece(self, start):
        """By some of its code, or by its letter."""
        if len(start) == 1:
            return self.board.locator(f'[data-line="{start}"]')
        return self.board.locator("[data-line]", has_text=start)

    def button(self, name):
        return self.board.get_by_role("button", name=name, exact=True)

    def press(self, part):
        if self.way != "keyboard":
            stroke(self.page, middle(part), finger=self.way == "finger")
            return
        if part.get_attribute("data-touch"):
            stop = self.board.locator('[data-touch][tabindex="0"]')
            after = self.board.locator("button:focus").count()
            tab_to(self.page, stop, "Shift+Tab" if after else "Tab", most=8)
            tab_to(self.page, part, "ArrowRight", most=20)
        else:
            tab_to(self.page, part, most=8)
        self.page.keyboard.press("Enter")

    def add(self, start):
        self.press(self.piece(start))
        expect(self.piece(start)).not_to_have_accessible_name(re.compile("not used"))

    def move(self, start, tool):
        """Move the piece that was placed last, by one step."""
        before = self.piece(start).get_attribute("aria-label")
        if self.way == "keyboard":
            self.page.keyboard.press(_KEYS[tool])
        else:
            self.press(self.button(tool))
        expect(self.piece(start)).not_to_have_attribute("aria-label", before)

    def drag(self, start, onto, indent=0):
        """Carry a piece by its grip to the upper half of a row."""
        x, y = middle(self.piece(start).locator("[data-grip]"))
        row, held = onto.bounding_box(), self.piece(start).bounding_box()
        end = x + row["x"] - held["x"] + 20 * indent, row["y"] + row["height"] / 4
        stroke(self.page, (x, y), (x, y - 10), end, finger=self.way == "finger")


def solve_the_lines(board, way):
    """Fall for a decoy, step through the failure, and mend it."""
    hands = Hands(board, way)
    for start in "def diffCt", "for a, b", "if a == b", "count = count + 1":
        hands.add(start)
    hands.add("return count")
    for _ in range(2):
        hands.move("return count", "Indent less")
    if way == "keyboard":
        hands.add("count = 0")
        for _ in range(4):
            hands.move("count = 0", "Move up")
    else:
        hands.drag("count = 0", hands.placed.nth(1).locator(".."), indent=1)
    expect(hands.placed.nth(1)).to_contain_text("count = 0")

    hands.press(hands.button("Check the order"))
    expect(board.locator(".check[data-state=failed]")).to_contain_text("diffCt(")
    hands.press(hands.button("Step through it"))
    expect(board.locator(".step-through")).to_contain_text("if a == b:")
    hands.add("if a != b")
    for row, (start, indent) in enumerate(PROGRAM.items(), 1):
        label = re.compile(rf"\({row} of 6, indent {indent}\)")
        expect(hands.piece(start)).to_have_accessible_name(label)
    hands.press(hands.button("Check the order"))
    expect(board.locator(".check[data-state=passed]")).to_be_visible()


def build(board, way, letters):
    hands = Hands(board, way)
    for letter in letters:
        hands.add(letter)
    return hands


def open_the_lines(page):
    cell = Cell(page, "diffCt")
    cell.button(OPEN).press("Enter")
    board = cell.box.locator(".arranger")
    board.locator("[data-line]").first.wait_for()
    return cell, board


def reader_with(way, reader_of, site):
    finger = way == "finger"
    return reader_of(site, has_touch=finger, viewport=PHONE if finger else DESKTOP)


@pytest.mark.parametrize("way", ["mouse", "finger", "keyboard"])
def test_the_lines_are_solved_and_the_exercise_is_not(reader_of, tiny_site, way):
    page = reader_with(way, reader_of, tiny_site).open(THIRD)
    mine = "def diffCt(a, b):\n    return 'mine'"
    Cell(page, "diffCt").paste(mine)
    cell, board = open_the_lines(page)
    solve_the_lines(board, way)
    cell.expect_code(mine)
    expect(cell.badge).to_be_hidden()
    work = export(page)["pages"][THIRD]
    assert work["solved"] == [] and work["edits"]["diffCt"] == mine
    assert way != "mouse" or violations(page, within="#cell-diffCt") == []


def test_the_lines_come_after_the_hints_and_outlive_stop_and_reload(tiny):
    page = tiny.open(THIRD)
    cell, board = open_the_lines(page)
    hints = page.locator("section.tag_exercise:has(#cell-diffCt) summary:visible")
    above, below = (each.bounding_box()["y"] for each in hints.all())
    assert above < board.bounding_box()["y"] < below
    hands = Hands(board, "mouse")
    hands.add("def diffCt")
    hands.button("Make it easier").click()
    expect(board.locator("[data-line]")).to_have_count(7)

    cell.paste("print('begun')\nwhile True: pass")
    cell.button("Run").click()
    expect(cell.output).to_contain_text("begun")
    before = board.element_handle()
    cell.button("Stop").click()
    before.wait_for_element_state("hidden")
    hands.placed.wait_for()
    hands.add("count = 0")
    page.reload()
    open_the_lines(page)
    expect(hands.placed).to_contain_text(["def diffCt", "count = 0"])
    expect(board.locator("[data-line]")).to_have_count(7)

    file = export(page)
    hands.button("Start again").click()
    expect(hands.placed).to_have_count(0)
    import_file(page, file)
    page.get_by_role("radio", name="Use the file's").check()
    page.get_by_role("button", name="Finish").click()
    expect(hands.placed).to_have_count(2)


def test_a_proof_is_judged_saved_and_exported(reader_of, tiny_site):
    page = reader_with("finger", reader_of, tiny_site).open(THIRD)
    cell = Cell(page, PROOF)
    board = cell.live_explorer()
    hands = build(board, "finger", "DHB")
    assert "sentence B may swap the wrong edge" in cell.run()
    hands.press(hands.placed.last)
    hands.press(hands.button("Take out"))
    expect(hands.placed).to_have_count(2)
    cell.button("Run").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    build(board, "keyboard", "ACJFI")
    assert "Correct." in cell.run()
    expect(cell.badge).to_be_visible()

    page.reload()
    cell.live_explorer()
    expect(hands.placed.locator("b")).to_have_text(list("DHACJFI"))
    expect(cell.badge).to_be_visible()
    file = export(page)
    assert file["pages"][THIRD]["solved"] == [PROOF]
    assert "DHACJFI" in file["pages"][THIRD]["edits"][f"{PROOF}:drawing"]
    assert violations(page, within=f"#cell-{PROOF}") == []
    hands.placed.last.press("Delete")
    expect(cell.badge).to_be_hidden()
    cell.button("Reset").click()
    expect(hands.placed).to_have_count(0)
    import_file(page, file)
    expect(hands.placed).to_have_count(7)
    expect(cell.badge).to_be_visible()


def carry_from_afar(board, top):
    """Hold the last sentence at the top of the window, until the proof is in view."""
    mouse, proof = board.page.mouse, board.locator(".placed")
    last = board.locator('[data-line="J"]')
    last.evaluate("part => part.scrollIntoView({block: 'center'})")
    x, y = middle(last)
    assert proof.bounding_box()["y"] < top
    mouse.move(x, y)
    mouse.down()
    mouse.move(x, top + 70, steps=3)
    in_view = "([proof, top]) => proof.getBoundingClientRect().top > top + 100"
    board.page.wait_for_function(in_view, arg=[proof.element_handle(), top])
    mouse.move(x, proof.bounding_box()["y"] + 10)
    mouse.up()
    expect(proof.locator("b").first).to_have_text("J")


def test_a_finger_scrolls_over_the_pieces_and_one_can_be_carried_far(
    reader_of, tiny_site
):
    page = reader_with("finger", reader_of, tiny_site).open(THIRD)
    board = Cell(page, PROOF).live_explorer()
    x, y = middle(board.locator('[data-line="A"]'))
    top = page.evaluate("scrollY")
    stroke(page, *[(x, y + 20 * i) for i in range(5)], finger=True)
    page.wait_for_function(f"scrollY < {top}")
    board.locator('[data-line="D"]').press("Enter")
    expect(board.locator(".placed b")).to_have_text(["D"])
    board.get_by_role("button", name="Start again").click()
    expect(board).to_contain_text("You have used 0 of")
    carry_from_afar(board, top=0)
