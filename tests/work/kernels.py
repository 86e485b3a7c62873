"""Stand-ins for Jupyter's kernels, which share nothing but their folder."""

import json
import os
from contextlib import contextmanager
from itertools import count
from unittest.mock import patch
from weakref import WeakSet

from steppingstones._work import drawings, jupyter
from steppingstones._work.homes import FILE_NAME

CHAPTER = "12-spanning-trees"
_messages = count()


class Kernel:
    def __init__(self, folder, name=CHAPTER, metadata=None, allow_stdin=True):
        notebook = folder / f"{name}.ipynb"
        notebook.write_text(json.dumps({"metadata": metadata or {}}))
        self._slots, self._allow_stdin = WeakSet(), allow_stdin
        with patch.dict(os.environ, JPY_SESSION_NAME=str(notebook)):
            self.home = jupyter.home.__wrapped__()

    @contextmanager
    def running(self, cell=None):
        """Handle a request to run a cell, or with none, a message to a widget."""
        request = {"msg_id": next(_messages), "metadata": {"cellId": cell}}
        request["content"] = {"allow_stdin": self._allow_stdin} if cell else {}
        with (
            patch.object(jupyter, "request", lambda: request),
            patch.object(jupyter, "home", lambda: self.home),
            patch.object(drawings, "_slots", self._slots),
        ):
            yield

    def run(self, cell, make):
        with self.running(cell):
            return make()


def saved_in(folder):
    return json.loads((folder / FILE_NAME).read_bytes())
