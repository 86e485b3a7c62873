"""The folder that `mark` writes in. No report in it is deleted or overwritten."""

import hashlib
import json
from itertools import count
from pathlib import Path

from .._saving import whole_file
from . import results
from .results import Result
from .review import Decision


class MarkedFolder:
    """Holds each student's result, and the reports that are made from them all."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._results = path / "results"
        self._record = path / ".steppingstones-written"
        self._decided = path / ".steppingstones-decided"

    def results(self) -> list[Result]:
        """The result of every student who has been marked into this folder."""
        return [results.read(f) for f in sorted(self._results.glob("[!.]*.json"))]

    def save(self, result: Result) -> None:
        """Keep a student's result, in place of any earlier one of theirs."""
        self.write({f"results/{result.file_stem}.json": results.as_json(result)})

    def write(self, files: dict[str, bytes]) -> None:
        """Bring files up to date, with no copy kept. One with no content is removed."""
        for name, content in files.items():
            path = self._path / name
            if not content:
                path.unlink(missing_ok=True)
            elif not path.exists() or path.read_bytes() != content:
                _write(path, content)

    def outdated(self, decisions: list[tuple[Decision, Result]]) -> set[int]:
        """The rows whose student's answer has changed since the row was first seen."""
        seen = _read_record(self._decided)
        record, rows = {}, set()
        for each, result in decisions:
            key = repr((result.file_stem, each.exercise, each.mark, each.comment))
            now = result.fingerprint(each.exercise)
            record[key] = seen.get(key, now)
            if record[key] != now:
                rows.add(each.row)
        if record != seen:
            _write(self._decided, json.dumps(record, indent=1).encode())
        return rows

    def update(self, reports: dict[str, bytes]) -> dict[Path, Path]:
        """Write the reports that have something new to say, and set the old aside.

        Return each file that was not as we left it, with the place it has gone to.
        """
        # A fingerprint of each report as it was written. Without it, all are kept.
        written = _read_record(self._record)
        moved = {}
        try:
            for name, content in reports.items():
                path = self._path / name
                if path.exists() and written.get(name) == _digest(content):
                    continue  # So the teacher's changes to it stay in place.
                if path.exists() and path.read_bytes() != content:
                    kept = self._set_aside(path)
                    if written.get(name) != _digest(kept.read_bytes()):
                        moved[path] = kept
                _write(path, content)
                written[name] = _digest(content)
        finally:
            _write(self._record, json.dumps(written, indent=1).encode())
        return moved

    def _set_aside(self, path: Path) -> Path:
        folder = self._path / "earlier" if path.suffix == ".html" else self._path
        folder.mkdir(exist_ok=True)
        names = (folder / f"{path.stem}-earlier-{n}{path.suffix}" for n in count(1))
        try:
            return path.rename(next(name for name in names if not name.exists()))
        except PermissionError:
            problem = "cannot be moved. Close any program that has it open."
            raise ValueError(f"{path} {problem} Then run this command again.") from None


def _read_record(path: Path) -> dict[str, str]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return {}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with whole_file(path, overwrite=True) as file:
        file.buffer.write(content)
