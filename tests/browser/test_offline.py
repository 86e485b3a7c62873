"""Keeping the book offline, and what a reader sees when a new build is published."""

import os
import shutil
import time
import zipfile

import pytest
from playwright.sync_api import expect

from book.extension.identity import stamp
from tests.browser import access, harness
from tests.browser.reader import PATIENCE_MS, Cell, hold_python, wait_for_python
from tests.browser.test_snapshot import run, stop_a_loop
from tests.contents import NOTEBOOKS
from tests.tiny_book import PAGE

_EDITION = "import edition\nedition.NAME"
_KEPT = "async name => (await (await caches.open(name)).keys()).map(({url}) => url)"
_STAGE = """async () => {
    const {installing, waiting, active} =
        await navigator.serviceWorker.getRegistration();
    if (installing || waiting) return installing ? "installing" : "waiting";
    const {port1, port2} = new MessageChannel();
    const report = await new Promise((resolve) => {
        port1.onmessage = ({data}) => resolve(data);
        setTimeout(resolve, 2000);
        active.postMessage(null, [port2]);
    });
    const {version} = JSON.parse(document.getElementById("live-page").textContent);
    return report?.version === version ? active.state : "old";
}"""
_NOTE_FAILURE = """window.channel = new BroadcastChannel(
    "stepping-stones:/courses/book/:offline");
channel.onmessage = ({data}) => window.failure = data"""
_LIBRARY = """async () => {
    const {version} = JSON.parse(document.getElementById("live-page").textContent);
    const zip = await (await fetch(`../live/book.zip?v=${version}`)).text();
    return zip.match(/NAME = '\\w+'/)[0];
}"""
_BOX = '<div id="keep-offline"></div>'


class Site:
    """A copy of the tiny book that can be published again, as a new edition."""

    def __init__(self, tiny_site, folder):
        self.original, self.folder = tiny_site, folder
        self.age = 1000 * 3600  # So old that a browser trusts its cache for days.

    def publish(self, name):
        shutil.copytree(self.original, self.folder, dirs_exist_ok=True)
        for page in "book/start", PAGE:
            file = self.folder / f"{page}.html"
            html = file.read_text("utf-8")
            added = f'</h1><p id="edition">{name}</p>{_BOX * (page != PAGE)}'
            before, _, after = html.rpartition("</h1>")
            file.write_text(before + added + after, "utf-8")
        with zipfile.ZipFile(self.folder / "live/book.zip", "a") as book:
            book.writestr("edition.py", f"NAME = {name!r}")
        stamp(self.folder)
        self.age -= 60
        for file in self.folder.rglob("*"):
            os.utime(file, (time.time() - self.age,) * 2)
        return self.folder


@pytest.fixture
def site(tiny_site, tmp_path):
    site = Site(tiny_site, tmp_path / "site")
    site.publish("first")
    return site


@pytest.fixture
def host():
    with harness.hosting({}) as host:
        yield host


@pytest.fixture
def owner(reader_of, site):
    """A reader at an address of their own, who is going to meet failing requests."""
    reader = reader_of(site.folder)
    yield reader
    reader.problems[:] = [p for p in reader.problems if p.startswith(("error", "out"))]


def box(page, state):
    found = page.locator("#keep-offline")
    expect(found).to_have_attribute("data-state", state)
    return found


def press(page, name):
    page.locator("#keep-offline").get_by_role("button", name=name).click()


def keep(reader, name="book/start"):
    page = reader.open(name)
    press(page, "Keep offline")
    box(page, "kept")
    return page


def disconnect(host, page):
    host.refused = ""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def expect_edition(page, name):
    expect(page.locator("#edition")).to_have_text(name)
    assert run(page, _EDITION) == repr(name)


def expect_copy(page, name):
    """With no connection, a page and the library that it names are of one edition."""
    with page.context.new_page() as tab:
        tab.goto(page.url)
        expect(tab.locator("#edition")).to_have_text(name)
        assert tab.evaluate(_LIBRARY) == f"NAME = {name!r}"


