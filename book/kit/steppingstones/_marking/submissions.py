"""Tell from the names in a folder or a zip which files are whose."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import partial
from io import FileIO
from pathlib import Path, PurePosixPath

import yaml

from .._support.text import decode
from . import systems
from .archives import MOST_BYTES, Entry, Unreadable, in_folder, in_zip
from .results import Student
from .work import true_name

_HOMEWORK = {"basicgraph", "wordLadderStart"}
# Brightspace adds an index.html, and a teacher may add a note.
_NOBODYS = re.compile(r"index\.html|readme(\.txt|\.md)?", re.IGNORECASE)


@dataclass
class Submission:
    """What one student handed in, still unopened."""

    student: str
    id: str = ""  # In the learning system.
    late: bool = False
    entries: list[Entry] = field(default_factory=list)


def submissions(
    source: Path, out: Path, exercises: Collection[str]
) -> list[Submission]:
    """One for each student. `out` is left out, in case it lies among them."""
    answer_files = {*exercises, *_HOMEWORK}
    entries = _unwrapped(_files(source, out), answer_files, source.is_file())
    if not entries:
        raise ValueError(f"There are no files in {source}.")
    tops = _tops(entries)
    named = {top for top in tops if top.removesuffix(".py") in answer_files}
    if len(named) > len(tops) / 2:  # These are one student's files, and not a class's.
        return [Submission(source.resolve().stem, entries=entries)]

    patterns = list(systems.UNMISTAKABLE)
    if _is_canvas(tops, answer_files):
        patterns.append(systems.CANVAS)
    listed = _blackboard_students(entries) | _gradescope_students(entries)
    found: dict[tuple[str, str], Submission] = {}
    for entry in entries:
        top, *below = entry.path.parts
        if top == systems.GRADESCOPE_INDEX:
            continue
        told = _read_name(entry.path, patterns)
        named_as = Student(told["name"].rstrip("_") or told["id"] or top, told["id"])
        path = PurePosixPath(told["attempt"], told["rest"], *below)
        for student in listed.get(told["id"] or top, [named_as]):
            # A Mac writes é in a file's name as two characters.
            key = unicodedata.normalize("NFC", student.name), student.id
            submission = found.setdefault(key, Submission(*key))
            submission.late |= bool(told["late"])
            if not told["receipt"]:
                submission.entries.append(entry._replace(path=path))
    return list(found.values())


def _read_name(path: PurePosixPath, patterns: list[re.Pattern[str]]) -> dict[str, str]:
    """What the first part of a path says. What it does not say is empty."""
    top, *below = path.parts
    told = dict.fromkeys(["name", "id", "late", "attempt", "receipt", "rest"], "")
    for pattern in patterns:
        if match := pattern.fullmatch(top):
            return told | match.groupdict("")
    if below:
        return told | {"name": top}
    return told | {"name": true_name(path).stem, "rest": top}


def _blackboard_students(entries: list[Entry]) -> dict[str, list[Student]]:
    """Each receipt begins with a line such as "Name: Ada Ng (ang)"."""
    listed = {}
    for entry in entries:
        told = systems.BLACKBOARD.fullmatch(str(entry.path))
        if not told or not told["receipt"]:
            continue
        try:
            receipt, _ = decode(entry.read(MOST_BYTES))
        except ValueError:
            continue  # The student goes by the user name in the files' names.
        line = re.match(r"Name: (.+) \((\S+)\)", receipt)
        if line and told["id"].endswith(line[2]):
            listed[told["id"]] = [Student(line[1], line[2])]
    return listed


def _gradescope_students(entries: list[Entry]) -> dict[str, list[Student]]:
    """The index lists who handed in each folder. A group has several members."""
    index = next((e for e in entries if str(e.path) == systems.GRADESCOPE_INDEX), None)
    if index is None:
        return {}
    try:
        # This loader leaves every value as text, so an id keeps its leading zeros.
        folders = yaml.load(index.read(MOST_BYTES), yaml.BaseLoader)
        return {
            folder: [
                Student(each[":name"], each.get(":sid") or each.get(":email", ""))
                for each in about[":submitters"]
            ]
            for folder, about in folders.items()
            if about.get(":submitters")
        }
    except (ValueError, yaml.YAMLError, LookupError, TypeError, AttributeError):
        raise ValueError(
            f"Gradescope's {index.path} is damaged. Export the submissions again."
        ) from None


def _is_canvas(names: set[str], answer_files: set[str]) -> bool:
    """A teacher's own rule can give names of its shape, such as hw_3_2026_ada.py."""
    files = [m for m in map(systems.CANVAS.fullmatch, names) if m and m["file"]]
    if len({m["file"] for m in files}) < len(files):  # Canvas numbers each file.
        return False
    originals = [true_name(PurePosixPath(m["rest"])) for m in files]
    for path in originals:
        if path.stem.partition("-")[0] in answer_files or path.stem[:2].isdigit():
            return True  # It is named after an exercise or a chapter.
    # Files of one kind, all from the same "student", are more likely a whole class's.
    students = {(m["name"], m["id"]) for m in files}
    kinds = {path.suffix for path in originals}
    return not (len(files) > 1 and len(students) == len(kinds) == 1)


def _files(source: Path, out: Path) -> list[Entry]:
    """The files in a zip or a folder, or in a system's zip that a folder holds."""
    if not source.exists():
        raise ValueError(f"There is no folder or zip called {source}.")
    if source.is_dir():
        entries = list(in_folder(source, out))
        if len(entries) != 1 or not entries[0].is_zip:
            return entries
        try:
            inside = in_zip(source / entries[0].path)
        except Unreadable:
            return entries
        return inside if _from_a_system(_unwrapped(inside, set(), False)) else entries
    alone = Entry(PurePosixPath(source.name), partial(FileIO, source))
    try:
        return in_zip(source) if alone.is_zip else [alone]
    except Unreadable as reason:
        raise ValueError(f"{source} {reason}.") from None


def _unwrapped(
    entries: list[Entry], answer_files: set[str], zipped: bool
) -> list[Entry]:
    """The students' files, without any folder that only wraps up the whole class."""
    entries = [e for e in entries if not _NOBODYS.fullmatch(str(e.path))]
    in_one_folder = len(_tops(entries)) == 1 and len(entries[0].path.parts) > 1
    if not in_one_folder or _from_a_system(entries):
        return entries
    inside = [e._replace(path=PurePosixPath(*e.path.parts[1:])) for e in entries]
    inside = [e for e in inside if not _NOBODYS.fullmatch(str(e.path))]
    loose = {e.path.stem for e in inside if len(e.path.parts) == 1}
    is_a_class = zipped and len(_tops(inside)) > 1 and not loose & answer_files
    return inside if is_a_class or _from_a_system(inside) else entries


def _tops(entries: list[Entry]) -> set[str]:
    return {entry.path.parts[0] for entry in entries}


def _from_a_system(entries: list[Entry]) -> bool:
    return any(map(systems.is_system_name, _tops(entries)))
