"""Bytes to text: unzip, turn away what is not text, and say what was guessed."""

import gzip
import io
import re
import zlib

from ..checks import LimitError, brief
from ..text import decode

MAX_BYTES = 40_000_000

_DOCUMENTS = {  # what people mistake for plain text, by how it begins
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich text (RTF) document",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
    b"PK\x03\x04": "a Word file, an Excel workbook or a zip archive",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_REMEDY = (
    "save it again as UTF-8, which also suits an upload, or name its encoding, "
    'as in encoding="windows-1250" or --encoding windows-1254.'
)


def to_text(data: bytes, encoding: str | None, notes: list[str]) -> str:
    """The text that a file holds. A guess at its encoding is added to `notes`."""
    _check_size(data, "")
    if data.startswith(b"\x1f\x8b"):
        data = _unzip(data)
    for opening, kind in _DOCUMENTS.items():
        if data.startswith(opening):
            raise ValueError(f"is {kind}. Save the words as plain text (.txt or .csv).")
    text = _decode_as(data, encoding) if encoding else _guess(data, notes)
    text = _INVISIBLE.sub("", text).replace("\u00a0", " ")
    before, _, after = text.partition("\x1a")
    if not after.replace("\x1a", "").strip():  # DOS ends a file with this byte
        text = before
    if code := _CONTROL.search(text):
        line = text.count("\n", 0, code.start()) + 1
        raise ValueError(
            f"is not a text file: line {line} has a control code in it. "
            "Save the words as plain text, in UTF-8."
        )
    if re.match(r"\s*<(!doctype|html|\?xml)", text, re.IGNORECASE):
        raise ValueError("is a web page or XML. Save the words as plain text.")
    return text


def _check_size(data: bytes, when: str) -> None:
    if len(data) > MAX_BYTES:
        raise LimitError(
            f"is bigger than {MAX_BYTES // 1_000_000} MB{when}, which is the limit."
        )


def _unzip(data: bytes) -> bytes:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise ValueError("is a gzip file that is damaged or cut short.") from None
    _check_size(data, " when unzipped")
    return data


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError:
        raise ValueError(
            f"is not {brief(encoding)} text. Check its encoding."
        ) from None
    except (LookupError, ValueError):
        raise ValueError(
            f"cannot be read as {brief(encoding)}, which is not the name of an "
            "encoding. Try one such as windows-1250 or iso-8859-2."
        ) from None


def _guess(data: bytes, notes: list[str]) -> str:
    try:
        text, encoding = decode(data)
    except ValueError as error:
        raise ValueError(f"{error} If it is a list of words, {_REMEDY}") from None
    if encoding == "cp1252":  # almost any bytes can be read as that
        example = re.search(r"[a-zA-Z]{0,20}[^\x00-\x7f]\w{0,20}", text)
        gives = f", which gives {brief(example[0])}" if example else ""
        notes.append(
            f"Took the encoding for Windows-1252{gives}. If that is wrong, {_REMEDY}"
        )
    return text
