"""Cut off what follows a word to explain it, as in "cold - not warm"."""

import re

from ..checks import brief

_BRACKETS = re.compile(r"(?<=[^\W\d_]) ?\([^()]*+\)")
_EXPLAINED = re.compile(
    r"""(?P<word>[^\t,;|:=]{0,110}?[^\W\d_]["'”’]?)
        (?P<mark>\ *+(?:=>|-+>|[:=→—–])\ *+|\ ++-++\ *+|-\ ++|\ ++/\ ++)
        (?P<meaning>[^\s,;|/].*)""",
    re.VERBOSE,
)
_WORD = re.compile(r"[^\W\d_]+")
_SEVERAL_WORDS = re.compile(r"\w++(?:[,;] *+\w++)++[,;.]?")


def without_meanings(lines: list[str], notes: list[str]) -> list[str]:
    """The lines, each with only the word that it is about."""
    bracketed = (line for line in lines if "(" in line and _BRACKETS.search(line))
    if example := next(bracketed, None):
        notes.append(f"Left out what is in brackets, as in {brief(example)}.")
        lines = [_BRACKETS.sub("", line) for line in lines]
    found = {i: parts for i, line in enumerate(lines) if (parts := _parts(line))}
    if not found:
        return lines
    if max(found) == len(found) - 1 and 2 * len(found) < len(lines):
        return lines  # only the top has them, so they are a title
    first = next(iter(found.values()))
    if all(map(_may_be_labelled_list, found.values())):
        if len(found) == 1:
            return lines
        raise ValueError(
            f"has lines such as {brief(first[0])}, and the words that you want may "
            "be before the colon or after it. Keep only those."
        )
    notes.append(f"Read only the word, and not its meaning, in {brief(first[0])}.")
    return [found[i]["word"] if i in found else line for i, line in enumerate(lines)]


def _parts(line: str) -> re.Match[str] | None:
    """A line's word and meaning, unless it is a ladder, as in cold -> cord -> card."""
    parts = None if line.isalpha() else _EXPLAINED.fullmatch(line)
    if parts and parts["mark"] in parts["meaning"]:
        lengths = set(map(len, _WORD.findall(line)))
        if len(lengths) == 1:
            return None
    return parts


def _may_be_labelled_list(parts: re.Match[str]) -> bool:
    """Is it like "pets: cat, dog"? So is "cold: chilly, icy"."""
    return ":" in parts["mark"] and bool(_SEVERAL_WORDS.fullmatch(parts["meaning"]))
