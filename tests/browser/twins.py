"""Work an explorer in a browser, beside its twin on CPython, and compare the two."""

import ast
import contextlib
import gzip
import io
import linecache
import random
from datetime import UTC, datetime

import ipywidgets as widgets
from traitlets.utils.bunch import Bunch

from steppingstones._explorers.board import Gesture, Touchable
from steppingstones._explorers.upload import Upload
from steppingstones.wordlist import load_words
from tests.browser.reader import PATIENCE_MS
from tests.contents import code_cells, tags
from tests.tiny_book import ROOT

# Without what a board adds to the parts that can be touched.
_BARE = """box => {
    for (const part of box.querySelectorAll("[data-touch]")) {
        ["role", "tabindex", "aria-label"].forEach(a => part.removeAttribute(a));
        part.closest("svg")?.setAttribute("role", "img");
    }
    return box;
}"""
_PARSE = f"""markup =>
    ({_BARE})(Object.assign(document.createElement("div"), {{innerHTML: markup}}))"""
# Markup as text that does not depend on the order in which attributes were set.
PARSED = f"""markup => {{
    const box = ({_PARSE})(markup);
    for (const part of box.querySelectorAll("*")) {{
        for (const name of part.getAttributeNames().sort()) {{
            const attribute = part.removeAttributeNode(part.getAttributeNode(name));
            part.setAttributeNode(attribute);
        }}
    }}
    return box.innerHTML;
}}"""
_PARTS = [f".explorer-{part} > .widget-html-content" for part in ("status", "picture")]
# Pictures are large, so one is parsed only when its sentence is the right one.
_COMES_TO_SHOW = f"""(explorer, [parts, views, patience]) => new Promise(done => {{
    const shows = (markup, index) => {{
        const shown = explorer.querySelector(parts[index]);
        if (!shown) return false;
        const box = document.createElement("div");
        box.append(...shown.cloneNode(true).childNodes);
        box.normalize();
        return ({_BARE})(box).isEqualNode(({_PARSE})(markup));
    }};
    const end = agreed => {{
        watcher.disconnect();
        clearTimeout(timer);
        done(agreed);
    }};
    const look = () => {{ if (views.some(view => view.every(shows))) end(true); }};
    const timer = setTimeout(end, patience, false);
    const watcher = new MutationObserver(look);
    watcher.observe(explorer,
        {{subtree: true, childList: true, attributes: true, characterData: true}});
    look();
}})"""


def down_to_last_explorer(page):
    cells = code_cells(page)
    while cells and "explorer" not in tags(cells[-1]):
        cells.pop()
    return cells


def explorers_on_cpython(page):
    """Run a notebook from the top, and return its explorers by the name of the cell."""
    found, names = {}, {"display": lambda *_: None, "__name__": "__main__"}
    with (
        contextlib.chdir((ROOT / page).parent),
        contextlib.redirect_stdout(io.StringIO()),
    ):
        for cell in down_to_last_explorer(page):
            tree = ast.parse(cell.source)
            linecache.cache[cell.id] = 0, None, cell.source.splitlines(True), cell.id
            last = tree.body.pop() if "explorer" in tags(cell) else None
            exec(compile(tree, cell.id, "exec"), names)
            if last:
                found[cell.id] = eval(ast.unparse(last), names)
    return found


