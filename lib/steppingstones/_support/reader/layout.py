"""Text to entries: work out how a list is laid out, and take it apart."""

import json
import re
from itertools import islice

from ..checks import LimitError, count
from .letters import tidy
from .lists import TOKEN, list_entries
from .meanings import without_meanings
from .tables import table_entries

MAX_ENTRIES = 3_000_000

_LONE_WORD = 30  # an unbroken run of more letters than this must be packed words
_LINE = re.compile(r"(?<!\t)\t*+\S[^\n\v\f\x85\u2028\u2029]*")
_CELL = re.compile(r"[^\s,;|]+[,;|\t]?|[,;|\t]")
# A spreadsheet may name its separator on the first line, as in "sep=;".
_COMMENT_LINE = re.compile(r"^[ \t]*+(?:#|//|```).*|\Asep=.$", re.MULTILINE)
_COMMENT_OR_BULLET = re.compile(r"\s#.*|^[-*•]\s")
_STEM_COUNT = re.compile(r"(?:\s*+#.*)*+\s*+\d++[ \t]*+(?:#.*)?\n")
_FLAGGED_STEM = re.compile(r"^ *+[^\W\d_]++/[^a-z\s]", re.MULTILINE)
_STEM_FLAGS = re.compile(r"(?:(?<!\\)/|\t| \w\w:).*")
_GRAPHBASE_COUNT = re.compile(r"^ *+[^\W\d_]++[*+][\d,]++ *$", re.MULTILINE)
_GRAPHBASE_MARKS = re.compile(r"^ *+\*.*|(?<=\w)[*+ ][\d,]*+ *+$", re.MULTILINE)


def entries(text: str, name: str, length: int | None, notes: list[str]) -> list[str]:
    """Whatever stands where a word should. Any guess made is added to `notes`."""
    if not text.strip():
        raise ValueError("is empty.")
    if size := _packed_size(text, name, length):
        return _unpack(tidy(text), size, notes)
    text = _without_marks(text.replace("\r\n", "\n").replace("\r", "\n"), name, notes)
    if next(islice(_CELL.finditer(text), MAX_ENTRIES, None), None):
        raise _too_many()
    text = _COMMENT_LINE.sub("", text)
    if re.match(r"\s*[\[{]", text) and (found := _json_entries(text)) is not None:
        return found
    lines = without_meanings(_lines(text), notes)
    found = table_entries(lines, notes)
    return list_entries(lines, notes) if found is None else found


def _without_marks(text: str, name: str, notes: list[str]) -> str:
    """Strip what Hunspell writes after a word (cat/SM), or the GraphBase (plant*12)."""
    named = name.lower().endswith((".dic", ".dic.gz"))
    counted = _STEM_COUNT.match(text)
    flagged = "/" in text and _FLAGGED_STEM.search(text)
    if (named and (counted or flagged)) or (counted and flagged):
        notes.append("Took it for a Hunspell dictionary, and read only the stems.")
        return _STEM_FLAGS.sub("", text[counted.end() :] if counted else text)
    if 10 * len(_GRAPHBASE_COUNT.findall(text[:20_000])) > text.count("\n", 0, 20_000):
        notes.append("Took it for a Stanford GraphBase list, and * lines for comments.")
        return _GRAPHBASE_MARKS.sub("", text)
    return text


def _too_many() -> LimitError:
    return LimitError(f"has more than {MAX_ENTRIES:,} entries, which is the limit.")


def _packed_size(text: str, name: str, length: int | None) -> int | None:
    """How long the words are, if they are packed with nothing between them."""
    run = text.strip()
    if re.search(r'[\s,;|"#\[]', run):
        return None
    named = re.search(r"words([1-9]\d?)\.txt(\.gz)?$", name, re.IGNORECASE)
    if named:
        return int(named[1])
    if len(run) <= _LONE_WORD:
        # A short run that ends in a line break is more likely to be one word.
        whole = run == text or length and len(run) >= 3 * length
        return length if length and length < len(run) and whole else None
    if length is None:
        raise ValueError(
            f"is one unbroken run of {len(run):,} characters. If these are packed "
            "words, give their length or put it in the name, as in WORDS5.TXT."
        )
    return length


def _unpack(run: str, size: int, notes: list[str]) -> list[str]:
    if len(run) % size:
        raise ValueError(
            f"looks like packed words of {size} letters, but its "
            f"{count(len(run), 'letter does', 'letters do')} not divide by {size}."
        )
    if len(run) > MAX_ENTRIES * size:
        raise _too_many()
    words = [run[i : i + size] for i in range(0, len(run), size)]
    if run.isascii() and words != sorted(words):
        notes.append(
            f"Cut into words of {count(size, 'letter')}, they are not in alphabetical "
            "order. Check that this is their length."
        )
    return words


def _json_entries(text: str) -> list[str] | None:
    """The entries of a JSON array, or None if the brackets mean something else."""
    try:
        value = json.loads(text, parse_int=str, parse_float=str)
    except RecursionError:
        value = None
    except json.JSONDecodeError as error:
        if _inside_brackets(text) or not re.match(r'\s*[\[{]\s*["\[{]', text):
            return None
        raise ValueError(
            f"looks like JSON but breaks off or goes wrong on line {error.lineno}."
        ) from None
    if isinstance(value, dict):  # as in {"words": [...]}
        arrays = [each for each in value.values() if isinstance(each, list)]
        value = arrays[0] if len(arrays) == 1 else None
    if not isinstance(value, list) or any(isinstance(v, list | dict) for v in value):
        raise ValueError('is JSON, but not a flat array such as ["cat", "dog"].')
    # The brackets keep null, true and false from passing for words.
    return [v if isinstance(v, str) else f"({json.dumps(v)})" for v in value]


def _inside_brackets(text: str) -> str | None:
    """The middle of a list as Python writes it, which JSON would not accept."""
    match = re.fullmatch(r"\s*\[([^\[\]{}]*)\]\s*", text)
    return match[1] if match else None


def _lines(text: str) -> list[str]:
    """The lines that say something, without their comments."""
    lines = (
        line if line.isalpha() else _COMMENT_OR_BULLET.sub("", line).strip(" ")
        for line in _LINE.findall(text)
    )
    kept = [line for line in lines if line.isalpha() or TOKEN.search(line.strip('"'))]
    for top, line in enumerate(kept[:2]):  # a title may come first
        if line.startswith("[") and (body := _inside_brackets("\n".join(kept[top:]))):
            return kept[:top] + [
                each for each in body.split("\n") if TOKEN.search(each)
            ]
    return kept
