"""Code that never ends, prints for ever or eats memory costs the reader nothing."""

import re

from playwright.sync_api import expect

from tests.browser.reader import Cell, hold_python, wait_for_python
from tests.tiny_book import PAGE

SWALLOWS_INTERRUPTS = """\
while True:
    try:
        while True:
            try:
                sum(range(10**9))
            except:
                pass
    except:
        pass"""


def test_endless_code_is_capped_and_stopped_and_can_be_given_longer(hasty):
    cell = Cell(hasty.open(PAGE), "scratch")
    source = "n = 1\nwhile True: print(1)"
    said = cell.run(source)
    assert said.count("1\n") <= 1000
    assert "The rest is left out" in said
    assert re.search(
        r"Stopped after 1 seconds?, at line 2: while True: print\(1\)", said
    )
    cell.expect_code(source)

    cell.paste(
        "import time\nend = time.time() + 1.5\nwhile time.time() < end: pass\n'done'"
    )
    cell.button("Allow three minutes").click()
    assert cell.finish() == "'done'"

    # A loop that no interrupt can reach is ended from outside.
    assert "Stopped after 1 second" in cell.run(SWALLOWS_INTERRUPTS)
    cell.expect_code(SWALLOWS_INTERRUPTS)
    assert cell.run("1 + 1") == "2"


def test_stop_ends_anything_and_explorers_come_back_as_they_were_each_time(shared):
    explorer = Cell(shared, "explorer").live_explorer()
    with shared.expect_file_chooser() as chooser:
        explorer.locator(".widget-upload").click()
    words = b"cold cord card cqrd"
    chooser.value.set_files({"name": "mine.txt", "mimeType": "", "buffer": words})
    expect(explorer).to_contain_text("mine.txt")
    explorer.get_by_label("To", exact=True).fill("card")
    expect(explorer).to_contain_text("From cold to card")
    river, fractions = Cell(shared, "river"), Cell(shared, "fractions")
    for name in "Take the goat", "Row alone", "Take the wolf":
        river.live_explorer().get_by_role("button", name=name).click()
    fractions.live_explorer().get_by_role("slider").first.press("ArrowRight")

    def expect_the_same_moves():
        expect(river.live_explorer()).to_contain_text("WEWW, after 3 crossings")
        expect(fractions.live_explorer()).to_contain_text("= 1/3 + 1/9 + 1/180.")
        expect(fractions.box.locator(".widget-readout").first).to_have_text("3")

    cell, waiting = Cell(shared, "scratch"), Cell(shared, "third")
    cell.paste(f"print('begun')\n{SWALLOWS_INTERRUPTS}")
    cell.button("Run").click()
    expect(cell.output).to_have_text("begun")
    waiting.button("Run").click()
    expect(shared.locator("#python-status")).to_contain_text("Python is working")
    cell.button("Stop").click()
    assert cell.finish().split("\n")[-1] == "Stopped. Your code is as you left it."
    cell.expect_code(f"print('begun')\n{SWALLOWS_INTERRUPTS}")
    assert waiting.finish() == "37"

    explorer = Cell(shared, "explorer").live_explorer()
    expect(explorer.get_by_label("To", exact=True)).to_have_value("card")
    expect(explorer).to_contain_text("From cold to card")
    explorer.get_by_label("To", exact=True).fill("cqrd")
    expect(explorer).to_contain_text("mine.txt")
    expect(explorer).to_contain_text("From cold to cqrd in 2 steps")
    expect_the_same_moves()

    cell.button("Run").click()
    expect(cell.output).to_have_text("begun")
    cell.button("Stop").click()
    expect_the_same_moves()


def test_deep_recursion_works_or_is_named(shared, sharing):
    cell = Cell(shared, "scratch")
    cached = (
        "from functools import cache\n@cache\ndef f(n): return n and 1 + f(n - 1)\n"
    )
    assert cell.run(f"{cached}f(400)") == "400"
    for source in (
        f"{cached}f(-1)",
        "class A:\n    def __repr__(a): return repr(a)\nA()",
    ):
        assert "RecursionError" in cell.run(source)
    assert cell.run("1 + 1") == "2"
    reader, _ = sharing
    reader.problems[:] = [p for p in reader.problems if not p.startswith("console")]


def test_stop_works_while_python_is_still_loading(tiny):
    let_go = hold_python(tiny.context)
    page = tiny.open(PAGE)
    cell = Cell(page, "scratch")
    cell.button("Run").click()
    cell.button("Stop").click()
    assert "Stopped" in cell.finish()
    let_go()
    wait_for_python(page)
    assert cell.run() == "hello"


def test_memory_and_displays_are_bounded(shared):
    cell = Cell(shared, "scratch")
    source = "a = []\nwhile True:\n    a.append(bytearray(10**8))\n    print(len(a))"
    said = cell.run(source)
    assert "Python ran out of memory" in said
    assert max(int(word) for word in said.split() if word.isdigit()) <= 10
    cell.expect_code(source)

    assert len(cell.run("print('x' * 10**7)")) < 31_000
    assert "left out" in cell.run("for n in range(1000): display(n)")
    assert cell.output.locator("pre").count() == 200


def test_an_endless_answer_gets_the_checks_own_message(shared):
    shorten = "from steppingstones._exercises import student\nstudent.SECONDS = 0.3"
    assert Cell(shared, "scratch").run(shorten) == ""
    cell = Cell(shared, "shouldHaveEdge")
    for body in ("while True: pass", "while True:\n  try: a += ''\n  except: pass"):
        cell.run(
            "from steppingstones.exercises import check\n"
            f"def shouldHaveEdge(a, b):\n {body}\n"
            "check('shouldHaveEdge', shouldHaveEdge)"
        )
        check = cell.output.locator(".check")
        assert check.get_attribute("data-state") == "failed"
        assert "did not finish in time" in check.inner_text()
        assert cell.output.locator(".explanation").count() == 0
