"""Find the column of words in a spreadsheet export."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import product, zip_longest

from ..checks import brief
from .letters import is_letters, tidy, unquote

Row = list[str]

_SAMPLE = 200  # lines from which the columns are judged
_NUMBER = re.compile(r"[\W_]*+\d[\W\deE_]*")  # or a date, a price, a percentage
_DEFINITION = re.compile(r"\s*+(?:\S++\s++){2}\S")  # three words or more
_NO_VALUE = {"", "-", "?", "na", "n/a", "#n/a", "nan", "null", "none"}
WORD_HEADINGS = {
    *("word", "words", "term", "entry", "lemma", "headword"),
    *("terms", "entries", "wordlist", "vocabulary", "palabras", "parole", "woord"),
    *("mot", "mots", "wort", "wörter", "palabra", "parola", "слово", "слова"),
}
_TEXT_HEADINGS = {
    *("pos", "part of speech", "category", "notes"),
    *("definition", "meaning", "translation", "example"),
}


def table_entries(lines: list[str], notes: list[str]) -> list[str] | None:
    """The cells of a table's column of words, or None if this is no table."""
    if len(lines) < 2:
        return None
    for separator in "\t;,| ":
        # Line by line, so that one stray quotation mark cannot hide the table.
        sample = [next(_rows([line[:1000]], separator)) for line in lines[:_SAMPLE]]
        shape = _by_heading(sample, separator) or _by_contents(sample)
        if shape:
            top, column = shape
            if top:
                notes.append(f"Took {brief(lines[top - 1])} for a header.")
            if _has_other_words(lines[top:], separator, column):
                notes.append(f"Took it for a table, and read only column {column + 1}.")
            found = _column(lines[top:], separator, column)
            if found and _is_total(found[-1], _rows(lines[top:], separator)):
                notes.append(f"Took the last row, {brief(found.pop())}, for a total.")
            return found
    return None


def _rows(lines: Iterable[str], separator: str, strict: bool = False) -> Iterator[Row]:
    if separator == " ":
        return ([unquote(cell) for cell in line.split()] for line in lines)
    padding = re.compile(f'" +(?=[{separator}])')
    ended = (padding.sub('"', line) + "\n" for line in lines)
    rows = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=strict)
    return ([unquote(cell.strip()) for cell in row] for row in rows)


def _cell(row: Row, column: int) -> str:
    return row[column] if column < len(row) else ""


def _by_heading(rows: list[Row], separator: str) -> tuple[int, int] | None:
    """The first row and the column of the words, from a header like word,count."""
    for top, row in enumerate(rows[: min(10, len(rows) - 1)], start=1):
        names = [tidy(cell) for cell in row]
        columns = [i for i, name in enumerate(names) if name in WORD_HEADINGS]
        if not columns or len(names) < 2:
            continue
        if any(_NUMBER.fullmatch(name) for name in names):
            continue
        # "word" and "count" are words too, so the rest of the table must agree.
        below = [cell for each in rows[top : top + 5] for cell in each]
        same_width = len(rows[top]) == len(row)
        has_words = any(is_letters(tidy(_cell(r, columns[0]))) for r in rows[top:])
        if same_width and has_words and any(map(_NUMBER.fullmatch, below)):
            return top, columns[0]
        if separator == " ":
            continue
        if has_words and 2 * len(_TEXT_HEADINGS & set(names)) + 1 >= len(names):
            return top, columns[0]
        is_first_row = _filled(row) > 1 and all(_filled(r) < 2 for r in rows[: top - 1])
        one_length = len({len(cell) for cell in [*row, *below] if cell}) == 1
        if is_first_row and same_width and not one_length:
            return top, columns[0]
    return None


def _filled(row: Row) -> int:
    return sum(cell != "" for cell in row)


def _by_contents(rows: list[Row]) -> tuple[int, int] | None:
    """The first row and the column of the words, from counts or definitions nearby."""
    for counts, beside in product((True, False), range(max(map(len, rows)))):
        is_data = _NUMBER.fullmatch if counts else _DEFINITION.match
        data = [i for i, row in enumerate(rows) if is_data(_cell(row, beside))]
        if not data:
            continue
        above = range(data[0])
        headed = [i for i in above if tidy(_cell(rows[i], beside)) not in _NO_VALUE]
        top = headed[-1] + 1 if headed else 0
        if 2 * (len(data) + bool(headed and counts)) <= len(rows):
            continue
        column = _word_column([rows[i] for i in data])
        if column is None:
            continue
        while not is_letters(tidy(_cell(rows[top], column))) and top < data[0]:
            top += 1
        return top, column
    return None


def _word_column(rows: list[Row]) -> int | None:
    """The column of words. One that repeats itself holds labels such as "noun"."""
    variety = {}
    for column in range(max(map(len, rows))):
        cells = [tidy(_cell(row, column)) for row in rows]
        words = [cell for cell in cells if is_letters(cell)]
        if 2 * len(words) >= len(cells):
            variety[column] = len(set(words))
    rivals = [c for c in variety if 2 * variety[c] > max(variety.values())]
    if len(rivals) > 1:
        raise ValueError(
            f"is a table with words in columns {rivals[0] + 1} and {rivals[1] + 1}. "
            "Keep one of them, or head the one that you want 'word'."
        )
    return rivals[0] if rivals else None


def _column(lines: list[str], separator: str, column: int) -> list[str]:
    found, last = [], []
    try:
        for row in _rows(lines, separator, strict=True):
            phrase = separator == " " and is_letters(_cell(row, column + 1))
            after = row[column : column + 2]
            found.append(" ".join(after) if phrase else _cell(row, column))
            last = row
    except csv.Error:
        raise ValueError(
            "is a table with a quotation mark out of place, "
            f"in the row after {brief(separator.join(last) or 'the header')}."
        ) from None
    return [cell for cell in found if cell]


def _has_other_words(lines: list[str], separator: str, column: int) -> bool:
    """Would reading just one column leave out any letters?"""
    for line in lines:
        row = next(_rows([line[:1000]], separator))
        if any(map(str.isalpha, "".join(row[:column] + row[column + 1 :]))):
            return True
    return False


def _is_total(last_word: str, rows: Iterable[Row]) -> bool:
    """Does the last row add up the others? "total" may be just another word."""
    if tidy(last_word) not in {"total", "totals", "sum"}:
        return False
    for cells in zip_longest(*rows, fillvalue=""):
        *above, last = (int(re.sub(r"\D", "", cell[:30]) or 0) for cell in cells)
        if 0 < last == sum(above):
            return True
    return False
