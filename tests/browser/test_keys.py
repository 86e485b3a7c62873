"""Every key does what a reader meant, and the keyboard alone is enough."""

import string

import pytest
from playwright.sync_api import expect

from tests.browser.access import SHORT_PHONE
from tests.browser.reader import Cell, hold_python, tab_to, type_code, wait_for_python
from tests.contents import CHAPTERS
from tests.exercises.printed_exercises import printed
from tests.tiny_book import PAGE

ALT, CONTROL, SHIFT = 1, 2, 8
PRINTABLE = string.ascii_letters + string.digits + string.punctuation + " "
# The character, the key under it (as a US keyboard names it), and what is held down.
GERMAN_SHIFT = dict(zip('!"§$%&/()=', "1234567890", strict=True))
GERMAN_ALTGR = dict(zip("{[]}\\@€~|", "7890-QE]\\", strict=True))
FRENCH_ALTGR = dict(zip("~#{[|`\\^@]}", "234567890-=", strict=True))
POLISH_ALTGR = dict(zip("ąćęłńóśźż", "ACELNOSXZ", strict=True))
MAC_OPTION = dict(zip("[]|{}@~", "56789LN", strict=True))
_NAMED = {"-": ("Minus", 189), "=": ("Equal", 187), "]": ("BracketRight", 221)}
_NAMED["\\"] = "Backslash", 220


def strike(session, character, key, held):
    """Press one key of another layout, through the browser's own input."""
    name, code = _NAMED.get(
        key, (f"{'Digit' if key.isdigit() else 'Key'}{key}", ord(key))
    )
    event = {"key": character, "code": name, "windowsVirtualKeyCode": code}
    send = "Input.dispatchKeyEvent"
    session.send(send, {"type": "rawKeyDown", "modifiers": held, **event})
    # Chromium itself drops this character if the page has cancelled the key.
    session.send(send, {"type": "char", "text": character, **event})
    session.send(send, {"type": "keyUp", "modifiers": held, **event})


def test_every_printable_character_can_be_typed(shared):
    cell = Cell(shared, "scratch")
    cell.type("print(10/2, 7//2)")
    assert cell.run() == "5.0 3"
    box = Cell(shared, "explorer").live_explorer().get_by_role("textbox", name="From")
    session = shared.context.new_cdp_session(shared)
    layouts = [
        (GERMAN_SHIFT, SHIFT),
        (MAC_OPTION, ALT),
        # Windows reports AltGr as Ctrl and Alt. Linux reports nothing.
        *(
            (keys, held)
            for keys in (GERMAN_ALTGR, FRENCH_ALTGR, POLISH_ALTGR)
            for held in (0, CONTROL | ALT)
        ),
    ]
    wanted = PRINTABLE + "".join("".join(keys) for keys, _ in layouts)
    for place in box, cell.editor:
        place.press("ControlOrMeta+a")
        shared.keyboard.type(PRINTABLE)
        for keys, held in layouts:
            for character, key in keys.items():
                strike(session, character, key, held)
        expect(place).to_be_focused()
    assert box.input_value() == wanted
    assert cell.editor.text_content() == wanted


@pytest.mark.exhaustive
def test_a_chapter_is_solved_by_keyboard_alone_and_stays_solved(reader):
    page = reader.open(CHAPTERS[0])
    exercises = {name: e for name, e in printed().items() if e.chapter == 1}
    for name, exercise in exercises.items():
        cell = Cell(page, name)
        tab_to(page, cell.box.locator(".cm-content"))
        page.keyboard.press("ControlOrMeta+a")
        type_code(page, exercise.solution + exercise.check_line)
        page.keyboard.press("Shift+Enter")
        expect(cell.verdict).to_have_attribute("data-state", "passed")
    tally = f"{len(exercises)} of {len(exercises)} solved"
    expect(page.locator(".tally")).to_have_text(tally)
    page.reload()
    expect(page.locator(".tally")).to_have_text(tally)
    for name in exercises:
        expect(Cell(page, name).verdict).to_contain_text("Correct.")

    q1 = Cell(page, "q1")
    counting = "while n * c < d:\n            c = c + 1"
    assert counting in exercises["q1"].solution
    fast = exercises["q1"].solution.replace(counting, "c = fast_piece(n, d)")
    assert "even finishes 5/121" in q1.run(fast + exercises["q1"].check_line)


def test_the_editor_leaves_each_line_at_the_depth_at_which_it_was_typed(shared):
    source = (
        "for x in y:\n    if a:\n        if b:\n            c\n    else:\n        d\n"
        "else:\n    try:\n        if a:\n            b\n    except E:\n        pass\n"
        "if a:\n    if b:\n        c\nelif d:\n    else_where = {\n        1: 2,\n    }"
    )
    cell = Cell(shared, "scratch")
    cell.type(source)
    assert cell.box.locator(".cm-line").all_text_contents() == source.split("\n")


def test_tab_passes_through_every_cell_and_explorer_and_changes_nothing(tiny):
    let_go = hold_python(tiny.context)
    page = tiny.open(PAGE)
    for name in "first", "second", "third", "scratch":
        tab_to(page, Cell(page, name).box.locator(".cm-content"))
    explorer = Cell(page, "explorer").box.locator(".explorer")
    tab_to(page, explorer, most=9)
    let_go()
    wait_for_python(page)
    expect(explorer.get_by_role("textbox", name="From")).to_be_focused()
    tab_to(page, Cell(page, "first").box.locator(".cm-content"), "Shift+Tab", most=20)
    assert (
        page.evaluate("Object.keys(localStorage).filter(k => /:edit:/.test(k))") == []
    )


def test_the_focus_is_never_lost_with_the_button_that_had_it(shared):
    cell = Cell(shared, "third")
    cell.type("print('begun')\nwhile True: pass")
    cell.button("Reset").press("Enter")
    expect(cell.button("Undo reset")).to_be_focused()
    shared.keyboard.press("Enter")
    expect(cell.button("Reset")).to_be_focused()
    cell.button("Run").press("Enter")
    expect(cell.output).to_have_text("begun")
    shared.locator("#python-status").get_by_role("button", name="Stop").press("Enter")
    assert "Stopped" in cell.finish()
    expect(cell.output).to_be_focused()


def test_a_typed_number_is_taken_or_answered(shared):
    cell = Cell(shared, "scratch")
    cell.run("import ipywidgets\nipywidgets.IntSlider(0, 0, 40_000, 250)")
    readout, note = cell.box.locator(".widget-readout"), cell.box.get_by_role("alert")
    for typed, shown, said in [
        ("10,000", "10000", None),
        ("40001", "10000", "from 0 to 40,000, not “40001”"),
        ("1/2", "10000", "not “1/2”"),
        ("1 300", "1250", "steps of 250, so it is now 1,250"),
        ("2e3", "2000", None),
    ]:
        readout.press("ControlOrMeta+a")
        cell.page.keyboard.type(f"{typed}\n")
        expect(readout).to_have_text(shown)
        expect(note).to_contain_text([said]) if said else expect(note).to_have_count(0)


def test_a_phone_has_no_cause_to_zoom_in_on_what_is_typed_in(shared):
    shared.set_viewport_size(SHORT_PHONE)
    for name in "explorer", "fractions":
        Cell(shared, name).live_explorer()
    Cell(shared, "scratch").editor.wait_for()
    sizes = shared.locator(
        ".cm-content, .explorer :is([type=text], [type=number]), .widget-readout"
    ).evaluate_all("all => all.map(box => parseFloat(getComputedStyle(box).fontSize))")
    assert min(sizes) >= 16
