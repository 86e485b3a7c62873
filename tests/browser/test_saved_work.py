"""Edits and solved exercises are remembered, and can be moved in a file."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests import tiny_book
from tests.browser.access import violations
from tests.browser.reader import (
    Cell,
    export,
    export_as,
    hold_python,
    import_file,
    work_file,
)
from tests.browser.second_page import BOARD, DRAWN, SECOND
from tests.contents import CHAPTERS, notebook, tags
from tests.runtime.wandering import RIGHT_EDGE
from tests.tiny_book import PAGE, code

VERSION_1 = Path(__file__).with_name("work-v1.json")
IMPORTED = "print('<b>élève</b>')"


def test_an_exercise_got_wrong_then_repaired_is_solved_after_a_reload(reader):
    cells = {cell.id: cell for cell in notebook(CHAPTERS[0]).cells}
    total = sum("starter" in tags(cell) for cell in cells.values())
    solution = re.search(r"(?s)```python\n(.*?)```", cells["q1-solution"].source)[1]
    check = cells["q1"].source.splitlines()[-1]
    page = reader.open(CHAPTERS[0])
    cell = Cell(page, "q1")
    badge = page.locator("section.tag_exercise:has(#cell-q1) .solved-badge")

    cell.run(f"def q1(numerator, denominator):\n    return [2]\n{check}")
    expect(cell.output.locator(".check")).to_have_attribute("data-state", "failed")
    expect(badge).to_be_hidden()
    expect(page.locator(".tally")).to_have_text(f"0 of {total} solved")

    cell.run(solution + check)
    expect(cell.output.locator(".check")).to_have_attribute("data-state", "passed")
    expect(badge).to_be_visible()

    page.reload()
    expect(badge).to_be_visible()
    expect(cell.output).to_contain_text("Correct.")
    expect(page.locator(".tally")).to_have_text(f"1 of {total} solved")
    cell.expect_code(solution + check)
    elsewhere = reader.open(CHAPTERS[1]).locator(".contents-tally:visible")
    expect(elsewhere).to_have_text(f"1/{total} solved")


@pytest.mark.exhaustive
def test_edits_survive_a_rebuild_that_moves_and_changes_cells(tiny, host, tmp_path):
    page = tiny.open(PAGE)
    Cell(page, "scratch").type("'mine'")
    cells = code("scratch", "'rewritten'"), code("new", "'new'")
    host.folders["/courses/book/"] = tiny_book.build(tiny_book.make(tmp_path, *cells))
    page.goto("about:blank")
    page.goto(f"{tiny.site}{PAGE}.html?rebuilt")
    Cell(page, "new").expect_code("'new'")
    assert Cell(page, "scratch").run() == "'mine'"


def test_two_books_on_one_host_keep_their_work_apart(pythonless, host, tiny_site):
    Cell(pythonless.open(PAGE), "scratch").type("'mine'")
    host.folders = {"/courses/book/next-year/": tiny_site} | host.folders
    other = pythonless.open(f"next-year/{PAGE}")
    Cell(other, "scratch").expect_code("print('hello')")
    assert export(other)["pages"] == {}


def store(page, entries):
    stored = {f"stepping-stones:/courses/book/:v1:{k}": v for k, v in entries.items()}
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)


def test_work_stored_by_the_first_release_is_read(pythonless):
    entries = {
        f"edit:{PAGE}#first": "size = 2",
        f"edit:{PAGE}#shouldHaveEdge": RIGHT_EDGE,
        f"solved:{PAGE}#shouldHaveEdge": "1",
    }
    store(pythonless.open("book/start"), entries)
    page = pythonless.open(PAGE)
    task = Cell(page, "shouldHaveEdge")
    Cell(page, "first").expect_code("size = 2")
    expect(page.locator(".tally")).to_have_text("1 of 1 solved")
    expect(task.output).to_contain_text("Marked as solved")
    edits = {"first": "size = 2", "shouldHaveEdge": RIGHT_EDGE}
    assert export(page) == work_file(PAGE, edits, ["shouldHaveEdge"])
    task.paste("return 42")
    page.reload()
    task.expect_code("return 42")
    expect(page.locator(".tally")).to_have_text("0 of 1 solved")


def test_work_stored_or_exported_by_the_second_release_is_read(tiny):
    """The drawing is as that release saved it, after B was joined to C."""
    drawing = Path(__file__).with_name("drawing-v1.json").read_text("utf-8").strip()
    verdict = (
        f'<div class="check" data-exercise="{DRAWN}" data-state="passed">Yes</div>'
    )
    check = {"code": None, "drawing": drawing, "passed": True, "html": verdict}
    entries = {
        f"edit:{SECOND}#{DRAWN}:drawing": drawing,
        f"check:{SECOND}#{DRAWN}": json.dumps(check),
        f"solved:{SECOND}#{DRAWN}": "1",
        f"undo:{SECOND}#first": "size = 3",
        "reader:#name": "Ada",
    }
    file = work_file(SECOND, {f"{DRAWN}:drawing": drawing}, [DRAWN], name="Ada")
    store(tiny.open("book/start"), entries)
    page = tiny.open(SECOND)
    cell = Cell(page, DRAWN)
    board = cell.live_explorer().get_by_role("textbox")
    expect(board).to_have_value(re.compile(r'"B": \["A", "D", "C"\]'))
    expect(cell.verdict).to_have_text("Yes")
    assert export(page) == file
    Cell(page, "first").button("Undo reset").click()
    Cell(page, "first").expect_code("size = 3")

    page.evaluate("localStorage.clear()")
    page.reload()
    expect(import_file(page, file)).to_contain_text("The name in the file is Ada.")
    cell.live_explorer()
    expect(board).to_have_value(re.compile(r'"B": \["A", "D", "C"\]'))
    assert export(page) == file


def test_work_in_a_cell_that_is_gone_can_be_seen_and_copied(pythonless):
    page = pythonless.open(PAGE)
    drawing = json.dumps({"key": {"graph": '{"A": []}'}})
    edits = {"first": "1", "cut": IMPORTED, "cut:drawing": drawing, "chart": "2"}
    file = work_file(PAGE, edits, ["cut"])
    expect(import_file(page, file)).to_contain_text(
        "1 edited cell and 0 solved exercises. My work also lists 2 cells"
    )
    page = pythonless.open("book/start")
    assert export(page) == file
    page.get_by_role("button", name="My work", exact=True).click()
    folds = page.locator(".left-behind summary")
    expect(folds).to_have_text(["chart (Tiny)", "cut (Tiny)"])
    folds.last.click()
    expect(page.get_by_role("textbox", name="Drawing")).to_have_value('{"A": []}')
    page.get_by_role("button", name="Copy the code").click()
    assert violations(page, within="dialog") == []
    cell = Cell(pythonless.open(PAGE), "scratch")
    cell.editor.press("ControlOrMeta+a")
    cell.editor.press("ControlOrMeta+v")
    cell.expect_code(IMPORTED)


def test_a_verdict_is_saved_before_it_can_be_seen(tiny):
    page = tiny.open(PAGE)
    cell = Cell(page, "shouldHaveEdge")
    cell.paste(f"{RIGHT_EDGE}check('shouldHaveEdge', edge)\nwhile True: pass")
    cell.button("Run").click()
    expect(cell.verdict).to_have_attribute("data-state", "passed")
    page.reload()
    expect(cell.badge).to_be_visible()
    expect(cell.verdict).to_have_attribute("data-state", "passed")


def test_a_badge_goes_while_a_cell_that_the_answer_uses_is_changed(tiny):
    page = tiny.open(PAGE)
    helper, cell = Cell(page, "first"), Cell(page, "shouldHaveEdge")
    helper.paste("size = 1")
    cell.paste(RIGHT_EDGE.replace("== 1", "== size") + "check('shouldHaveEdge', edge)")
    assert "Correct." in cell.run()
    Cell(page, "scratch").paste("'nothing to do with it'")
    expect(cell.badge).to_be_visible()
    helper.paste("size = 2")
    expect(cell.output).to_have_text(re.compile("^A cell that this answer uses"))
    assert export(page)["pages"][PAGE]["solved"] == []
    helper.paste("size = 1")
    expect(cell.output).to_contain_text("Correct.")
    expect(cell.badge).to_be_visible()


def test_an_output_says_when_it_is_behind_a_drawing(tiny):
    page = tiny.open(SECOND)
    board, size = Cell(page, BOARD), Cell(page, "edges")
    board.live_explorer()
    board.node("A").locator("..").press("Shift+ArrowRight")
    reset = board.box.locator(".cell-bar button").nth(1)
    expect(reset).not_to_have_attribute("hidden", "")
    expect(size.output).to_have_text("1")
    board.link("A", "C")
    expect(size.output).to_contain_text("from before your change")
    size.button("Bring it up to date").click()
    expect(size.output).to_have_text("2")

    hold_python(page)
    page.reload()
    expect(size.output).to_contain_text("from before your change")
    expect(board.output).to_contain_text("opening picture, without your changes")


def test_maze_walls_and_moved_talks_are_kept(tiny):
    page = tiny.open(SECOND)
    maze, talks, scratch = (Cell(page, n) for n in ("maze", "talks", "scratch"))

    def picture(cell):
        return cell.live_explorer().locator("svg").first

    opening = picture(maze).get_attribute("aria-label")
    maze.box.locator('[data-touch="queue 4 0"]').press("Enter")
    expect(picture(maze)).not_to_have_attribute("aria-label", opening)
    walled = picture(maze).get_attribute("aria-label")
    picture(talks).locator('[data-touch="0"]').press("Shift+ArrowRight")
    talks.button("Add a talk").click()
    bars = talks.box.locator('.widget-host [data-touch$="end"]')
    expect(bars).to_have_count(3)

    rules = Cell(page, "rules")
    rules.paste("rules = {'First': None, 'Mine': None}")
    rules.run()
    talks.output.scroll_into_view_if_needed()
    expect(talks.box.locator("option")).to_have_text(["First", "Mine"])
    expect(bars).to_have_count(3)
    talks.button("Add a talk").click()
    expect(bars).to_have_count(4)

    scratch.paste("print('begun')\nwhile True: pass")
    scratch.button("Run").click()
    expect(scratch.output).to_have_text("begun")
    for restart in scratch.button("Stop").click, page.reload:
        restart()
        expect(picture(maze)).to_have_attribute("aria-label", walled)
        picture(talks)
        talks.button("Remove").click()  # A move that was made again would come first.
        expect(bars).to_have_count(3)
        talks.button("Add a talk").click()
        expect(bars).to_have_count(4)


def test_a_cell_of_your_own_is_run_saved_and_exported_but_judges_nothing(tiny):
    page = tiny.open(SECOND)
    task, own = Cell(page, "shouldHaveEdge"), Cell(page, "shouldHaveEdge:own")
    task.paste(RIGHT_EDGE + "check('shouldHaveEdge', edge)")
    task.button("Add a cell").click()
    expect(own.editor).to_be_focused()
    mine = "size = edge('cat', 'cot'), size; size"
    page.keyboard.type(mine)
    page.keyboard.press("Shift+Enter")
    assert own.finish() == "(True, 6)"
    expect(task.badge).to_be_hidden()
    assert Cell(page, "last").run() == "6"
    page.reload()
    own.expect_code(mine)
    assert export(page)["pages"][SECOND]["edits"]["shouldHaveEdge:own"] == mine
    page.get_by_role("button", name="My work", exact=True).click()
    expect(page.locator(".left-behind")).to_have_attribute("hidden", "")


def test_a_version_1_file_is_imported_and_exported_whole(pythonless):
    page = pythonless.open(PAGE)
    said = import_file(page, VERSION_1.read_bytes())
    expect(said).to_have_text(
        "Imported 1 edited cell and 1 solved exercise. "
        "My work also lists 1 cell that the book no longer has.Undo"
    )
    expect(page.locator(".tally")).to_have_text("1 of 1 solved")
    Cell(page, "scratch").expect_code(IMPORTED)
    assert export(page) == json.loads(VERSION_1.read_bytes())


def test_an_import_shows_both_answers_and_each_is_chosen_and_can_be_undone(pythonless):
    page = pythonless.open(PAGE)
    first, scratch = Cell(page, "first"), Cell(page, "scratch")
    first.paste("size = 1")
    scratch.paste("'mine'")
    before = export(page)
    file = work_file(PAGE, {"first": "size = 2", "scratch": IMPORTED, "third": "3"})
    dialog = page.get_by_role("dialog", name="Choose answers")

    expect(import_file(page, b"\xff\xd8\x00")).to_contain_text("not work exported")
    said = import_file(page, file)
    expect(dialog.locator("pre")).to_have_text(
        ["size = 1", "size = 2", "'mine'", IMPORTED]
    )
    assert violations(page, within="dialog") == []
    page.keyboard.press("Escape")
    expect(said).to_have_text("Nothing was imported.")
    assert export(page) == before

    def take_scratch():
        import_file(page, file)
        dialog.get_by_role("radio", name="Use the file's").last.check()
        dialog.get_by_role("button", name="Finish").click()
        scratch.expect_code(IMPORTED)

    take_scratch()
    said.get_by_role("button", name="Undo").click()
    assert export(page) == before

    take_scratch()
    page.reload()
    first.expect_code("size = 1")
    scratch.button("Undo change").click()
    scratch.expect_code("'mine'")
    page.get_by_role("button", name="My work", exact=True).click()
    page.locator(".earlier summary", has_text="first").click()
    page.get_by_role("button", name="Bring this back").click()
    page.keyboard.press("Escape")
    first.expect_code("size = 2")


def test_saved_code_does_not_run_until_the_reader_runs_it(tiny):
    page = tiny.open(PAGE)
    cell = Cell(page, "explorer")
    cell.box.locator("summary").click()
    cell.type("print('ran')")
    page.reload()
    expect(cell.live_explorer()).to_contain_text("From cold to warm")
    expect(cell.output).to_contain_text("made from other code")
    assert cell.run() == "ran"
    cell.button("Reset").click()
    expect(cell.live_explorer()).to_contain_text("From cold to warm")


def test_with_storage_blocked_the_page_says_so_and_still_works(tiny):
    tiny.context.add_init_script(
        """Object.defineProperty(window, "localStorage", {configurable: true,
            get() { throw new DOMException("Blocked", "SecurityError"); }})"""
    )
    page = tiny.open(PAGE)
    expect(page.locator("#storage-note")).to_contain_text("not saving your work")
    assert Cell(page, "scratch").run("6 * 7") == "42"
    assert export_as(page, "Ada")[1]["name"] == "Ada"
    work = export(page)
    assert (work["name"], work["pages"][PAGE]["edits"]) == ("Ada", {"scratch": "6 * 7"})


def test_when_storage_fills_up_the_page_says_so(pythonless):
    page = pythonless.open(PAGE)
    cell = Cell(page, "scratch")
    cell.type("1")
    expect(page.locator("#storage-note")).to_have_count(0)
    page.evaluate(
        """() => { for (let size = 2 ** 23; size >= 1; size /= 2) {
            try { localStorage.setItem(size, "x".repeat(size)); } catch {}
        }}"""
    )
    source = f"'{'long ' * 20}'"
    cell.type(source)
    expect(page.locator("#storage-note")).to_be_in_viewport()
    said = import_file(page, work_file(PAGE, {"first": source}))
    expect(said).to_contain_text("could not store")

    warnings = []
    page.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.dismiss()))
    away = page.locator(".prev-next-area a").first
    with page.expect_event("dialog"):
        away.click(no_wait_after=True)
    assert export(page)["pages"][PAGE]["edits"] == {"first": source, "scratch": source}
    with page.expect_navigation():
        away.click()
    assert warnings == ["beforeunload"], "once it is exported, there is no need"


def test_every_page_exports_and_says_truly_how_safe_the_work_is(pythonless):
    pythonless.context.add_init_script(
        "if (navigator.storage) navigator.storage.persist = async () => "
        "{ window.asked = true; }"
    )
    page = pythonless.open(PAGE)
    cell = Cell(page, "scratch")
    cell.expect_code("print('hello')")
    assert not page.evaluate("window.asked"), "there is nothing to keep yet"
    cell.type("1")
    assert page.evaluate("window.asked")
    for name in "book/start", "search", "genindex":
        page = pythonless.open(name)
        assert export(page)["pages"][PAGE]["edits"] == {"scratch": "1"}
        page.get_by_role("button", name="My work", exact=True).press("Enter")
        dialog = page.get_by_role("dialog")
        expect(dialog).to_contain_text("Safari does after a week away")
        expect(import_file(page, work_file(PAGE, {}))).to_contain_text("Imported")
