"""Remake words2.txt to words8.txt from SCOWL.

Run ``python data/make_words.py [FOLDER]``, where FOLDER holds SCOWL's final
lists. The default is where Debian's ``scowl`` package puts them.
"""

import codecs
import re
import sys
from pathlib import Path

HERE = Path(__file__).parent
SPELLINGS = ("english", "american", "british")
SIZES = (10, 20, 35)  # each size lists only what the smaller ones lack
LENGTHS = range(2, 9)

# SCOWL has these in lower case, but a class would take them for names,
# abbreviations, prefixes or mistakes.
NOT_WORDS = {
    *("cs", "ms", "maria", "roman", "multi", "bani"),
    *("hes", "hims", "mes", "pis", "sades", "sames", "shes", "whats", "yous"),
}
# SCOWL keeps these for its bigger lists, but Lewis Carroll's own ladders use them:
# head heal teal tell tall tail, and ape are ere err ear mar man.
CARROLLS = {"teal", "ere"}


def classroom_words(scowl: Path) -> list[str]:
    """Return SCOWL's plain lower-case words, less those unfit for a projector."""
    entries = {
        entry
        for spelling in SPELLINGS
        for size in SIZES
        for entry in (scowl / f"{spelling}-words.{size}").read_bytes().split()
    }
    words = {entry.decode() for entry in entries if re.fullmatch(rb"[a-z]+", entry)}
    removed = codecs.decode((HERE / "removed.rot13").read_text("ascii"), "rot13")
    return sorted((words | CARROLLS) - NOT_WORDS - set(removed.split()))


def main() -> None:
    """Write one file for each length."""
    scowl = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/dict/scowl")
    if not scowl.is_dir():
        sys.exit(f"There is no folder {scowl}. Install SCOWL, or name its folder.")
    words = classroom_words(scowl)
    for length in LENGTHS:
        lines = "".join(f"{word}\n" for word in words if len(word) == length)
        (HERE / f"words{length}.txt").write_text(lines, "ascii", newline="\n")


if __name__ == "__main__":
    main()
