"""Before Python starts, and where it cannot, the page reads well and says so."""

import re
import shlex
import sys
from subprocess import PIPE, Popen

import pytest
from playwright.sync_api import expect

from tests.browser.reader import Cell, Reader, hold_python, wait_for_python
from tests.contents import CHAPTERS
from tests.tiny_book import PAGE


def assert_readable_with_nothing_to_press(page):
    expect(page.locator(".explorer-picture svg").first).to_be_visible()
    usable = ".explorer :is(input, select, button):enabled, .run:enabled"
    assert page.locator(usable).count() == 0


def test_with_javascript_off(reader_of, book_site):
    page = reader_of(book_site, java_script_enabled=False).open(CHAPTERS[0])
    assert_readable_with_nothing_to_press(page)
    expect(page.locator(".katex").first).to_be_visible()
    assert "JavaScript is off" in page.locator(".page-note").inner_text()


def test_opened_as_a_file_it_gives_advice_that_works(browser, book_site):
    reader = Reader(browser, f"{book_site.as_uri()}/")
    with reader.context:
        page = reader.open(CHAPTERS[0])
        wait_for_python(page, "failed")
        assert_readable_with_nothing_to_press(page)
        expect(page.locator(".katex").first).to_be_visible()
        note = page.locator(".page-note")
        _python, *command = shlex.split(note.locator("code").inner_text())
        address = note.get_by_role("link").get_attribute("href")
        command[command.index("8000")] = "0"  # Any free port.
        with Popen([sys.executable, "-u", *command], stdout=PIPE, text=True) as server:
            try:
                port = re.search(r"port (\d+)", server.stdout.readline())[1]
                reader.site = f"http://127.0.0.1:{port}/"
                hold_python(page)
                page.goto(address.replace("8000", port, 1))
                page.locator(".tag_explorer").first.scroll_into_view_if_needed()
                wait_for_python(page, "loading")
                page.close()
            finally:
                server.terminate()
    assert reader.problems == []


def test_python_loads_only_when_the_reader_nears_something_live(reader_of, book_site):
    reader = reader_of(book_site, "/unvisited/", viewport={"width": 400, "height": 150})
    hold_python(reader.context)
    page = reader.open(CHAPTERS[0])
    page.wait_for_load_state("networkidle")
    wait_for_python(page, "idle")
    assert not [url for url in reader.requests if re.search("pyodide|worker", url)]

    with page.expect_request("**/worker.js"):
        page.locator(".tag_explorer").first.scroll_into_view_if_needed()
    expect(page.locator("#python-status")).to_have_text("Starting Python…")


@pytest.mark.parametrize(
    "lost",
    [
        "page.js",
        "worker.js",
        "widgets-",
        "book.zip",
        "asm.wasm",
        "asm.mjs",
        "stdlib.zip",
    ],
)
def test_a_file_that_fails_to_load(tiny, lost):
    if lost == "book.zip":  # A snapshot has no need of it.
        tiny.context.add_init_script("delete window.caches")
    tiny.context.route(lambda url: lost in url, lambda route: route.abort())
    page = tiny.open(PAGE)
    wait_for_python(page, "failed")
    expect(page.locator("body")).to_contain_text("built with")
    expect(page.locator("body")).to_contain_text("Check your connection")
    expect(page.locator("body")).not_to_contain_text("Safari 16.4")
    assert_readable_with_nothing_to_press(page)
    tiny.problems.clear()


def test_only_an_old_browser_is_blamed(tiny):
    old = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/15.6 Safari/605.1.15"
    tiny.context.add_init_script(
        f"Object.defineProperty(navigator, 'userAgent', {{value: {old!r}}})"
    )
    tiny.context.route("**/*.wasm", lambda route: route.abort())
    page = tiny.open(PAGE)
    wait_for_python(page, "failed")
    expect(page.locator("#python-status")).to_contain_text("This browser is too old")
    tiny.problems.clear()


def test_a_host_that_does_not_know_webassembly(tiny):
    def untyped(route):
        route.fulfill(response=route.fetch(), content_type="application/octet-stream")

    tiny.context.route("**/*.wasm", untyped)
    assert Cell(tiny.open(PAGE), "third").run() == "37"


def test_without_webassembly_the_page_names_the_browsers_that_work(tiny):
    tiny.context.add_init_script("delete window.WebAssembly")
    page = tiny.open(PAGE)
    wait_for_python(page, "failed")
    said = page.locator("#python-status")
    expect(said).to_contain_text("without WebAssembly")
    expect(said).to_contain_text("Safari 16.4")
    assert said.get_by_role("button").all_inner_texts() == ["Close"]
    assert_readable_with_nothing_to_press(page)
