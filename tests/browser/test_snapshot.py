"""Python starts from a snapshot when it has a sound one, and from nothing when not."""

import pytest
from playwright.sync_api import expect

from tests.browser.reader import PATIENCE_MS, Cell, hold_python, wait_for_python
from tests.tiny_book import PAGE

_CACHE = "stepping-stones:/courses/book/:snapshot"
_STORED = """async (name) => {
    const cache = await caches.open(name);
    const keys = await cache.keys(), found = await cache.match(keys[0] ?? "none");
    return found && [keys.map(({ url }) => url), await found.bytes()];
}"""
_CHANGE = f"""async (name) => {{
    let [[address], bytes] = await ({_STORED})(name);
    const cache = await caches.open(name);
    await cache.delete(address);
    CHANGE;
    await cache.put(address, new Response(bytes));
}}"""
_ADDRESSES = """async name =>
    (await (await caches.open(name)).keys()).map(({ url }) => url)"""
_DRAW = "import random\nrandom.random()"
# The page gives silent storage ten seconds to answer.
_WAIT_LESS = """const wait = setTimeout;
window.setTimeout = (act, ms, ...rest) =>
    wait(act, ms === 10_000 ? 100 : ms, ...rest)"""


def stored(page, cache=_CACHE):
    """Wait for a snapshot to be stored, and return the addresses in its cache."""
    for _ in range(PATIENCE_MS // 100):
        if found := page.evaluate(_ADDRESSES, cache):
            return found
        page.wait_for_timeout(100)
    raise AssertionError("no snapshot was stored")


def cold_starts(reader):
    return sum("book.zip" in url for url in reader.requests)


def run(page, source):
    return Cell(page, "scratch").run(source)


def stop_a_loop(page):
    cell = Cell(page, "scratch")
    run(page, "pass")
    cell.paste("while True: pass")
    cell.button("Run").click()
    expect(page.locator("#python-status")).to_contain_text("working")
    with page.expect_worker():
        cell.button("Stop").click()
    assert "Stopped" in cell.finish()


@pytest.fixture
def visited(tiny):
    page = tiny.open(PAGE)
    wait_for_python(page)
    stored(page)
    tiny.requests.clear()
    return page


def reload_slowly(page):
    """A snapshot starts to load before the rest of the page's script has come."""
    let_go = hold_python(page, "live/page.js")
    with page.expect_worker(), page.expect_request("**/live/page.js*"):
        page.reload(wait_until="commit")
    let_go()
    wait_for_python(page)
    assert len(page.workers) == 1


def test_later_starts_use_the_snapshot_and_find_nothing_of_the_readers(tiny):
    page = tiny.open("book/start")
    page.evaluate("name => caches.delete(name)", _CACHE)
    page = tiny.open(PAGE)
    secret = "only-the-reader-wrote-this"
    run(page, f"import math\nmath.pi = '{secret}'\nopen('mine', 'w').close()")
    draws = {run(page, _DRAW)}
    stored(page)
    for start_again in stop_a_loop, reload_slowly:
        start_again(page)
        draws.add(run(page, _DRAW))
        look = "import math, os\nprint(math.pi, os.listdir(), os.path.getsize(WORDS))"
        said = run(page, look.replace("WORDS", "'../data/words2.txt'"))
        assert said == "3.141592653589793 [] 117"
    expect(Cell(page, "explorer").live_explorer()).to_contain_text("cold to warm")
    assert cold_starts(tiny) == 1
    assert len({float(draw) for draw in draws}) == 3
    holds = f"""async ([name, text]) =>
        new TextDecoder("latin1").decode((await ({_STORED})(name))[1]).includes(text)"""
    assert page.evaluate(holds, [_CACHE, "stones_page.kernel"])
    assert not page.evaluate(holds, [_CACHE, secret])


@pytest.mark.parametrize(
    "change",
    [
        "bytes[bytes.length >> 1] ^= 1",
        pytest.param("bytes = bytes.slice(0, 1_000_001)", marks=pytest.mark.exhaustive),
        pytest.param(
            "address = address.replace(/v=.*/, 'v=earlier')",
            marks=pytest.mark.exhaustive,
        ),
    ],
    ids=["one bit wrong", "cut short", "of another build"],
)
def test_an_unsound_snapshot_is_replaced(tiny, visited, change):
    addresses = stored(visited)
    visited.evaluate(_CHANGE.replace("CHANGE", change), _CACHE)
    visited.reload()
    assert Cell(visited, "third").run() == "37"
    assert cold_starts(tiny) == 1
    assert stored(visited) == addresses
    visited.reload()
    wait_for_python(visited)
    assert cold_starts(tiny) == 1


@pytest.mark.parametrize(
    "storage",
    [
        pytest.param("delete window.caches", marks=pytest.mark.exhaustive),
        "caches.match = caches.open = () => new Promise(() => {})",
        pytest.param(
            """caches.match = async () => {};
        caches.open = async () => { throw new DOMException('full') }""",
            marks=pytest.mark.exhaustive,
        ),
    ],
    ids=["missing", "silent", "full"],
)
def test_stop_needs_no_storage_to_use_the_snapshot(tiny, storage):
    tiny.context.add_init_script(storage)
    tiny.context.add_init_script(_WAIT_LESS)
    page = tiny.open(PAGE)
    wait_for_python(page)
    stop_a_loop(page)
    assert Cell(page, "third").run() == "37"
    assert cold_starts(tiny) == 1


@pytest.mark.exhaustive
def test_two_books_keep_a_snapshot_each(tiny, visited, host, tiny_site):
    host.folders["/courses/book/inner/"] = tiny_site
    inner = tiny.open(f"inner/{PAGE}")
    wait_for_python(inner)
    cache = "stepping-stones:/courses/book/inner/:snapshot"
    (its_own,), (outer,) = stored(inner, cache), stored(inner)
    assert its_own == outer.replace("/book/", "/book/inner/")
    assert cold_starts(tiny) == 1
    inner.evaluate("name => caches.delete(name)", cache)
