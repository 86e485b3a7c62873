"""Read a TOML file that a teacher wrote, and say where any mistake in it is."""

import difflib
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .._support.checks import brief
from .._support.text import decode

_REQUIRED = object()


def suggest(word: str, choices: Iterable[str], otherwise: str) -> str:
    """Offer the nearest of the choices, if any is near."""
    folded = {choice.lower(): choice for choice in choices}
    near = difflib.get_close_matches(word.lower(), folded, n=1)
    return f"Did you mean {folded[near[0]]}?" if near else otherwise


class Table:
    """The keys of a TOML file. `examples` has a line to show for each allowed key."""

    def __init__(self, path: Path, examples: dict[str, str]) -> None:
        self.path, self._examples = path, examples
        try:
            text, _ = decode(path.read_bytes())
        except OSError as error:
            why = f"cannot be read: {error.strerror}. Check its name and folder."
            raise ValueError(f"{path} {why}") from None
        except ValueError as error:
            raise ValueError(f"{path} {error} Save it as UTF-8.") from None
        try:
            self._values = tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            raise ValueError(
                f"{path} is not valid TOML: {error}. Give each key once, close every "
                "bracket, and put text in quotes: 'single' if it has a backslash."
            ) from None
        for key in self._values:
            if key not in examples:
                advice = suggest(key, examples, f"The keys are {', '.join(examples)}.")
                raise self.fault(key, f"there is no such key. {advice}")

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def fault(self, key: str, problem: str) -> ValueError:
        """The error for a mistake under a key, in one line."""
        return ValueError(" ".join(f"{self.path}: {key}: {problem}".splitlines()))

    def unfit(self, key: str, problem: str) -> ValueError:
        """A fault, followed by an example of the key."""
        return self.fault(key, f"{problem} Write it like this: {self._examples[key]}")

    def one(self, key: str, *kinds: type, default: Any = _REQUIRED) -> Any:
        """The value of a key, which must be of one of the kinds, and not blank."""
        if key not in self._values:
            if default is _REQUIRED:
                raise self.unfit(key, "this key is missing.")
            return default
        return self._fitting(key, self._values[key], kinds)

    def many(self, key: str, kind: type, default: Any = _REQUIRED) -> Any:
        """The list under a key, whose items must be of one kind."""
        items = self.one(key, list, default=default)
        return [self._fitting(key, item, (kind,)) for item in items]

    def line(self, key: str, default: Any = _REQUIRED) -> str:
        """The text under a key, as one line."""
        return " ".join(self.one(key, str, default=default).split())

    def _fitting(self, key: str, value: Any, kinds: tuple[type, ...]) -> Any:
        if type(value) not in kinds:
            raise self.unfit(key, f"{brief(value)} is the wrong kind of value.")
        if isinstance(value, str) and not value.strip():
            raise self.unfit(key, "the text is empty.")
        return value
