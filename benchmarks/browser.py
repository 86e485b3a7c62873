"""How fast the pages answer, and how much they download."""

import gzip
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, Route, sync_playwright

from steppingstones._cli.site import build
from steppingstones._support.files import root
from tests.browser import harness

from .gestures import Touched, gesture_rows, touch
from .measure import Row, amount, duration

ROUNDS = 3
LIVE = ".widget-host .explorer-picture"
# Goes straight to the first explorer, and notes when it is live.
WATCH = f"""addEventListener("DOMContentLoaded", () => {{
    document.querySelector(".tag_explorer")?.scrollIntoView({{ behavior: "instant" }});
}});
const live = document.getElementsByClassName("widget-host");
new MutationObserver(() => {{
    if (window.at || !live.length || !document.querySelector("{LIVE}")) return;
    window.at = performance.now();
}}).observe(document, {{ attributeFilter: ["class"], childList: true, subtree: true }});
window.Worker = class extends Worker {{
    constructor(...given) {{ super(...given); window.worker = this; }}
}};"""
# From a move of the handle until the frame that shows Python's answer is drawn.
_SLIDE = """async ({ noUiSlider: slider }) => {
    const { min, max } = slider.options.range, start = slider.get(), spent = [];
    const move = async (value) => {
        const done = new Promise((resolve) => worker.addEventListener("message",
            ({ data }) => data.type === "done" && resolve()));
        const began = performance.now();
        slider.set(value);
        await done;
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
        return (performance.now() - began) / 1000;
    };
    const spread = Array.from({ length: 21 }, (_, i) => min + ((max - min) * i) / 20);
    for (const value of new Set(spread.map(Math.round))) {
        if (value !== start) spent.push(await move(value));
    }
    await move(start);
    return spent;
}"""

# A search of a grid that runs for just over 2,000 lines.
_REPLAY = """import tracemalloc
from steppingstones import explorers
answer = ...  # Run puts back the exercise's check line, which reads this.
def walk(graph, start):
    distance, parent, waiting = {start: 0}, {start: None}, [start]
    while waiting:
        here = waiting.pop(0)
        for there in graph[here]:
            if there not in distance:
                distance[there] = distance[here] + 1
                parent[there] = here
                waiting.append(there)
    return distance
cells = [(x, y) for x in range(13) for y in range(12)]
maze = {a: [b for b in cells if abs(a[0]-b[0]) + abs(a[1]-b[1]) == 1] for a in cells}
"""
_WEIGH = """tracemalloc.start()
steps = explorers.watch(walk, maze, (0, 0)).steps
print(len(steps), tracemalloc.get_traced_memory()[1])
tracemalloc.stop()"""
# From a press of Run until the frame that shows the replay is drawn.
_OPEN = """async (cell) => {
    const began = performance.now(), frame = () => new Promise(requestAnimationFrame);
    cell.querySelector(".run").click();
    while (!cell.querySelector(".replay .explorer-picture svg")) await frame();
    await frame();
    return (performance.now() - began) / 1000;
}"""


@contextmanager
def cold() -> Iterator[Page]:
    """A tab in a browser that has only just started, with nothing cached."""
    with sync_playwright() as playwright:
        chromium = harness.find_chromium(playwright)
        if chromium is None:
            raise SystemExit(harness.NO_CHROMIUM)
        with harness.launch(playwright, chromium) as browser:
            page = browser.new_page()
            page.set_default_timeout(120_000)
            yield page


