"""A reader works at random on chapter 12, in two tabs.

After each step, both tabs show what is saved, and whatever the reader made is saved
or has been set aside. tests/runtime/saved_work.test.js and tests/work/ take far longer
walks, without a browser.
"""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from steppingstones._drills import ask
from tests.browser.reader import Cell, export, import_file
from tests.contents import CHAPTERS
from tests.drills.acting import moves, on_show, right_steps
from tests.exercises.printed_exercises import printed

PAGE = CHAPTERS[11]
CODE, PROOF, DRILL = "closes_cycle", "prove-cut-property", "prim-drill"
RIGHT = "DHAJCFI"
_RECORD = """([page, name]) => JSON.parse(localStorage.getItem(
    `stepping-stones:/courses/whole/:v2:cell:${page}#${name}`)) ?? {past: []}"""


def states(drawing):
    return list(json.loads(drawing or "{}").values())


class Wanderer:
    def __init__(self, reader, seed):
        self.tabs = [reader.open(PAGE), reader.open(PAGE)]
        self.chance, self.made, self.files = random.Random(seed), [], []
        self.page = self.tabs[0]

    def record(self, name):
        return self.page.evaluate(_RECORD, [PAGE, name])

    def now(self, name):
        record = self.record(name)
        if name == CODE:
            return record.get("code")
        return next(iter(states(record.get("drawing"))), None)

    def kept(self, name):
        """Every version that some Undo could bring back."""
        record = self.record(name)
        versions = [record, *record["past"]]
        found = [version.get("code") for version in versions]
        for version in versions:
            found += states(version.get("drawing"))
        for aside in states(self.record(f"{name}:past").get("drawing")):
            found += aside
        return found

    def changing(self, name, act, *, makes):
        """Act, and wait for the change. New work succeeds what it grew from."""
        before = self.now(name)
        act()
        for _ in range(2000):
            if self.now(name) != before:
                break
            self.page.wait_for_timeout(20)
        assert self.now(name) != before
        if makes:
            self.made = [each for each in self.made if each != (name, before)]
            self.made.append((name, self.now(name)))

    def write(self):
        exercise = printed()[CODE]
        body = self.chance.choice([exercise.solution, exercise.starter])
        code = f"# {self.chance.random()}\n{body}\n{exercise.check_line}"
        cell = Cell(self.page, CODE)
        self.changing(CODE, lambda: cell.paste(code), makes=True)
        cell.run()
        expect(cell.badge).to_be_visible(visible=exercise.solution in code)

    def prove(self):
        cell = Cell(self.page, PROOF)
        board = cell.live_explorer()
        for letter in [each for each in RIGHT if each not in (self.now(PROOF) or "")][
            :4
        ]:
            card = board.locator(f'[data-line="{letter}"]')
            self.changing(PROOF, lambda card=card: card.press("Enter"), makes=True)
        cell.run()
        expect(cell.badge).to_be_visible(visible=self.now(PROOF) == RIGHT)

    def start_again(self):
        if self.now(PROOF):
            board = Cell(self.page, PROOF).live_explorer()
            again = board.get_by_role("button", name="Start again")
            self.changing(PROOF, again.click, makes=False)

    def drill(self):
        board = Cell(self.page, DRILL).live_explorer()
        asked, done = on_show(board.inner_html()), (self.now(DRILL) or {}).get("steps")
        if len(done or []) < 3:
            [(_, edge)] = moves(ask(*asked), right_steps(*asked)[len(done or []) :][:1])
            part = board.locator(f'[data-touch="{edge}"]')
            self.changing(DRILL, lambda: part.press("Enter"), makes=True)

    def another(self):
        board = Cell(self.page, DRILL).live_explorer()
        another = board.get_by_role("button", name="Another")
        self.changing(DRILL, another.click, makes=False)

    def press_in_a_bar(self, name):
        for each in self.chance.sample([CODE, PROOF], 2):
            button = (
                Cell(self.page, each)
                .box.locator(".cell-bar")
                .get_by_role("button", name=name)
            )
            if button.count():
                self.changing(each, button.click, makes=False)
                return

    def reset(self):
        self.press_in_a_bar(re.compile("^Reset"))

    def undo(self):
        self.press_in_a_bar(re.compile("^(Undo|Redo)"))

    def export(self):
        self.files.append(export(self.page))

    def bring_in(self):
        self.page.locator(".transfer-message").evaluate("p => p.replaceChildren()")
        said = import_file(self.page, self.chance.choice(self.files))
        dialog = self.page.get_by_role("dialog")
        dialog.or_(said.get_by_role("button")).wait_for()
        if dialog.count():
            for choice in dialog.get_by_role("group").all():
                self.chance.choice(choice.get_by_role("radio").all()).check()
            dialog.get_by_role("button", name="Finish").click()
        expect(said).to_contain_text("Imported")

    def reload(self):
        self.page.reload()
        self.page.locator(".tally").wait_for()

    def change_tab(self):
        self.tabs.reverse()
        self.page = self.tabs[0]
        self.page.bring_to_front()
        self.page.wait_for_timeout(200)  # Storage reaches another tab a moment later.

    def look(self):
        assert [(n, each) for n, each in self.made if each not in self.kept(n)] == []
        code, letters = self.now(CODE), self.now(PROOF) or ""
        if code:
            Cell(self.page, CODE).expect_code(code)
        if printed()[CODE].solution not in (code or ""):
            expect(Cell(self.page, CODE).badge).to_be_hidden()
        proof = Cell(self.page, PROOF)
        expect(proof.live_explorer().locator(".placed b")).to_have_text(list(letters))
        if letters != RIGHT:
            expect(proof.badge).to_be_hidden()
            expect(proof.output.locator("[data-state=passed]")).to_have_count(0)


MOVES = {"write": 3, "prove": 4, "start_again": 2, "drill": 3, "another": 1}
MOVES |= {"reset": 3, "undo": 3, "export": 1, "bring_in": 2}
MOVES |= {"change_tab": 3, "reload": 1}


@pytest.mark.exhaustive
@pytest.mark.parametrize("seed", range(3))
def test_a_reader_who_wanders(reader, seed):
    wanderer = Wanderer(reader, seed)
    steps = wanderer.chance.sample(
        list(MOVES), sum(MOVES.values()), counts=MOVES.values()
    )
    for step in ["write", "prove", "drill", "export", *steps]:
        print(step)
        getattr(wanderer, step)()
        wanderer.look()
