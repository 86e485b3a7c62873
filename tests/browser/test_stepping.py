"""A stuck reader steps through their own code, in the page."""

from playwright.sync_api import expect

from tests.browser.access import violations
from tests.browser.reader import Cell, tab_to

WRONG = """\
from steppingstones.exercises import check
def differs(a, b):
    return a != b
def shouldHaveEdge(a, b):
    print("<b>", a)
    fine = sum(map(differs, a, b)) <= 1
    return fine
check('shouldHaveEdge', shouldHaveEdge)"""


def step_to_the_bug(box):
    """Work a replay of WRONG, whose first button has the focus, by the keyboard."""
    page, said = box.page, box.locator(".explorer-status")
    page.keyboard.press("Enter")
    expect(said).to_contain_text("The call shouldHaveEdge(")
    tab_to(page, box.get_by_role("button", name="Next", exact=True), most=12)
    page.keyboard.press("Enter")
    expect(box.locator(".replay-context")).to_contain_text("<b>")
    page.keyboard.press("Enter")
    expect(box.locator("[aria-current=step]")).to_contain_text("def differs")
    box.get_by_role("button", name="Go to the wrong value").press("Enter")
    expect(box.locator("[aria-current=step]")).to_contain_text("fine = sum(")
    box.get_by_role("button", name="End").press("Enter")
    expect(box.locator(".replay-end")).to_contain_text("returnedTruewantedFalse")


def test_a_failure_is_replayed_whatever_has_happened_since(shared):
    cell, other = Cell(shared, "shouldHaveEdge"), Cell(shared, "scratch")
    cell.paste(WRONG)
    cell.run()
    other.run("differs = None")
    cell.editor.press("ControlOrMeta+Home")
    shared.keyboard.type("# thinking\n")
    cell.button("Step through it").focus()
    step_to_the_bug(cell.box)
    expect(cell.verdict).to_have_attribute("data-state", "failed")
    assert violations(shared, within="#cell-shouldHaveEdge") == []

    cell.run()
    shared.reload()
    cell.button("Step through it").focus()
    step_to_the_bug(cell.box)
    cell.button("Hide the steps").click()
    expect(cell.box.locator(".replay")).to_have_count(0)


def test_a_pass_and_an_endless_loop_can_be_stepped_through_too(shared):
    cell = Cell(shared, "shouldHaveEdge")
    for change, ending in [
        (("<= 1", "== 1"), "shouldHaveEdge returns"),
        (("return fine", "while True:\n        fine = not fine"), "the same values"),
    ]:
        cell.paste(WRONG.replace(*change))
        cell.run()
        cell.button("Step through it").click()
        cell.button("End").click()
        expect(cell.box.locator(".explorer-status")).to_contain_text(ending)


PRIM = """from steppingstones import explorers, weighted
roads = {"A": {"B": 1}, "B": {"A": 1}}
explorers.watch(weighted.spanning_tree, roads, "A")"""


def test_a_variable_is_hidden_and_shown_by_pointer_and_by_keyboard(shared):
    cell = Cell(shared, "scratch")
    cell.paste(PRIM)
    cell.run()
    cell.button("End").click()
    drawing = cell.box.get_by_role("img", name="tree: A to B.")
    expect(drawing).to_be_visible()
    cell.box.get_by_role("button", name="edges in tree").click()
    expect(drawing).to_have_count(0)
    name = cell.box.locator(".replay-variables").get_by_role("button", name="tree")
    expect(name).to_have_attribute("aria-pressed", "false")
    name.press("Enter")
    expect(drawing).to_be_visible()
    expect(name).to_be_focused()
    assert violations(cell.box.page) == []


GENERATOR = """from steppingstones.explorers import watch
def some():
    yield None
    yield from "a"
def first_then_all():
    for item in some():
        break
    return list(some())
replay = watch(first_then_all)
for step in range(replay.controls["step"].max + 1):
    replay.controls["step"].value = step
    print(replay.status.value)
print("That is all.")"""


def test_the_pages_python_tells_a_yield_from_a_return_too(shared):
    """The recorder reads bytecode for this, and the page has a newer Python."""
    cell = Cell(shared, "scratch")
    cell.paste(GENERATOR)
    cell.run()
    output = cell.box.locator(".cell_output")
    expect(output).to_contain_text("That is all.")
    said = output.inner_text()
    counts = [said.count(words) for words in ("some() begins", "hands over", "no more")]
    assert counts == [2, 3, 1], said


def test_a_pass_offers_its_growth_even_after_a_reload(shared):
    cell = Cell(shared, "shouldHaveEdge")
    cell.paste(WRONG.replace("<= 1", "== 1"))
    cell.run()
    cell.box.page.reload()
    cell.button("How does my code grow?").press("Enter")
    expect(cell.box.locator(".explorer-status")).to_contain_text("grows like n.")
    assert violations(shared, within="#cell-shouldHaveEdge") == []
    cell.button("Step through it").click()
    expect(cell.box.locator(".replay")).to_be_visible()
    expect(cell.box.get_by_text("What is counted?")).to_have_count(0)