class _Bench:
    def __init__(self, host: harness.Host) -> None:
        self.host = host

    def _downloaded(self) -> int:
        files = (file.read_bytes() for file in set(self.host.served))
        return sum(min(len(data), len(gzip.compress(data, 6))) for data in files)

    def visit(self, path: str) -> tuple[int, int, dict[str, float], list[Touched]]:
        """Bytes without Python and with it, and the speed of each slider and board."""
        with cold() as page:
            held: list[Route] = []
            for pattern in "**/worker.js*", "**/widgets-*.js":
                page.route(pattern, lambda route: held.append(route))
            page.add_init_script(WATCH)
            self.host.served.clear()
            page.goto(self.host.address + path)
            for cell in page.locator(".cell:visible").all():
                cell.scroll_into_view_if_needed()
            page.wait_for_timeout(1000)
            before = self._downloaded()
            for route in held:
                route.continue_()
            explorers = page.locator(".tag_explorer").all()
            for explorer in explorers:
                explorer.scroll_into_view_if_needed()
                explorer.locator(LIVE).wait_for(state="attached")
            # A new explorer soon asks Python if it is up to date. Let that go by.
            page.wait_for_timeout(1000)
            updates = {}
            for slider in page.locator(".explorer .widget-slider").all():
                slider.scroll_into_view_if_needed()
                name = f"{Path(path).stem}, “{slider.locator('label').inner_text()}”"
                updates[name] = median(slider.locator(".noUi-target").evaluate(_SLIDE))
            touched = [
                each
                for explorer in explorers
                for board in explorer.locator(".board").all()
                for each in touch(str(explorer.get_attribute("id"))[5:], board)
            ]
            return before, self._downloaded(), updates, touched


def slowest_slider(host: harness.Host, path: str) -> tuple[float, str]:
    """The median update of a page's slowest slider, and that slider's name."""
    _, _, updates, _ = _Bench(host).visit(path)
    return max((spent, name) for name, spent in updates.items())


def _visit_rows(bench: _Bench, paths: list[str]) -> Iterator[Row]:
    before, after, updates, touched = zip(*map(bench.visit, paths), strict=True)
    spent, name = max((spent, name) for page in updates for name, spent in page.items())
    work = f"Median update of the slowest slider ({name})"
    yield Row(work, duration(spent), "", "", "", "at most 50 ms", spent <= 0.05)
    yield from gesture_rows([each for page in touched for each in page])
    for when, size, limit in ("before", max(before), 1.5e6), ("with", max(after), 10e6):
        work = f"The heaviest page, gzipped, {when} Python"
        yield Row(
            work, amount(size), "", "", "", f"at most {amount(limit)}", size <= limit
        )


def _replay_rows(bench: _Bench, path: str) -> Iterator[Row]:
    opens = []
    for _ in range(ROUNDS):
        with cold() as page:
            page.add_init_script(WATCH)
            page.goto(bench.host.address + path)
            page.locator(LIVE).first.wait_for()
            cell = page.locator(".tag_starter").first
            cell.scroll_into_view_if_needed()
            editor = cell.locator(".cm-content")
            editor.fill(f"{_REPLAY}display(explorers.watch(walk, maze, (0, 0)))")
            opens.append(cell.evaluate(_OPEN))
            step = median(cell.locator(".noUi-target").evaluate(_SLIDE))
            editor.fill(_REPLAY + _WEIGH)
            editor.press("Shift+Enter")
            steps, size = map(int, cell.locator(".stream").inner_text().split())
    work = f"a replay of {steps:,} steps"
    for what, figure, limit, shown in (
        (f"Opening {work}", median(opens), 1, duration),
        (f"One step of {work}", step, 0.05, duration),
        (f"Memory for {work}", size, 100e6, amount),
    ):
        target = f"at most {shown(limit)}"
        yield Row(what, shown(figure), "", "", "", target, figure <= limit)


@contextmanager
def hosted_book() -> Iterator[tuple[harness.Host, list[str]]]:
    """Serve a fresh build, or the site that STEPPINGSTONES_TEST_SITE names.

    Gives the host, and the paths of the welcome page and the chapters.
    """
    chapters = sorted(file.stem for file in root().glob("chapters/*.ipynb"))
    paths = ["/book/book/welcome.html", *(f"/book/chapters/{c}.html" for c in chapters)]
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(os.environ.get("STEPPINGSTONES_TEST_SITE") or Path(scratch, "site"))
        if not site.exists() and build(site):
            raise SystemExit(1)
        with harness.hosting({"/book/": site}) as host:
            yield host, paths


def live_pages() -> Iterator[Row]:
    """Visit every page, and then replay a long search."""
    with hosted_book() as (host, paths):
        yield from _visit_rows(_Bench(host), paths)
        yield from _replay_rows(_Bench(host), paths[-1])
