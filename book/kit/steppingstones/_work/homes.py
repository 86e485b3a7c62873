"""The two places that hold drawings: the page, and a file beside the notebooks.

A home maps a name, which is usually a cell's id, to one text.
"""

import json
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from datetime import datetime
from pathlib import Path
from typing import Any

from .._saving import whole_file

FILE_NAME = "stepping-stones-work.json"
RECORD = ":book"
"""The name of the one text that belongs to no cell: the record of the drills."""

_FORMAT, _VERSION = "stepping-stones-work", 1
_RECORD_PLACE = "book/practice", "record"
_LOCK_SECONDS = 3


class Memory:
    """The page fills this, and listens to it. Elsewhere it lasts as long as Python."""

    def __init__(self, trouble: str = "") -> None:
        self.trouble = trouble  # Why the reader's work is not being saved.
        self.texts: dict[str, str | None] = {}
        self.listeners: list[Callable[[str, str | None], object]] = []

    def held(self) -> AbstractContextManager[None]:
        """Keep other writers out. There are none."""
        return nullcontext()

    def read(self, name: str) -> str | None:
        """The text under a name, if there is one."""
        return self.texts.get(name)

    def write(self, name: str, text: str | None) -> None:
        """Keep a text, or with None forget it."""
        self.texts[name] = text
        for listener in self.listeners:
            listener(name, text)


class WorkFile:
    """One page of a file in the export's format, which several kernels may share."""

    def __init__(self, folder: Path, page: str) -> None:
        from filelock import FileLock  # The page has no such package.

        self.trouble = ""
        self._path, self._page = folder / FILE_NAME, page
        self._lock = FileLock(folder / f".{FILE_NAME}.lock", timeout=_LOCK_SECONDS)
        # What could not be written: the text that the file had then, and the new one.
        self._unsaved: dict[str, tuple[str | None, str | None]] = {}

    def try_out(self) -> None:
        """Find out whether the file could be written, before there is work to lose."""
        with self._noting_trouble():
            self._load()
            tempfile.TemporaryFile(dir=self._path.parent).close()
            if not self._unsaved:
                self.trouble = ""

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep other kernels out. If the lock fails here, it fails in `write` too."""
        with ExitStack() as stack:
            with self._noting_trouble():
                stack.enter_context(self._lock)
            yield

    def read(self, name: str) -> str | None:
        """The text under a name, if there is one."""
        stored = self._stored(name)
        replaced, text = self._unsaved.get(name, (stored, stored))
        return text if replaced == stored else stored

    def write(self, name: str, text: str | None) -> None:
        """Keep a text, or with None forget it. Earlier failures are tried again."""
        self._unsaved[name] = self._stored(name), text
        with self._noting_trouble(), self._lock:
            work = self._load()
            for each, (replaced, new) in self._unsaved.items():
                if self._text_in(work, each) == replaced:
                    self._put(work, each, new)
            work["date"] = datetime.now().astimezone().isoformat(timespec="seconds")
            with whole_file(self._path, overwrite=True) as file:
                print(json.dumps(work, indent=2), file=file)
            self._unsaved, self.trouble = {}, ""

    @contextmanager
    def _noting_trouble(self) -> Iterator[None]:
        try:
            yield
        except TimeoutError:
            self._complain(f"another program is holding {FILE_NAME}.")
        except OSError as error:
            self._complain(f"{self._path} cannot be written: {error.strerror}.")
        except ValueError as error:
            self._complain(str(error))

    def _complain(self, reason: str) -> None:
        self.trouble = f"Your work here is not being saved: {reason}"

    def _stored(self, name: str) -> str | None:
        with self._noting_trouble():
            return self._text_in(self._load(), name)
        return None

    def _place(self, name: str) -> tuple[str, str]:
        return _RECORD_PLACE if name == RECORD else (self._page, name)

    def _text_in(self, work: dict[str, Any], name: str) -> str | None:
        page, cell = self._place(name)
        edits: dict[str, str] = work["pages"].get(page, {"edits": {}})["edits"]
        return edits.get(f"{cell}:drawing")

    def _put(self, work: dict[str, Any], name: str, text: str | None) -> None:
        page, cell = self._place(name)
        saved = work["pages"].setdefault(page, {"edits": {}, "solved": []})
        if text is None:
            saved["edits"].pop(f"{cell}:drawing", None)
        else:
            saved["edits"][f"{cell}:drawing"] = text
        # The file may have begun as an export, whose badge was for the old drawing.
        saved["solved"] = [each for each in saved["solved"] if each != cell]

    def _load(self) -> dict[str, Any]:
        """The whole file. One that cannot be understood is never written over."""
        try:
            work: dict[str, Any] = json.loads(self._path.read_bytes())
        except FileNotFoundError:
            return {"format": _FORMAT, "version": _VERSION, "pages": {}}
        except (ValueError, RecursionError):
            work = {}
        if not _is_work(work):
            raise ValueError(
                f"{self._path} is damaged, or comes from a newer edition of the book. "
                "Give it another name, and a new one will be started."
            )
        return work


def _is_work(work: Any) -> bool:
    match work:
        case {"format": format_name, "version": version, "pages": dict(pages)}:
            is_ours = format_name == _FORMAT and version == _VERSION
            return is_ours and all(map(_is_page, pages.values()))
    return False


def _is_page(page: Any) -> bool:
    match page:
        case {"edits": dict(edits), "solved": list()}:
            return all(isinstance(text, str) for text in edits.values())
    return False


Home = Memory | WorkFile
