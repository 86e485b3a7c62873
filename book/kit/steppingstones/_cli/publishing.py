"""Copy a built site into a folder that may hold other things."""

import filecmp
import shutil
from pathlib import Path

_RECORD = ".steppingstones-files"


def _files(folder: Path) -> set[str]:
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix() for path in found}


def _in_the_way(site: Path, out: Path, name: str) -> bool:
    target = out / name
    if any((out / folder).is_file() for folder in Path(name).parents):
        return True
    return target.exists() and not filecmp.cmp(site / name, target, shallow=False)


def publish(site: Path, out: Path) -> None:
    """Replace the files that an earlier build put in `out`, and touch no others."""
    record = out / _RECORD
    ours: set[str] = set()
    if record.is_file():
        ours = set(record.read_text(encoding="utf-8").splitlines()) & _files(out)
    wanted = _files(site)
    for name in sorted(wanted - ours):
        if _in_the_way(site, out, name):
            raise ValueError(
                f"This would overwrite {out / name}, which no earlier run put there. "
                "Move it, or give --out another folder."
            )

    out.mkdir(parents=True, exist_ok=True)
    # Recorded first, so that the next build can finish an interrupted copy.
    record.write_text("\n".join(sorted(ours | wanted)), encoding="utf-8")
    for name in ours - wanted:
        (out / name).unlink()
    for name in wanted:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, out / name)
    record.write_text("\n".join(sorted(wanted)), encoding="utf-8")
