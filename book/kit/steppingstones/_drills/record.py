"""How the reader has done at each drill, and so which one to set next."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from .._work.drawings import Slot
from .attempt import Attempt
from .dice import Dice

IN_A_ROW = 3
_REMEMBERED = 50  # Seeds, for each drill.


class Standing(NamedTuple):
    """One drill's line of the record."""

    run: int = 0  # Right answers in a row, each to a new question and with no help.
    wrong: bool = False  # Whether the latest answer went wrong.
    seen: tuple[int, ...] = ()  # Seeds whose answers have been given away.

    @property
    def mastered(self) -> bool:
        return self.run >= IN_A_ROW

    @property
    def share(self) -> int:
        """How often it comes up in a mix, beside the others."""
        if self.wrong:
            return 12
        return 1 if self.mastered else 3


class Record:
    """One record serves the whole book. `changed` is called when it is replaced."""

    def __init__(self, changed: Callable[[], object]) -> None:
        self._changed = changed
        self._slot = Slot("practice", self._follow, whole_book=True)
        self._standings: dict[str, Standing] = {}
        self.damaged = False
        self._load()

    def __getitem__(self, name: str) -> Standing:
        return self._standings.get(name, Standing())

    def _load(self) -> None:
        try:
            saved = dict(self._slot.read() or {})
            self._standings = {name: _standing(**saved[name]) for name in saved}
            self.damaged = False
        except (TypeError, ValueError, OverflowError):
            self._standings, self.damaged = {}, True

    def _follow(self) -> None:
        self._load()
        self._changed()

    def note(self, name: str, seed: int, attempt: Attempt) -> None:
        """Take account of an attempt, after a move that told the reader something."""
        with self._slot.held():
            self._load()  # Another kernel may have added to it.
            standing = _after(self[name], seed, attempt)
            if standing != self[name]:
                self._standings[name] = standing
                self._slot.write({n: s._asdict() for n, s in self._standings.items()})
        self._slot.share()

    def following(self, names: Sequence[str], seed: int) -> tuple[str, int]:
        """A drill, most likely one that last went wrong, and an unseen seed for it."""
        hat = [name for name in names for _ in range(self[name].share)]
        name = Dice(f"mix {seed}").pick(hat)
        while seed in self[name].seen:
            seed += 1
        return name, seed


def _after(before: Standing, seed: int, attempt: Attempt) -> Standing:
    run, wrong, seen = before
    if attempt.slips or attempt.fault:
        run, wrong = 0, True
    elif attempt.finished and attempt.exam and seed not in seen:
        run, wrong = run + 1, False
    elif attempt.finished and not attempt.exam:
        wrong = False
    if seed not in seen:
        seen = (*seen, seed)[-_REMEMBERED:]
    return Standing(run, wrong, seen)


def _standing(run: Any, wrong: Any, seen: Any) -> Standing:
    return Standing(max(int(run), 0), bool(wrong), tuple(map(int, seen)))
