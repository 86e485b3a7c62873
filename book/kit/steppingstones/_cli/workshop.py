"""The folder in which a site is built: a checkout itself, or a copy in the cache."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from .._building.sources import PACKAGE, cache_folder, fingerprint, source_files, zipped
from .._editions import edition
from .._editions.course import read
from .._support.files import root

_BOOK = ("_config.yml", "_toc.yml", "book", "chapters", "data")
_PAGES = r"chapters/.*\.ipynb|book/[^/]*\.(md|ipynb)"
_NOT_COPIED = ("book/kit/", "book/example-course/")


class Workshop:
    """Builds the whole book, or a course. An installed package is never changed."""

    def __init__(self, course_file: Path | None = None) -> None:
        self._edition = edition.sources(read(course_file)) if course_file else {}
        is_checkout = len(PACKAGE) > 1
        self.in_place = is_checkout and not course_file
        # Each copy of the package has a folder for each course file.
        owner = bytes(root())
        if course_file:
            owner += bytes(course_file.resolve())
        copy = cache_folder() / f"book-{hashlib.sha256(owner).hexdigest()[:16]}"
        self.folder = root() if self.in_place else copy
        self.site = self.folder / "_build" / "html"
        self._stamp = self.folder / "_build" / "built-from"

    def is_fresh(self) -> bool:
        """Whether the site was built from the sources as they now are."""
        return (
            (self.site / "index.html").is_file()
            and self._stamp.is_file()
            and self._stamp.read_text(encoding="utf-8") == self._sources()
        )

    def build(self) -> bool:
        """Build the site, and say whether that worked."""
        sources = self._sources()
        if not self.in_place and not self.is_fresh():
            self._lay_out()
        self._stamp.unlink(missing_ok=True)
        print(
            "Building the book. This takes a minute or two the first time.", flush=True
        )
        jupyter_book = "from jupyter_book.cli.main import main; main()"
        variables = dict(os.environ)
        if not self.in_place:
            variables["PYTHONDONTWRITEBYTECODE"] = "1"
        done = subprocess.run(
            [sys.executable, "-P", "-c", jupyter_book, "build", "--quiet", self.folder],
            # Jupyter Book advises opening the pages as files, where Python cannot run.
            stdout=subprocess.DEVNULL,
            env=variables,
        )
        if done.returncode:
            print("The build failed. The messages above say why.", file=sys.stderr)
            return False
        self._stamp.write_text(sources, encoding="utf-8")
        return True

    def _sources(self) -> str:
        book = fingerprint(*PACKAGE, *(root() / name for name in _BOOK))
        return book + hashlib.sha256(zipped(self._edition)).hexdigest()

    def _lay_out(self) -> None:
        """Copy the sources to an empty folder, so that no withheld solution is left."""
        if self.folder.exists():
            shutil.rmtree(self.folder)
        files = {}
        licences = [file.name for file in root().glob("LICENSE*")]
        for part in [*_BOOK, "pyproject.toml", *licences]:
            for file in source_files(root() / part):
                name = file.relative_to(root()).as_posix()
                if not self._leaves_out(name):
                    files[name] = file.read_bytes()
        for name, content in (files | self._edition).items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(content)

    def _leaves_out(self, name: str) -> bool:
        """Whether to skip a file. An edition has its own chapters and pages."""
        if self._edition and re.fullmatch(_PAGES, name):
            return True
        return name.startswith(_NOT_COPIED)
