"""On an iPhone or an iPad, Python starts without WebAssembly's GC instructions.

Chromium stands in for the device. This shows that Pyodide takes its other path, and
not that iOS is content with it.
"""

import pytest

from tests.browser.reader import Cell, hold_python
from tests.tiny_book import PAGE

_SPY = """
self.exported = [];
const note = (module) => exported.push(...WebAssembly.Module.exports(module));
const { Instance, instantiate } = WebAssembly;
WebAssembly.Instance = function (module, imports) {
    note(module);
    return new Instance(module, imports);
};
WebAssembly.instantiate = (module, imports) => {
    if (module instanceof WebAssembly.Module) note(module);
    return instantiate(module, imports);
};
"""
_DEVICE = """for (const [name, value] of Object.entries(%r))
    Object.defineProperty(navigator, name, {value});"""
_OVERHEAR = "Worker.prototype.postMessage = ({isIOS}) => window.told = [isIOS]"


@pytest.mark.parametrize(
    ("device", "is_ios"),
    [
        ({"userAgent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3)"}, True),
        ({"platform": "MacIntel", "maxTouchPoints": 5}, True),
        ({"platform": "MacIntel", "maxTouchPoints": 0}, False),
    ],
    ids=["iPhone", "iPad", "Mac"],
)
def test_the_worker_is_told_of_ios(tiny, device, is_ios):
    hold_python(tiny.context)
    tiny.context.add_init_script(_DEVICE % device + _OVERHEAR)
    assert tiny.open(PAGE).wait_for_function("window.told").json_value() == [is_ios]


@pytest.mark.parametrize(
    ("touch_points", "uses_gc"),
    [(5, False), pytest.param(0, True, marks=pytest.mark.exhaustive)],
    ids=["iPad", "Mac"],
)
def test_only_ios_does_without(reader_of, tiny_site, touch_points, uses_gc):
    device = {"platform": "MacIntel", "maxTouchPoints": touch_points}
    [worker] = tiny_site.glob("live/*/worker.js")
    script = f"(() => {{ {_SPY} }})();\n{worker.read_text('utf-8')}"
    reader = reader_of(tiny_site, f"/touch-{touch_points}/")  # With its own snapshot.
    reader.context.add_init_script(_DEVICE % device)
    reader.context.route(
        "**/worker.js",
        lambda route: route.fulfill(body=script, content_type="text/javascript"),
    )
    page = reader.open(PAGE)
    assert Cell(page, "third").run() == "37"
    names = page.workers[0].evaluate("exported.map(({name}) => name)")
    assert ("trampoline_call" in names) == ("JsvError_Check" in names) == uses_gc
    if not uses_gc:
        page.reload()  # From the snapshot, this time.
        assert Cell(page, "third").run() == "37"
