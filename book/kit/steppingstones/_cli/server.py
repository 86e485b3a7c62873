"""A small web server for reading the book on this computer."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where they are often wrong.
    extensions_map = {
        ".css": "text/css",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # A rebuild shows at once.
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal quiet."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this option would let two servers share one port.
    allow_reuse_address = sys.platform != "win32"

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that leaves a page half fetched is no error."""
        error = sys.exception()
        if not isinstance(error, ConnectionError):
            print(f"A request failed: {error}", file=sys.stderr)


def listen(site: Path, port: int) -> ThreadingHTTPServer:
    """Open a port on the loopback address. Port 0 means any free one."""
    try:
        return _Server(("127.0.0.1", port), partial(_Handler, directory=str(site)))
    except OSError as error:
        raise ValueError(
            f"Cannot use port {port}: {error.strerror}. Choose another with --port."
        ) from None