def wait_for_the_new_copy(page):
    """Chromium may keep the old worker for five minutes, so end it as it would."""
    session = page.context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while (stage := page.evaluate(_STAGE)) != "activated":
        assert time.monotonic() < deadline, stage
        if stage == "waiting":
            session.send("ServiceWorker.stopAllWorkers")
        elif stage == "old":  # It met the host part way through publishing.
            page.reload()
        page.wait_for_timeout(300)


def offline_caches(page):
    return [name for name in page.evaluate("caches.keys()") if "offline" in name]


def test_one_press_keeps_pages_python_downloads_slides_and_search(owner, host):
    page = owner.open("book/start")
    offer = box(page, "none").inner_text()
    host.held = "asm.mjs"
    press(page, "Keep offline")
    expect(box(page, "saving")).to_contain_text(" MB of ")
    page.wait_for_function("document.querySelector('#keep-offline progress').value > 0")
    host.held = None
    size = page.evaluate("""async () => {
        const copy = await caches.open("stepping-stones:/courses/book/:offline");
        const box = document.getElementById("keep-offline");
        while (box.dataset.state !== "kept") await new Promise(requestAnimationFrame);
        let size = 0;
        for (const file of await copy.matchAll()) size += (await file.blob()).size;
        return Math.round(size / 1e6);
    }""")
    assert f"takes {size} MB" in offer
    disconnect(host, page)

    page.goto(f"{owner.site}{PAGE}.html")
    expect_edition(page, "first")
    expect(Cell(page, "explorer").live_explorer()).to_contain_text("4 steps")
    with page.expect_download() as notebook:
        page.locator(".dropdown-download-buttons > button").click()
        page.locator(".btn-download-source-button").click()
    assert "download-library" in notebook.value.path().read_text("utf-8")
    page.goto(f"{owner.site}{PAGE}.html?present")
    page.locator(".slide:visible").wait_for()
    page.goto(f"{owner.site}search.html?q=heap")
    expect(page.locator("#search-results .context").first).to_contain_text("heap")


@pytest.mark.exhaustive
def test_the_whole_book_works_offline(reader_of, book_site, host):
    reader = reader_of(book_site, cold=True)
    page = keep(reader, "book/welcome")
    page.evaluate("caches.delete('stepping-stones:/courses/book/:snapshot')")
    disconnect(host, page)

    page.goto(reader.site)
    page.wait_for_url("**/welcome.html")
    expect(Cell(page, "welcome-explorer").live_explorer()).to_contain_text("4 steps")
    box(page, "kept")
    with page.expect_download() as pack:
        page.get_by_role("link", name="student pack").click()
    assert zipfile.is_zipfile(pack.value.path())
    for name in NOTEBOOKS:
        page.goto(f"{reader.site}{name}.html")
        page.locator("#my-work").wait_for()
    first = page.locator(".tag_explorer").first.get_attribute("id")
    Cell(page, first.removeprefix("cell-")).live_explorer()


def test_a_new_build_arrives_at_the_next_visit_and_in_the_copy(owner, site, host):
    page = keep(owner)
    site.publish("second")
    page.close()
    page = owner.open("book/start")
    expect(page.locator("#edition")).to_have_text("second")
    wait_for_the_new_copy(page)
    disconnect(host, page)
    expect_copy(page, "second")
    urls = page.evaluate(_KEPT, *offline_caches(page))
    assert sum("book.zip" in url for url in urls) == 1


def test_a_tab_left_open_keeps_to_its_build_or_asks_for_a_reload(owner, site):
    running = owner.open(PAGE)
    expect_edition(running, "first")
    waiting = owner.context.new_page()
    waiting.add_init_script("delete window.caches")
    let_go = hold_python(waiting)
    waiting.goto(running.url)
    wait_for_python(waiting, "loading")
    waiting.wait_for_load_state("load")
    waiting.keyboard.press("Shift")
    site.publish("second")
    later = owner.open(PAGE)  # The cache still holds the first build, and its snapshot.
    expect_edition(later, "second")
    owner.context.new_cdp_session(running).send("Network.clearBrowserCache")

    stop_a_loop(running)
    expect_edition(running, "first")
    let_go()
    wait_for_python(waiting, "failed")
    waiting.unroute_all()
    waiting.locator("#newer-note").get_by_role("button", name="Reload").click()
    expect(waiting.locator("#edition")).to_have_text("second")