class Twins:
    def __init__(self, live, twin):
        self.live, self.twin, self.page = live, twin, live.page
        self.box = live.element_handle()

    def view(self):
        return [self.twin.status.value, self.twin.picture.value]

    def agree(self, views=None):
        """Wait until the browser shows what CPython drew."""
        views = views or [self.view()]
        if self.box.evaluate(_COMES_TO_SHOW, [_PARTS, views, PATIENCE_MS]):
            return
        for part, markup in zip(_PARTS, views[0], strict=True):
            shown = self.page.evaluate(PARSED, self.live.locator(part).inner_html())
            drawn = self.page.evaluate(PARSED, markup)
            assert shown.split("><") == drawn.split("><"), self.twin.title
        raise AssertionError(f"{self.twin.title} does not show what CPython drew")

    def work_every_control(self):
        """Use each control from the keyboard. Each has to change the picture."""
        self.agree()
        if isinstance(self.twin, Touchable):
            self.touch()
        for index, (name, control) in enumerate(self.twin.controls.items()):
            element = self.live.locator(".explorer-controls > *").nth(index)
            pictures = self.pictures = {self.twin.picture.value}
            for _ in _MOVES[type(control)](self, element, control):
                self.agree()
                pictures.add(self.twin.picture.value)
            assert len(pictures) > 1, f"{self.twin.title}: {name} changes nothing"

    def touch(self):
        """Press parts of the picture, until two presses have changed something."""
        changes = 0
        for turn in range(12):
            parts = self.live.locator("[data-touch]")
            before = self.view()
            if parts.count():
                self.press_part(parts.nth((turn + 1) % parts.count()))
            else:
                self.live.locator("[data-entry]").fill(str(turn))
                self.live.locator("[data-entry]").press("Enter")
                self.twin._touch(Gesture("type", str(turn)))
            self.agree()
            if (changes := changes + (self.view() != before)) == 2:
                return
        raise AssertionError(f"{self.twin.title}: a press changes nothing")

    def press_part(self, part):
        name, x, y = (part.get_attribute(f"data-{k}") for k in ("touch", "x", "y"))
        part.press("Enter")
        self.twin._touch(Gesture("press", name, float(x or 0), float(y or 0)))

    def slide(self, element, control):
        listed = isinstance(control, widgets.SelectionSlider)
        field = "index" if listed else "value"
        low, high = (
            (0, len(control.options) - 1) if listed else (control.min, control.max)
        )
        start = getattr(control, field)
        step = getattr(control, "step", 1)
        key, move = ("ArrowRight", step) if start < high else ("ArrowLeft", -step)
        element.locator(".noUi-handle").press(key)
        setattr(control, field, start + move)
        yield
        anywhere = random.Random(control.description).randrange(low, high + 1, step)
        for position in (anywhere, low, start):
            setattr(control, field, position)
            readout = element.locator(".widget-readout")
            readout.fill(str(control.label if listed else control.value))
            readout.press("Enter")
            yield

    def enter_number(self, element, control):
        for number in control.value + 1, control.value:
            element.locator("input").fill(str(number))
            element.locator("input").press("Enter")
            control.value = number
            yield

    def tick(self, element, control):
        for _ in range(2):
            element.locator("input").press("Space")
            control.value = not control.value
            yield

    def choose(self, element, control):
        start = control.index
        for index in ((start + 1) % len(control.options), start):
            element.locator("select").select_option(index=index)
            control.index = index
            yield

    def write(self, element, control):
        start = control.value
        others = (
            load_words(length=len(word))[99] for word in start.split() or ["stone"]
        )
        for typed in (" ".join(others), "<img src=x onerror=alert(1)>", start):
            element.locator("input").fill(typed)
            element.locator("input").press("Enter")
            control.value = typed
            yield
            assert self.live.locator("img").count() == 0

    def press(self, element, control):
        # Where a move is not allowed, make another one first.
        controls = list(self.twin.controls.values())
        others = [c for c in controls if isinstance(c, widgets.Button)]
        for other in [None, *others]:
            for button in filter(None, (other, control)):
                before = self.twin.picture.value
                buttons = self.live.locator(".explorer-controls > *")
                buttons.nth(controls.index(button)).press("Enter")
                button.click()
                yield
            if self.twin.picture.value != before:
                return
        raise AssertionError(f"{control.description} changes nothing")

    def play(self, element, control):
        play, rewind = (
            element.locator("button").nth(0),
            element.locator("button").nth(1),
        )
        rewind.press("Enter")
        control.value = control.min
        yield
        later = []
        for value in range(control.min + 1, min(control.min + 30, control.max) + 1):
            control.value = value
            later.append(self.view())
        play.press("Enter")
        self.agree(later[1:])
        self.pictures |= {picture for _, picture in later}
        rewind.press("Enter")
        control.value = control.min
        yield
        index = [c.description for c in self.twin.controls.values()].index("Step")
        steps = self.live.locator(".explorer-controls > *").nth(index)
        steps.locator(".noUi-handle").press("ArrowRight")
        control.value += control.step
        yield

    def upload(self, element, control):
        boxes = [c for c in self.twin.controls.values() if isinstance(c, widgets.Text)]
        words = [*(box.value for box in boxes), "élève", "école"]
        content = gzip.compress("\r\n".join(words).encode("utf-16"))
        name = "<b>mots.txt.gz"
        with self.page.expect_file_chooser() as chooser:
            element.press("Enter")
        chooser.value.set_files({"name": name, "mimeType": "", "buffer": content})
        file = {"name": name, "type": "", "size": len(content)}
        file |= {"content": memoryview(content), "last_modified": datetime.now(UTC)}
        control.value = [Bunch(file)]
        yield


_MOVES = {
    widgets.IntSlider: Twins.slide,
    widgets.SelectionSlider: Twins.slide,
    widgets.BoundedFloatText: Twins.enter_number,
    widgets.Checkbox: Twins.tick,
    widgets.Dropdown: Twins.choose,
    widgets.Text: Twins.write,
    widgets.Button: Twins.press,
    widgets.Play: Twins.play,
    Upload: Twins.upload,
}
