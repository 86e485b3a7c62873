"""Find the words of a list that is no table, and leave out its title or header."""

import re
from collections import Counter

from ..checks import brief
from .letters import is_letters, tidy, unquote
from .tables import WORD_HEADINGS

TOKEN = re.compile(r'"[^"\t]*"(?![^\s,;|])|“[^“”\t]*”|[^\s,;|]+')

_SEPARATOR = re.compile(r"[,;|\t]")
_SAMPLE = 200  # lines from which the layout is judged
_MOST_COLUMNS = 4  # a grid that is wider is more likely a list than a vocabulary


def list_entries(lines: list[str], notes: list[str]) -> list[str]:
    """The entries of a list with one word a line, or several."""
    counts = [1 if line.isalpha() else len(TOKEN.findall(line)) for line in lines]
    top = _title_lines(lines, counts)
    if top:
        more = f" and {top - 1} more" if top > 1 else ""
        notes.append(f"Took {brief(lines[0])}{more} for a title.")
    if len(lines) > top + 1 and counts[top] == 1:
        top += _is_header(lines[top : top + _SAMPLE], notes)
    one_a_line = _mostly_ones(counts[top:])
    found, phrase, split = [], None, None
    for line, tokens in zip(lines[top:], counts[top:], strict=True):
        if line.isalpha():
            found.append(line)
        elif one_a_line and tokens > 1 and not _SEPARATOR.search(line.strip(",;|\t")):
            found.append(line)  # such as "ice cream", which is not two entries
        else:
            found.extend(_entries_of(line))
            phrase = phrase or _phrase_in(line)
            if split is None and tokens > 1:
                split = line
    if split and len(lines) > top + 1:
        _check_rows(lines[top : top + _SAMPLE], split, notes)
    if phrase:
        notes.append(f"Took {brief(phrase)} for separate words.")
    return found


def _entries_of(line: str) -> list[str]:
    return [unquote(token) for token in TOKEN.findall(line)]


def _words_of(line: str) -> list[str]:
    return [word for word in map(tidy, _entries_of(line)) if is_letters(word)]


def _same_length(words: list[str]) -> bool:
    return len(set(map(len, words))) == 1


def _in_order(words: list[str], at_least: int) -> bool:
    """Are the words sorted? A few may be so by chance, which shows nothing."""
    return len(words) >= at_least and words == sorted(words)


def _is_header(lines: list[str], notes: list[str]) -> bool:
    """Does a lone word at the top name the list? It takes two signs to show that."""
    [top] = _entries_of(lines[0])
    below = [entry for line in lines[1:] for entry in _entries_of(line)]
    first, words = tidy(top), [tidy(entry) for entry in below]
    if not is_letters(first) or not words:
        return False
    fits = _same_length([first, *words])
    signs = [
        first in WORD_HEADINGS,
        first in WORD_HEADINGS and not fits,
        not top.islower() and all(entry.islower() for entry in below),
        not top.isupper() and all(entry.isupper() for entry in below),
        not fits and len(words) > 1 and _same_length(words),
        not fits and len(words) > 9 and _same_length(words),  # too many for chance
        _in_order(words, 4) and first > words[0],
    ]
    if sum(signs) > 1:
        notes.append(f"Took {brief(top)} for a header.")
        return True
    if first in WORD_HEADINGS and first > min(words):
        raise ValueError(
            f"begins with {brief(top)}, which may be a header or a word. "
            "Put # before a header, or move a word further down."
        )
    if any(signs):
        notes.append(f"Took {brief(top)} for a word. If it is a header, put # first.")
    return False


def _check_rows(lines: list[str], example: str, notes: list[str]) -> None:
    """Several words on a line may be more of the list, or a word and its meaning."""
    rows = [row for row in map(_words_of, lines) if row]
    words = [word for row in rows for word in row]
    if not words:
        return
    if _same_length(words):
        if _in_order(words, 4) or len(rows[0]) > _MOST_COLUMNS:
            return
    elif _has_columns(rows) and not _in_order(words, 6) and not _runs_on(lines):
        raise ValueError(
            f"has lines such as {brief(example)}, and may hold meanings as well as "
            "words. Keep only the words, one on each line. Or save it as CSV, and "
            "head their column 'word'."
        )
    notes.append(f"Took all of {brief(example)}, and of the other lines, for words.")


def _has_columns(rows: list[list[str]]) -> bool:
    """Are the rows laid out as a vocabulary is, with words beside or above others?"""
    widths = [len(row) for row in rows]
    most = max(2, len(rows) // 2 + 1)
    [(width, how_many)] = Counter(widths).most_common(1)
    if 1 < width <= _MOST_COLUMNS and how_many >= most:
        return True
    if len(rows) > 3 and set(widths[::2]) == {1} and not _mostly_ones(widths[1::2]):
        return True
    firsts = [row[0] for row in rows]
    stand_out = len(rows) > 2 and (_same_length(firsts) or _in_order(firsts, 4))
    return stand_out and len(rows) - widths.count(1) >= most


def _runs_on(lines: list[str]) -> bool:
    """Does a comma lead from each line to the next, as it does in a program?"""
    *before, last = lines
    is_spaced_or_ends = ", " in lines[0] or not last.endswith(",")
    return all(line.endswith(",") for line in before) and is_spaced_or_ends


def _phrase_in(line: str) -> str | None:
    """The first entry with a space inside, on a line that has other separators."""
    cells = _SEPARATOR.split(line.strip()) if " " in line and '"' not in line else []
    phrases = (cell.strip() for cell in cells if " " in cell.strip())
    return next(phrases, None) if len(cells) > 1 else None


def _mostly_ones(counts: list[int]) -> bool:
    return 3 * counts.count(1) > 2 * len(counts)


def _title_lines(lines: list[str], counts: list[int]) -> int:
    """How many lines at the top are a title, given the words on each line.

    A title is laid out unlike the list below it.
    """
    if len(lines) < 2 or counts[0] == 1:
        return 0
    top = counts.index(1) if 1 in counts else len(counts)
    if len(counts) > 2 * top and _mostly_ones(counts[top:]):
        return top
    first = lines[0].strip().rstrip(",;")
    if first.endswith(":"):
        return 1
    if _SEPARATOR.search(first):
        return 0
    if _SEPARATOR.search(lines[1].strip()):
        return 1
    # Or else the list has words of one length, and the title has others.
    below = TOKEN.findall(" ".join(lines[1:100]))
    sizes = set(map(len, below))
    unlike = set(map(len, TOKEN.findall(first))) != sizes
    telling = len(below) == 1 or len(below) > 4  # a few may match by chance
    return 1 if len(sizes) == 1 and unlike and telling else 0
