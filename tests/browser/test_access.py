"""Axe-core and a phone's width. test_chapters.py does the same for the notebooks."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import (
    DARK_PHONE,
    LIGHT_DESKTOP,
    faults_on_a_phone,
    violations,
)
from tests.browser.reader import Cell, hold_python, wake_explorers
from tests.contents import NOTEBOOKS, PAGES
from tests.tiny_book import PAGE

PROSE = [name for name in PAGES if name not in NOTEBOOKS] + ["genindex", "search"]


@pytest.mark.parametrize("name", PROSE)
def test_a_page_of_prose_suits_a_phone_and_shuts_nobody_out(reader, name):
    page = reader.open(name)
    page.locator("#my-work").wait_for()
    found = faults_on_a_phone(page) + violations(page, [LIGHT_DESKTOP])
    assert found == [], "\n".join(found)


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", PROSE)
def test_it_shuts_nobody_out_in_the_other_theme(reader, name):
    found = violations(reader.open(name), [DARK_PHONE])
    assert found == [], "\n".join(found)


def test_messages_and_results_are_accessible_too(tiny):
    page = tiny.open(PAGE)
    Cell(page, "first").run("print(1)\n1 / 0")
    Cell(page, "third").run()
    Cell(page, "shouldHaveEdge").paste(
        "from steppingstones.exercises import check\n"
        "check('shouldHaveEdge', lambda a, b: len(a) == len(b)"
        " and sum(x != y for x, y in zip(a, b)) == 1)"
    )
    Cell(page, "shouldHaveEdge").run()
    expect(page.locator(".solved-badge")).to_be_visible()
    Cell(page, "scratch").type("'edited'")
    explorer, *_ = wake_explorers(page)
    expect(explorer.get_by_role("status")).to_contain_text("From cold to warm")
    assert violations(page) == []
    page.get_by_role("button", name="My work", exact=True).click()
    assert violations(page, within="dialog") == []


def test_nothing_moves_for_a_reader_who_asks_for_less_motion(tiny):
    hold_python(tiny.context)
    page = tiny.open(PAGE)
    expect(page.locator("#python-status")).to_have_text("Starting Python…")
    assert page.evaluate("document.getAnimations().length") == 0
    page.emulate_media(reduced_motion="no-preference")
    assert page.evaluate("document.getAnimations().length") > 0
