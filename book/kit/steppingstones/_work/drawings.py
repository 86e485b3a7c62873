"""Give each explorer a place for its state, which outlives the widget.

An explorer's state is called its drawing. All of a cell's drawings make one text, which
is kept under the cell's id. A few more texts are kept under that id and an ending.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any
from weakref import WeakSet
from zlib import crc32

from . import jupyter
from .homes import FILE_NAME, RECORD, Home, Memory, WorkFile

# The endings. page/synced.js and page/work.js have them too.
PAST = ":past"
"""For the drawings that have been set aside, and can be brought back."""
VIEW, UPLOAD = ":view", ":upload"
"""For what outlives a restart of the page's Python, but is not saved as work."""

memory = Memory()
"""The home wherever there is no file: in the page, in a build and in the marker."""

_slots: WeakSet["Slot"] = WeakSet()
_runs: list[tuple[str, object]] = []  # The running cell, and which run of it this is.
_calls: Counter[tuple[object, str]] = Counter()


@contextmanager
def within(cell: str) -> Iterator[None]:
    """Have the explorers that are made meanwhile belong to a cell."""
    _runs.append((cell, object()))
    try:
        yield
    finally:
        _runs.pop()


@contextmanager
def running(cell: str, text: str | None) -> Iterator[None]:
    """Say which cell of the page is running, and what was drawn in it."""
    memory.texts[cell] = text
    with within(cell):
        yield


def replace(name: str, text: str | None) -> None:
    """Take a text that the page has changed, and bring its widgets up to date."""
    memory.texts[name] = text
    _tell_slots(name)


def cell_of(name: str) -> str:
    """The cell to which a text belongs."""
    return re.sub(f"({PAST}|{VIEW}|{UPLOAD})+$", "", name)


def hand_in_advice(what: str, instead: str) -> str:
    """A line for a verdict in Jupyter, where a saved notebook holds no drawing."""
    if not jupyter.is_attended():
        return ""
    advice = f"\nA saved notebook does not hold {what}. If you are handing this in, "
    if isinstance(jupyter.home(), WorkFile):
        advice += f"send {FILE_NAME} from the same folder too. Or else "
    return f"{advice}{instead}"


def _tell_slots(name: str) -> None:
    for slot in list(_slots):
        if slot.name == name:
            slot.follow()


def _this_run() -> tuple[str | None, object]:
    if _runs:
        return _runs[-1]
    return jupyter.running_cell(), jupyter.request().get("msg_id")


class Slot:
    """The place of one call's drawing. Outside a notebook, it keeps nothing.

    A call is known by its cell, by what it `asked` for, and by how many calls before
    it in that cell asked for the same. `follow` is called when the drawing may have
    been changed from elsewhere. With `whole_book`, all calls that ask for the same
    share one place.
    """

    def __init__(
        self,
        asked: str,
        follow: Callable[[], object],
        *,
        ending: str = "",
        whole_book: bool = False,
    ) -> None:
        cell, run = _this_run()
        _calls[run, asked] += 1
        self._key = f"{crc32(asked.encode()):08x}-{_calls[run, asked]}"
        self.name = f"{cell}{ending}"
        if whole_book:
            self.name, self._key = RECORD, asked
        self.follow = follow
        self._home: Home = memory
        if cell is None or (ending and jupyter.request()):
            self._home = Memory()
        elif jupyter.is_attended():
            self._home = jupyter.home()
        if isinstance(self._home, WorkFile):
            self._home.try_out()
        self.held = self._home.held
        _slots.add(self)

    @property
    def trouble(self) -> str:
        """Why what is written here is not being saved, if it is not."""
        return self._home.trouble

    def past(self) -> "Slot":
        """The place of the drawings that this one has replaced."""
        beside = copy(self)
        beside.name += PAST
        _slots.add(beside)
        return beside

    def _all(self) -> dict[str, Any]:
        text = self._home.read(self.name) or "{}"
        try:
            found = json.loads(text)
        except (ValueError, RecursionError):
            found = None
        return found if isinstance(found, dict) else {self._key: {"damaged": text}}

    def read(self) -> Any:
        """What was last written, or None. It may come from a file, so check it."""
        return self._all().get(self._key)

    def write(self, drawing: object) -> None:
        """Keep some plain data, or with None, forget it."""
        with self.held():
            before = self._all()
            if drawing == before.get(self._key) and not self.trouble:
                return
            kept = before | {self._key: drawing}
            kept = {key: value for key, value in kept.items() if value is not None}
            text = json.dumps(kept, sort_keys=True, default=float) if kept else None
            self._home.write(self.name, text)

    def share(self) -> None:
        """Bring up to date the other widgets that show this text."""
        _tell_slots(self.name)
