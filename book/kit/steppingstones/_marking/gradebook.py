"""Fill in one column of the gradebook that a learning system gave the teacher."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from .._support.checks import brief
from .results import Student, some
from .rows import Row
from .sheets import as_number, folded, number, read_sheet

# Columns go by their letters alone. The names of Canvas's files and of Moodle's hold
# the first two. Other numbers are the university's, and may equal these by chance.
_SYSTEM_IDS = ("id", "identifier")
_OTHER_IDS = ("sisuserid", "idnumber", "studentid", "orgdefinedid", "sid")
_USER_NAMES = ("sisloginid", "username", "email", "emailaddress")
_NAMES = ("student", "fullname", "name", "lastname", "surname", "firstname")
_ABOUT_STUDENT = {*_SYSTEM_IDS, *_OTHER_IDS, *_USER_NAMES, *_NAMES}
# How each system heads an assignment's column.
_ASSIGNMENT = re.compile(
    r"""
      (.+)\ \(\d+\)                                 # Canvas
    | (Grade)                                       # Moodle's worksheet
    | (?:[^:]+:\ )?(.+)(?<!\ total)\ \(Real\)       # Moodle's export
    | (.+)\ \[Total\ Pts:\ \d.*                     # Blackboard
    | (.+)\ Points\ Grade(?:\ <.*)?                 # Brightspace
    """,
    re.VERBOSE,
)
_WORTH = re.compile(r"(?:\[Total Pts: |MaxPoints:)([\d.,]+)")
_POINTS_POSSIBLE = "Points Possible"  # Canvas gives this a row, like a student's.
_MOST_NAMED = 30


@dataclass(frozen=True)
class _Entry:
    """A student's row. `place` counts from 0."""

    place: int
    name: str
    system_ids: set[str]
    other_ids: set[str]
    user_names: set[str]

    @property
    def keys(self) -> set[str]:
        return self.system_ids | self.other_ids | self.user_names

    @property
    def label(self) -> str:
        """The name, and a user name or an id to tell it from a namesake's."""
        key = min(self.user_names or self.keys, default="")
        if self.name and key:
            return f"{self.name} ({key})"
        return self.name or key


class Gradebook:
    """The teacher's file. A fault in it, or in the column's name, is a ValueError."""

    def __init__(self, path: Path, column: str | None) -> None:
        needs = "a column of students in English, such as ID, Username or Full name"
        self._path = path
        self._sheet = read_sheet(path, _is_header, needs)
        self._column = self._chosen(column)
        entries = (self._entry(row - 1, cells) for row, cells in self._sheet.body())
        self._entries = [entry for entry in entries if entry]

    def _chosen(self, wanted: str | None) -> int:
        """The column with this heading or this title, or else the only assignment."""
        header = self._sheet.header
        titles = {
            place: "".join(match.groups(""))
            for place, heading in enumerate(header)
            if (match := _ASSIGNMENT.fullmatch(heading.strip()))
        }
        others = [i for i, h in enumerate(header) if _letters(h) not in _ABOUT_STUDENT]
        found = list(titles)
        if wanted is not None:
            found = [i for i in others if folded(header[i]) == folded(wanted)]
            found = found or [i for i in titles if folded(titles[i]) == folded(wanted)]
        if len(found) == 1:
            return found[0]
        problem = "does not show which column to fill in"
        if wanted is not None and not found:
            problem = f"has no column of marks called {brief(wanted)}"
        choices = [f'"{header[place]}"' for place in found or titles or others]
        advice = f"Give --column one of {some(choices, _MOST_NAMED)}."
        if not choices:
            advice = "Add the assignment to the gradebook, and download that again."
        raise ValueError(f"{self._path} {problem}. {advice}")

    def _entry(self, place: int, cells: list[str]) -> _Entry | None:
        headings = map(_letters, self._sheet.header)
        said = dict(zip(headings, map(str.strip, cells), strict=False))

        def keys(columns: tuple[str, ...]) -> set[str]:
            return {_key(said.get(column, "")) for column in columns} - {""}

        whole = said.get("student") or said.get("fullname") or said.get("name")
        parts = (
            said.get(column, "") for column in ("firstname", "lastname", "surname")
        )
        name = whole or " ".join(filter(None, parts))
        users = keys(_USER_NAMES)
        users |= {address.partition("@")[0] for address in users}
        entry = _Entry(place, name, keys(_SYSTEM_IDS), keys(_OTHER_IDS), users)
        if entry.keys:
            return entry
        return entry if name not in ("", _POINTS_POSSIBLE) else None

    def _matches(self, student: Student) -> list[_Entry]:
        """The rows that the surest of the ways of matching gives."""
        own_id, name, words = _key(student.id), _key(student.name), _words(student.name)
        entries = self._entries
        by_number = [e for e in entries if own_id in e.other_ids]
        ways = [
            [e for e in entries if own_id in e.system_ids],
            [e for e in entries if own_id in e.user_names and not own_id.isdigit()],
            [e for e in by_number if {*words} & {*_words(e.name)} or not e.name],
        ]
        # A student whose id is not here is not their namesake who is.
        if not (own_id.isdigit() and any(e.system_ids for e in entries)):
            ways.append([e for e in entries if name in e.keys])
            ways.append([e for e in entries if words and words == _words(e.name)])
        return next(filter(None, ways), [])

    def _claims(self, rows: list[Row]) -> tuple[dict[int, Row], dict[str, list[str]]]:
        """The submission that is surely each row's, and the names of all the rest."""
        matches = [(row, self._matches(row.result.student)) for row in rows]
        claimed = Counter(entry.place for _, found in matches for entry in found)
        sure, unsure, unmatched = {}, [], []
        for row, found in matches:
            if len(found) == 1 and claimed[found[0].place] == 1:
                sure[found[0].place] = row
            elif found:
                unsure.append(row.student)
            else:
                unmatched.append(row.student)
        absent = [entry.label for entry in self._entries if entry.place not in claimed]
        return sure, {
            "Handed in nothing": absent,
            "Matched no row": unmatched,
            "Left out, as the name is not unique": unsure,
        }

    def _worth(self) -> float | None:
        """What the column is out of, if the file says."""
        if in_heading := _WORTH.search(self._sheet.header[self._column]):
            return as_number(in_heading[1])
        headings = [_letters(heading) for heading in self._sheet.header]
        for _, cells in self._sheet.body():
            if cells[self._column :] and cells[0].strip() == _POINTS_POSSIBLE:
                return as_number(cells[self._column])
            if most := dict(zip(headings, cells, strict=False)).get("maximumgrade"):
                return as_number(most)
        return None

    def _decimal_sign(self) -> str:
        """A comma only if the file's own marks have commas, and none has a point."""
        cells = (cell for row in self._sheet.rows for cell in row)
        found = (re.fullmatch(r"\d+([.,])\d\d?", cell) for cell in cells)
        return "," if {each[1] for each in found if each} == {","} else "."

    def filled(self, rows: list[Row], full: float) -> tuple[bytes, list[str]]:
        """The file with the totals in it, and what the teacher should know of it."""
        sure, remarks = self._claims(rows)
        table = [list(cells) for cells in self._sheet.rows]
        sign = self._decimal_sign()
        unfinished, replaced = [], []
        for place, row in sure.items():
            if not row.complete:
                unfinished.append(row.student)
                continue
            total, cells = number(row.total), table[place]
            cells += [""] * (self._column + 1 - len(cells))
            before = cells[self._column].strip()
            if before not in ("", "-") and as_number(before) != as_number(total):
                replaced.append(f"{row.student} (it was {before})")
            cells[self._column] = total.replace(".", sign)
        remarks["Left out, as some marks are still empty"] = unfinished
        remarks["Had another mark, now replaced"] = replaced

        heading, given = self._sheet.header[self._column], len(sure) - len(unfinished)
        said = [f'Marks put in "{heading}": {given}, each out of {number(full)}.']
        worth = self._worth()
        if worth is not None and number(worth) != number(full):
            said.append(
                f"That column is out of {number(worth)}, and the marks are not scaled. "
                "Change its points, or those under [marks], before you upload."
            )
        said += [f"{what}: {'; '.join(who)}." for what, who in remarks.items() if who]
        return replace(self._sheet, rows=table).as_bytes(), said


def _is_header(cells: list[str]) -> bool:
    return len(cells) > 1 and not _ABOUT_STUDENT.isdisjoint(map(_letters, cells))


def _letters(heading: str) -> str:
    return "".join(filter(str.isalnum, folded(heading)))


def _key(cell: str) -> str:
    """Brightspace puts # before an id, Moodle a word, and a spreadsheet moves zeros."""
    key = folded(cell).removeprefix("#")
    digits = re.fullmatch(r"(?:participant ?)?0*(\d+)(?:[.,]0+)?", key)
    return digits[1] if digits else key


@cache
def _words(name: str) -> list[str]:
    """The same for "Ng, Ada", "Ada Ng" and "ada_ng"."""
    return sorted(re.split(r"[\s,._-]+", folded(name).strip(" ,._-")))
