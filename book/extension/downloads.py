"""Write the site's ``downloads`` folder, and point the download buttons at it."""

import shutil
from pathlib import Path, PurePosixPath
from typing import Any

from sphinx.application import Sphinx

from .student_pack import Book


def _rewire_button(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], _doctree: object
) -> None:
    """Replace the theme's download, which has the solutions and lacks the library."""
    if context.get("page_source_suffix") != ".ipynb":
        return
    url = context["pathto"](f"downloads/{PurePosixPath(page).name}.ipynb", 1)
    for group in context["header_buttons"]:
        for button in group.get("buttons", []):
            if button["label"] == "download-source-button":
                button.update(url=url, tooltip="Download a notebook that runs")


def _write(app: Sphinx, failure: Exception | None) -> None:
    if failure or app.builder.format != "html":
        return
    folder = Path(app.outdir) / "downloads"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    book = Book(Path(app.srcdir))
    (folder / "student-pack.zip").write_bytes(book.pack())
    for page in app.env.found_docs:
        path = Path(app.env.doc2path(page))
        if path.suffix == ".ipynb":
            (folder / path.name).write_bytes(book.download(path))


def setup(app: Sphinx) -> None:
    """Connect to Sphinx."""
    # The theme makes its buttons at priority 501.
    app.connect("html-page-context", _rewire_button, priority=600)
    app.connect("build-finished", _write)
