"""The `build` and `serve` commands."""

import contextlib
from pathlib import Path

from .._saving import check_target
from .publishing import publish
from .server import listen
from .workshop import Workshop


def build(out: Path | None, course_file: Path | None = None) -> int:
    """Build the site, and put it in `out` or else in ``_build/html``."""
    workshop = Workshop(course_file)
    out = _target(out, workshop)
    if out is not None:
        check_target(out)
    if not workshop.build():
        return 1
    if out is not None:
        publish(workshop.site, out)
    print(f"The site is in {out or workshop.site}")
    return 0


def serve(port: int, course_file: Path | None = None) -> int:
    """Build the site if it is out of date, and serve it to this computer alone."""
    workshop = Workshop(course_file)
    with listen(workshop.site, port) as server:
        if not workshop.is_fresh() and not workshop.build():
            return 1
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"The book is at {address} (Ctrl-C stops the server)", flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0


def _target(out: Path | None, workshop: Workshop) -> Path | None:
    """Where to copy the site to. None if it is built where it is wanted."""
    if out is None and workshop.in_place:
        return None
    target = out or Path("_build", "html")
    if target.resolve() == workshop.site:
        return None
    if target.resolve() != Workshop().site:
        return target
    # The target is the checkout's own site, which holds every solution. A course
    # must not be mixed with it.
    if out is None:
        return Path("_build", "course")
    raise ValueError(f"{out} is kept for the whole book. Give --out another folder.")