def test_a_broken_update_leaves_the_old_copy_whole(owner, site, host):
    page = keep(owner)
    site.publish("second")
    host.refused = "book.zip"
    host.served.clear()
    page.add_init_script(_NOTE_FAILURE)
    page.reload()
    page.wait_for_function("window.failure")
    expect(box(page, "behind")).to_contain_text("Update the copy")
    assert site.folder / f"{PAGE}.html" in host.served
    disconnect(host, page)
    expect_copy(page, "first")
    host.refused = None
    press(page, "Update the copy")
    wait_for_the_new_copy(page)
    box(page, "kept")


def test_saving_carries_on_after_a_failure_and_can_be_undone(owner, site, host):
    page = owner.open("book/start")
    page.evaluate("localStorage.mine = 'work'")
    host.refused = "book.zip"
    press(page, "Keep offline")
    box(page, "partial")
    page.reload()
    box(page, "partial")
    assert access.violations(page, within="#keep-offline") == []
    host.refused = None
    host.served.clear()
    press(page, "Carry on")
    box(page, "kept")
    assert site.folder / "live/book.zip" in host.served
    assert site.folder / f"{PAGE}.html" not in host.served

    page.evaluate("name => caches.delete(name)", *offline_caches(page))
    page.reload()
    press(page, "Keep offline")
    box(page, "kept")
    press(page, "Remove the copy")
    box(page, "none")
    page.reload()
    box(page, "none")
    assert offline_caches(page) == []
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert page.evaluate("localStorage.mine") == "work"


@pytest.mark.exhaustive
def test_a_book_inside_anothers_path_keeps_apart(owner, host, tiny_site, tmp_path):
    inner = Site(tiny_site, tmp_path / "inner").publish("inner")
    host.folders["/courses/book/inner/"] = inner
    outer = keep(owner)
    page = keep(owner, "inner/book/start")
    press(page, "Remove the copy")
    box(page, "none")
    outer.reload()
    box(outer, "kept")
    press(page, "Keep offline")
    box(page, "kept")
    disconnect(host, page)
    expect(owner.open("book/start").locator("#edition")).to_have_text("first")
    press(outer, "Remove the copy")
    box(outer, "none")
    expect(owner.open("inner/book/start").locator("#edition")).to_have_text("inner")


def test_full_storage_is_left_as_it_was(owner, host):
    page = owner.open("book/start")
    quota = {"origin": host.address, "quotaSize": 3e6}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    press(page, "Keep offline")
    expect(box(page, "full")).to_contain_text("no room")
    assert box(page, "full").get_by_role("button").count() == 0
    assert offline_caches(page) == []
    expect_edition(owner.open(PAGE), "first")


@pytest.mark.parametrize(
    "blocking",
    [
        "delete Navigator.prototype.serviceWorker",
        "if (self.caches) caches.has = () => Promise.reject(new DOMException())",
    ],
)
def test_blocked_storage_gets_a_sentence_and_no_button(owner, blocking):
    owner.context.add_init_script(blocking)
    said = box(owner.open("book/start"), "blocked")
    assert "does not let" in said.inner_text()
    assert said.get_by_role("button").count() == 0


def test_plain_http_works_online_and_says_why_not_offline(owner, site, host):
    owner.site = owner.site.replace("127.0.0.1", harness.CLASSROOM)
    said = box(owner.open("book/start"), "insecure")
    assert "https://" in said.inner_text()
    assert said.get_by_role("button").count() == 0
    expect_edition(owner.open(PAGE), "first")
    site.publish("second")
    expect(owner.open("book/start").locator("#edition")).to_have_text("second")
