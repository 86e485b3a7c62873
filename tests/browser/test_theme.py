"""The theme on a phone, under the keyboard and in the dark."""

import pytest
from playwright.sync_api import expect

from tests.browser.reader import hold_python
from tests.contents import CHAPTERS

PHONE = {"viewport": {"width": 375, "height": 700}}
RING = """() => {
    const stop = document.activeElement, style = getComputedStyle(stop);
    return [stop === document.body ? "" : stop.outerHTML,
        style.outlineStyle !== "none" && parseFloat(style.outlineWidth) >= 2];
}"""


def tap(page, selector):
    """Playwright's own click would scroll first."""
    box = page.locator(selector).bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_the_contents_close_on_the_section_chosen(reader_of, book_site):
    reader = reader_of(book_site, **PHONE)
    hold_python(reader.context)
    page = reader.open(CHAPTERS[5])
    tap(page, ".secondary-toggle")
    drawer = page.locator(".bd-sidebar-secondary")
    drawer.get_by_role("link", name="Moves").click()
    expect(drawer).to_be_hidden()
    expect(page.locator("#moves > h2")).to_be_in_viewport()


@pytest.mark.parametrize(("side", "outside"), [("primary", 370), ("secondary", 5)])
def test_closing_a_drawer_keeps_the_readers_place(reader_of, book_site, side, outside):
    page = reader_of(book_site, **PHONE).open("book/glossary")
    page.evaluate("scrollTo(0, 2000)")
    drawer = page.locator(f".bd-sidebar-{side}")
    for close in (
        lambda: page.mouse.click(outside, 400),
        lambda: page.keyboard.press("Escape"),
    ):
        tap(page, f".{side}-toggle")
        expect(drawer.locator(":focus")).to_be_visible()
        close()
        expect(drawer).to_be_hidden()
        assert page.evaluate("scrollY") == 2000


@pytest.mark.parametrize(("name", "options"), [("book/credits", {}), ("search", PHONE)])
def test_every_stop_of_the_tab_key_shows_a_ring(reader_of, book_site, name, options):
    page = reader_of(book_site, **options).open(name)
    page.evaluate("document.activeElement.blur()")
    stops = set()
    for _ in range(60):
        page.keyboard.press("Tab")
        stop, has_ring = page.evaluate(RING)
        if stop:
            stops.add(stop)
            assert has_ring, stop
    assert any("primary-toggle" in stop for stop in stops)


def test_a_highlight_leaves_a_label_on_its_own_background(reader):
    hold_python(reader.context)
    page = reader.context.new_page()
    page.emulate_media(color_scheme="dark")
    page.goto(f"{reader.site}{CHAPTERS[5]}.html?highlight=eeee")
    expect(page.locator("rect.highlighted").first).to_have_css("fill", "none")
