"""Read a list of words, however it was saved."""

import os
import re
import warnings
from contextlib import suppress
from dataclasses import dataclass

from ._support.checks import LimitError, at_least, brief, count, lengths_in_words, whole
from ._support.files import root
from ._support.reader.decoding import MAX_BYTES, to_text
from ._support.reader.layout import entries
from ._support.reader.letters import is_letters, tidy

__all__ = ["WordList", "load_words", "read_words", "tidy"]

_MAX_LETTERS = 100
_BOOK_LENGTHS = range(2, 9)


@dataclass(frozen=True)
class WordList:
    """What a file was found to hold."""

    words: list[str]
    """Its words: in lower case, sorted, and each only once."""
    notice: str
    """One line on what was skipped or guessed. Empty if nothing was."""


def load_words(
    path: str | os.PathLike[str] | None = None,
    *,
    length: int | None = None,
    encoding: str | None = None,
) -> list[str]:
    """The sorted words of a file, or of the book's own lists if there is no `path`.

    Given a `length`, only the words with that many letters. A warning tells of
    anything that was skipped, and a ValueError of a file that cannot be used.
    An `encoding`, such as "windows-1250", is needed only if the guess is wrong.

    >>> load_words(length=5)[:3]
    ['aback', 'abate', 'abbey']
    """
    if path is None:
        return _book_words(length)
    if not isinstance(path, str | os.PathLike):
        raise TypeError(
            f"Expected the name of a file, not {brief(path)}. "
            "For the book's five-letter words, write load_words(length=5)."
        )
    name = str(os.fspath(path))
    encoding = encoding or _hunspell_encoding(name)
    found = read_words(_contents(name), name, length=length, encoding=encoding)
    if found.notice:
        warnings.warn(found.notice, stacklevel=2)
    return found.words


def read_words(
    data: bytes, name: str, *, length: int | None = None, encoding: str | None = None
) -> WordList:
    """The words in the contents of a file called `name`, such as an upload.

    >>> found = read_words(b"Dog, cat, R2D2", "pets.txt")
    >>> found.words
    ['cat', 'dog']
    >>> found.notice
    "pets.txt: Skipped 1 entry that is not a word: 'R2D2'."
    """
    if not isinstance(data, bytes | bytearray | memoryview):
        raise TypeError(f"Expected the bytes of a file, not {brief(data)}.")
    if length is not None:
        length = whole("length", length)
        at_least(1, "length", length)
    notes: list[str] = []
    try:
        found = entries(to_text(bytes(data), encoding, notes), str(name), length, notes)
        every = _words_among(found, notes)
        words = [word for word in every if length in (None, len(word))]
        if not words:
            raise ValueError(
                f"has no word of {count(length or 0, 'letter')}. "
                f"Its words have {lengths_in_words(every)}."
            )
    except ValueError as error:
        kind = LimitError if isinstance(error, LimitError) else ValueError
        # A wrong guess may be the cause, so the guesses are told too.
        raise kind(" ".join([_shown(name), str(error), *notes])) from None
    return WordList(words, f"{_shown(name)}: {' '.join(notes)}" if notes else "")


def _shown(name: str) -> str:
    return name if name and name.isprintable() else repr(name)


def _book_words(length: int | None) -> list[str]:
    if length is not None:
        length = whole("length", length)
        at_least(1, "length", length)
        if length not in _BOOK_LENGTHS:
            raise ValueError(
                f"The book's lists have no word of length {brief(length)}. "
                "Their words have 2 to 8 letters."
            )
    lengths = [length] if length else _BOOK_LENGTHS
    files = [root() / "data" / f"words{n}.txt" for n in lengths]
    return sorted(word for file in files for word in file.read_text("utf-8").split())


def _hunspell_encoding(name: str) -> str | None:
    """What the .aff file beside a .dic file says that its encoding is."""
    if name.endswith(".dic"):
        with suppress(ValueError):
            rules = _contents(name.removesuffix("dic") + "aff")
            if found := re.search(rb"(?m)^SET\s+(?:microsoft-)?([\w-]+)", rules):
                return found[1].decode()
    return None


def _contents(name: str) -> bytes:
    path = os.path.expanduser(name)
    if os.path.isdir(path):
        raise ValueError(f"{_shown(name)} is a folder. Name a file of words inside it.")
    try:
        with open(path, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise ValueError(
            f"There is no file called {_shown(name)}. Check its name and folder."
        ) from None
    except ValueError:
        raise ValueError(f"{_shown(name)} cannot be the name of a file.") from None
    except OSError as error:
        raise ValueError(f"{_shown(name)} cannot be read: {error.strerror}.") from None


def _words_among(found: list[str], notes: list[str]) -> list[str]:
    """Keep the entries that are words, and note the others."""
    words, skipped = set(), []
    for entry in found:
        word = tidy(entry)
        if is_letters(word):
            if len(word) > _MAX_LETTERS:
                raise LimitError(
                    f"has a word of {len(word):,} letters, {brief(word)}. "
                    f"The limit is {_MAX_LETTERS}."
                )
            words.add(word)
        elif word:
            skipped.append(entry)
    examples = ", ".join(map(brief, skipped[:3])) + (", ..." if skipped[3:] else ".")
    if not words:
        but = f", only entries such as {examples}" if skipped else "."
        raise ValueError(f"has no words in it{but}")
    if len(skipped) == 1:
        notes.append(f"Skipped 1 entry that is not a word: {examples}")
    elif skipped:
        notes.append(f"Skipped {len(skipped):,} entries that are not words: {examples}")
    return sorted(words)
