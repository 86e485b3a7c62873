"""Read the files in a folder or a zip. Nothing is ever unpacked on to the disk."""

import io
import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from .systems import is_system_name

MOST_BYTES = 50_000_000
MOST_FILES = 1000
MOST_ZIPS = 3

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800  # A zip's flags for each file.
_LITTER = {
    "__MACOSX",
    "__pycache__",
    "Thumbs.db",
    "desktop.ini",
    "site-packages",
    "venv",
}
# The student pack holds the library, whose own answers are not the student's.
_LIBRARY = "library/steppingstones/"
_DAMAGE = (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error)


class Unreadable(ValueError):
    """Its text follows the name of a file, and says what is wrong with it."""


class Entry(NamedTuple):
    """A file, and the way to open it."""

    path: PurePosixPath
    open: Callable[[], IO[bytes]]

    def read(self, most: int) -> bytes:
        """Count the bytes as they come, since a zip can lie about their number."""
        try:
            with self.open() as file:
                data = file.read(most + 1)
        except Unreadable:
            raise
        except _DAMAGE:
            raise Unreadable("is damaged, or cannot be opened") from None
        if len(data) > most:
            raise Unreadable(f"takes the work over {MOST_BYTES // 10**6} MB")
        return data

    @property
    def is_zip(self) -> bool:
        """Whether it is named as a zip."""
        return self.path.suffix.lower() == ".zip"


def _is_litter(path: PurePosixPath) -> bool:
    return any(map(_is_hidden, path.parts)) or _LIBRARY in path.as_posix()


def _is_hidden(name: str) -> bool:
    if name in _LITTER or name.startswith("._"):
        return True
    # A student with one name may have "." for the other, and Moodle puts that first.
    return name.startswith(".") and not is_system_name(name)


def _refuse(reason: str) -> IO[bytes]:
    raise Unreadable(reason)


def in_folder(folder: Path, but: Path) -> Iterator[Entry]:
    """Every file under a folder, except those under another."""
    for place, folders, names in os.walk(folder):
        here = Path(place)
        links = [name for name in folders if (here / name).is_symlink()]
        folders[:] = sorted(f for f in folders if (here / f).resolve() != but.resolve())
        if here.parent == folder != here and all(map(_is_hidden, folders + names)):
            names = ["(nothing)"]  # So that an empty folder still gets its row.
        for name in sorted(names + links):
            file = here / name
            path = PurePosixPath(file.relative_to(folder).as_posix())
            opener: Callable[[], IO[bytes]] = partial(io.FileIO, file)
            if file.is_symlink() or not file.is_file():
                opener = partial(_refuse, "is a link or a device, and was not opened")
            if not _is_litter(path):
                yield Entry(path, opener)


def in_zip(source: Path | bytes) -> list[Entry]:
    """Every file in a zip."""
    try:
        archive = zipfile.ZipFile(
            io.BytesIO(source) if isinstance(source, bytes) else source
        )
    except _DAMAGE:
        raise Unreadable("is not a zip, or is cut short") from None
    found = []
    for info in archive.infolist():
        parts = _name(info).replace("\\", "/").split("/")
        path = PurePosixPath(*(part for part in parts if part.strip(".")))
        opener = partial(archive.open, info)
        if info.flag_bits & _ENCRYPTED:
            opener = partial(_refuse, "needs a password")
        # Python cannot unpack the other kinds a little at a time.
        elif info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            opener = partial(_refuse, "is compressed in an unusual way")
        if parts[-1] and path.parts and not _is_litter(path):
            found.append(Entry(path, opener))
    return found


def _name(info: zipfile.ZipInfo) -> str:
    """Many programs write names in UTF-8 without saying so."""
    if info.flag_bits & _UTF8_NAME:
        return info.filename
    try:
        return info.filename.encode("cp437").decode()
    except UnicodeError:
        return info.filename


def unpack(
    entries: list[Entry], suffixes: tuple[str, ...]
) -> Iterator[tuple[PurePosixPath, bytes | Unreadable | None]]:
    """One student's files, with those in zips. A file of another kind gives None."""
    waiting = [(entry, 0) for entry in entries]  # Each with its number of zips.
    room = MOST_BYTES
    for count, (entry, depth) in enumerate(waiting):
        if count == MOST_FILES:
            yield entry.path, Unreadable(f"and the rest come after {count:,} files")
            return
        try:
            if not entry.is_zip and entry.path.suffix.lower() not in suffixes:
                yield entry.path, None
                continue
            if entry.is_zip and depth == MOST_ZIPS:
                raise Unreadable(f"is inside {MOST_ZIPS} other zips")
            data = entry.read(room)
            room -= len(data)
            if not entry.is_zip:
                yield entry.path, data
                continue
            for inner in in_zip(data):
                waiting.append(
                    (inner._replace(path=entry.path / inner.path), depth + 1)
                )
        except Unreadable as reason:
            yield entry.path, reason
