"""Write a file whole, or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import TextIO


@contextmanager
def whole_file(path: Path, overwrite: bool = False) -> Iterator[TextIO]:
    """Give a draft to write in, which becomes `path` only if all goes well."""
    if path.exists() and not path.is_file():
        raise ValueError(f"{path} is a folder or a device. Name an ordinary file.")
    draft = path.with_name(f".{token_hex(8)}.part")
    try:
        with draft.open("x", encoding="utf-8") as file:
            yield file
        if not overwrite:  # Another file may have taken the name meanwhile.
            path.touch(exist_ok=False)
        draft.replace(path)
    except OSError as error:
        raise ValueError(f"{path} cannot be written: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def check_target(out: Path) -> None:
    """Refuse a target that cannot be a folder, before any time is spent."""
    nearest = next(p for p in (out, *out.resolve().parents) if p.exists())
    if not nearest.is_dir():
        raise ValueError(f"{nearest} is a file. Give --out the name of a folder.")
