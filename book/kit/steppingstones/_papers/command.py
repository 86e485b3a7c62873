"""`steppingstones paper`."""

import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from .._drills import require_drill
from .._drills.dice import Dice
from .._saving import whole_file
from .._support import checks
from .pages import pages

_MOST_VERSIONS = 500
_OURS = re.compile(r"(paper-\d+|key)\.html")


def paper(names: Sequence[str], versions: int, seed: int | None, out: Path) -> int:
    """Write the papers and their key. Any that were in `out` before are set aside."""
    for name in names:
        require_drill(name)
    if not 1 <= versions <= _MOST_VERSIONS:
        raise ValueError(f"--versions must be from 1 to {_MOST_VERSIONS}.")
    if seed is None:
        seed = Dice(None).roll(1, 999_999_999)
    files = {name: text.encode() for name, text in pages(names, versions, seed).items()}
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ValueError(f"{out} cannot be a folder: {error.strerror}.") from None
    _set_aside(out, files)
    for name, content in files.items():
        with whole_file(out / name, overwrite=True) as file:
            file.buffer.write(content)
    written = checks.count(versions, "paper")
    print(f"Wrote {written} and key.html in {out}, from seed {seed}.")
    return 0


def _set_aside(out: Path, files: dict[str, bytes]) -> None:
    """Move an earlier set whole, so that no paper is left beside another's key."""
    old = [f for f in out.iterdir() if _OURS.fullmatch(f.name) and f.is_file()]
    if all(file.read_bytes() == files.get(file.name) for file in old):
        return
    folder = next(f for n in count(1) if not (f := out / f"earlier-{n}").exists())
    folder.mkdir()
    for file in old:
        file.rename(folder / file.name)
    print(f"The papers that were there have moved to {folder}.")
