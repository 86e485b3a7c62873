"""Serve a built site as a plain static host would, and start Chromium."""

import os
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Playwright

NO_CHROMIUM = (
    "the browser tests need Chromium: run `playwright install chromium` in the "
    "virtual environment, or set CHROMIUM to the path of Chromium or Chrome"
)
CLASSROOM = "classroom.test"  # This computer, by a name that browsers do not trust.
ONLY_HERE = (
    f"--host-resolver-rules=MAP {CLASSROOM} 127.0.0.1, "
    "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
)
_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


def find_chromium(playwright: Playwright, *preferred: str) -> str | None:
    """Return the path of a Chromium, if this machine has one."""
    usual = playwright.chromium.executable_path, *_NAMES
    choices = os.environ.get("CHROMIUM"), *preferred, *usual
    return next(filter(None, (shutil.which(name) for name in choices if name)), None)


def launch(playwright: Playwright, chromium: str, **options: Any) -> Browser:
    """Start a browser for which no host but this computer exists."""
    args = [ONLY_HERE, "--process-per-site"]  # warm.py says why
    return playwright.chromium.launch(executable_path=chromium, args=args, **options)


class Host(ThreadingHTTPServer):
    """Serves folders under sub-paths, with no special headers."""

    request_queue_size = 64

    def __init__(self, folders: dict[str, Path]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folders = folders
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.served: list[Path] = []
        # A request whose path has this in it is cut off, or kept waiting. Unlike a
        # route in Playwright, these reach a service worker.
        self.refused: str | None = None
        self.held: str | None = None

    def handle_error(self, request: object, client_address: object) -> None:
        """Pages are often closed while they load."""


class _Handler(SimpleHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        while self.server.held and self.server.held in self.path:
            time.sleep(0.02)
        if self.server.refused is None or self.server.refused not in self.path:
            super().do_GET()

    def translate_path(self, path: str) -> str:
        for prefix, folder in sorted(self.server.folders.items(), reverse=True):
            if path.startswith(prefix):
                self.directory = str(folder)
                file = super().translate_path(path.removeprefix(prefix[:-1]))
                self.server.served.append(Path(file))
                return file
        return ""

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def hosting(folders: dict[str, Path]) -> Iterator[Host]:
    """Serve each folder under its sub-path, such as "/courses/book/"."""
    with Host(folders) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield host
        host.shutdown()
