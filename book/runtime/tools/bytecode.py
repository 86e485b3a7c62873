"""Add bytecode to the book's library, so that no reader waits for the compiler.

The source stays, since listings and replays show it.
"""

import importlib.util
import py_compile
import zipfile
from pathlib import Path

# A reader needs one judge at a time, and compiling that takes less than fetching all.
_LEFT_AS_SOURCE = ("/_exercises/judges/", "/_exercises/shared/")


def _main() -> None:
    with zipfile.ZipFile("/book.zip", "a") as archive:
        for name in archive.namelist():
            if name.endswith(".py") and not any(p in name for p in _LEFT_AS_SOURCE):
                py_compile.compile(
                    archive.extract(name, "/book"),
                    "/bytecode",
                    doraise=True,
                    invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
                )
                entry = zipfile.ZipInfo(importlib.util.cache_from_source(name))
                content = Path("/bytecode").read_bytes()
                archive.writestr(entry, content, zipfile.ZIP_DEFLATED, 9)


_main()
