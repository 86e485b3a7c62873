"""What a build is made from, whether that has changed, and where builds are cached."""

import hashlib
import io
import os
import zipfile
from collections.abc import Iterator
from pathlib import Path

from platformdirs import user_cache_dir

from .._support import files

_NOT_SOURCES = ("__pycache__", "node_modules", "_build", "_content")
# Only the command uses these, and it cannot work without the whole book.
_NOT_FOR_READERS = (
    "__main__.py",
    "_cli",
    "_building",
    "_editions",
    "_papers",
    "_marking",
)
COURSE_FILES = "course"
"""The folder, in an edition's ``data``, of the files that go beside its notebooks."""

PACKAGE = sorted(
    {Path(each).resolve().parent.parent for each in (__file__, files.__file__)}
)
"""The package's folders: two in a checkout, and one once it is installed."""


def source_files(path: Path) -> Iterator[Path]:
    """Yield the files at or under a path, in order, but no hidden or built ones."""
    if path.is_file():
        yield path
    elif path.is_dir():
        for child in sorted(path.iterdir()):
            if not child.name.startswith(".") and child.name not in _NOT_SOURCES:
                yield from source_files(child)


def course_files(data: Path) -> dict[str, bytes]:
    """The files that an edition has beside its notebooks. The book itself has none."""
    return {file.name: file.read_bytes() for file in source_files(data / COURSE_FILES)}


def readers_package(
    data: Path, beside: dict[str, bytes] | None = None
) -> dict[str, bytes]:
    """The package as the page, the pack and the downloads carry it, with its data.

    `beside` holds the files that a notebook can open by name. By default, they are
    the course's files in `data`.
    """
    # With no __init__.py, Python would merge this copy with any other on its path.
    found = {"__init__.py": b""}
    for folder in PACKAGE:
        for file in source_files(folder):
            name = file.relative_to(folder)
            if name.parts[0] not in _NOT_FOR_READERS:
                found[name.as_posix()] = file.read_bytes()
    for file in source_files(data):
        if file.suffix in (".txt", ".md") and file.parent == data:
            found[f"_content/data/{file.name}"] = file.read_bytes()
    for each, content in (course_files(data) if beside is None else beside).items():
        found[f"_content/chapters/{each}"] = content
    return {f"steppingstones/{name}": content for name, content in found.items()}


def zipped(contents: dict[str, bytes]) -> bytes:
    """Zip some files with no dates, so that the same files give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in sorted(contents):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, contents[name], zipfile.ZIP_DEFLATED)
    return data.getvalue()


def fingerprint(*paths: Path) -> str:
    """Return a short text that changes when a file is added, edited or removed."""
    digest = hashlib.sha256()
    for path in paths:
        for file in source_files(path):
            digest.update(file.relative_to(path.parent).as_posix().encode())
            digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:16]


def cache_folder() -> Path:
    """Return the folder for what is slow to fetch or make, and safe to delete."""
    chosen = os.environ.get("STEPPINGSTONES_CACHE")
    return Path(chosen or user_cache_dir("steppingstones", appauthor=False)).resolve()
