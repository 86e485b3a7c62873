"""Bytes to text, for word lists and for the files that a class hands in."""

import logging

# The encodings that can be told apart in a short file, with Python's name for each.
# Python's utf_16 and utf_32 write a byte-order mark, as these files must have had.
_KNOWN = {
    "utf-8": "utf_8",
    "windows-1252": "cp1252",
    "utf-16le": "utf_16",
    "utf-16be": "utf_16",
    "utf-32le": "utf_32",
    "utf-32be": "utf_32",
}

# It would print a warning of its own beside our refusal.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def decode(data: bytes) -> tuple[str, str]:
    """The text of a file, and Python's name for the encoding that it seems to have.

    >>> decode("mère".encode("utf-16"))
    ('mère', 'utf_16')
    """
    from bs4.dammit import UnicodeDammit  # here, as most pages read no file

    read = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text, encoding = read.unicode_markup or "", read.original_encoding or ""
    if encoding not in _KNOWN or (text and read.contains_replacement_characters):
        raise ValueError("is not text in Unicode or Windows-1252.")
    return text, _KNOWN[encoding]
