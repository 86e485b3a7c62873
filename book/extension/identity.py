"""Give a built site a version, which is a hash of its files.

Each page asks for files by that version, and the offline copy updates when it changes.
"""

import base64
import hashlib
import json
import re
from pathlib import Path

from sphinx.application import Sphinx

_SERVICE_WORKER = "offline.js"
_EXACT = ("live/book.zip", "live/pyodide/python_stdlib.zip")
# Files that no page asks for.
_NOT_KEPT = re.compile(
    r"_sources/.*\.ipynb|_static/(locales/.*|vendor/.*/js/.*|.*\.(map|ttf|html))"
    r"|objects\.inv|live/service\.js"
)
_ADDRESS = re.compile(
    r'(<(?:a|img|link|script)\b[^<>]*? (?:href|src)=")([^"?#:]+)'
    r'(?:\?(?:v|digest)=\w*)?"'
)
_ABOUT = re.compile(r'(?<=id="live-page">).*?(?=</script>)')


def _hash(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _stamped(page: Path, version: str, **facts: object) -> bytes:
    """Add the version to the address of each file, so that no stale copy is used."""

    def address(found: re.Match[str]) -> str:
        before, path = found.groups()
        is_ours = not path.startswith("/") and (page.parent / path).is_file()
        is_file = is_ours and not path.endswith(".html")
        return f'{before}{path}?v={version}"' if is_file else found[0]

    def about(found: re.Match[str]) -> str:
        known = json.loads(found[0]) | {"version": version, **facts}
        return json.dumps(known, sort_keys=True).replace("<", r"\u003c")

    html = page.read_bytes().decode()
    return _ABOUT.sub(about, _ADDRESS.sub(address, html)).encode()


def stamp(site: Path) -> None:
    """Write the version into each page, and list the files in the service worker."""
    names = sorted(
        name
        for file in site.rglob("*")
        if file.is_file()
        and (name := file.relative_to(site).as_posix()) != _SERVICE_WORKER
        and "/." not in f"/{name}"
    )
    files = {name: (site / name).read_bytes() for name in names}
    pages = [
        name
        for name in names
        if name.endswith(".html") and (name == "index.html" or _is_page(files[name]))
    ]
    # Pages that this build did not write again still bear the last one's stamp.
    files |= {name: _stamped(site / name, "", hashes={}, size=0) for name in pages}
    hashes = {name: _hash(content) for name, content in files.items()}
    version = hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:16]
    sizes = {name: len(files[name]) for name in names if not _NOT_KEPT.fullmatch(name)}
    facts = {"hashes": {n: hashes[n] for n in _EXACT}, "size": sum(sizes.values())}
    for name in pages:
        (site / name).write_bytes(_stamped(site / name, version, **facts))
    kept = [
        {"path": name, "size": size, "hash": None if name in pages else hashes[name]}
        for name, size in sizes.items()
    ]
    build = json.dumps({"version": version, "files": kept})
    script = f"self.build = {build};\n".encode() + files["live/service.js"]
    (site / _SERVICE_WORKER).write_bytes(script)


def _is_page(html: bytes) -> bool:
    return b'id="live-page"' in html


def _finish(app: Sphinx, failure: Exception | None) -> None:
    if not failure and app.builder.format == "html":
        stamp(Path(app.outdir))


def setup(app: Sphinx) -> None:
    """Connect to Sphinx."""
    app.connect("build-finished", _finish, priority=999)  # After all that write files.
