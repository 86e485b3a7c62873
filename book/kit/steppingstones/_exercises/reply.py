"""One thing a student's work gave us, and the ways of saying that it is wrong."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, get_origin

from .shapes import Misshapen, conform, describe
from .text import Later, clip, last_line, terse

# A known mistake: its name, and what to do about it.
Mistake = tuple[str, str]

PRINTED = (
    "printing in place of returning",
    "print shows a value to you. Only return hands it to the code that called.",
)
NO_RETURN = (
    "nothing was returned",
    "A function that ends without reaching a return gives back None. Printing "
    "a value does not return it.",
)


class Wrong(Exception):
    """Raised by a judge. Its text is the whole message for the student."""

    def __init__(
        self, mistake: Mistake, rows: dict[str, str], call: int | None = None
    ) -> None:
        super().__init__(mistake, rows)
        self.call = call  # The number of the call that it describes.
        # A judge that knows more about a failed call may put a better mistake here.
        self.mistake = mistake
        self.rows = rows
        # The node at fault and which of its marks, for a picture to point at.
        self.mark: tuple[object, str] | None = None

    def __str__(self) -> str:
        name, advice = self.mistake
        table = [f"  {label:<9}  {text}" for label, text in self.rows.items()]
        return "\n".join([f"Not yet: {name}.", *table, advice]).strip()


@dataclass(frozen=True)
class Reply:
    """A value that was written by hand, or returned by a call."""

    value: Any
    # Makes the rows that say what was asked. Most replies are right, and need none.
    asked: Callable[[], dict[str, str]] = dict
    # None for a value that was written by hand.
    printed: str | None = None
    call: int | None = None

    def blame(self, mistake: Mistake, rows: dict[str, str]) -> Wrong:
        """Build the message: what was asked, then `rows`. All of them start here."""
        return Wrong(mistake, self.asked() | rows, self.call)

    def wrong(self, wanted: str | Later, mistake: Mistake) -> Wrong:
        """Build the usual message: what was asked, what came back, what was wanted."""
        rows = {"you wrote" if self.printed is None else "returned": terse(self.value)}
        if self.value is None and (printed := (self.printed or "").strip()):
            rows["printed"] = clip(printed)
            # A trace of the working is not the answer, so it proves nothing.
            last, goal = (
                f" {t}".replace("'", "") for t in (last_line(printed), wanted)
            )
            if goal.endswith(last) or last.endswith(goal):
                mistake = PRINTED
        return self.blame(mistake, rows | {"wanted": str(wanted)} if wanted else rows)

    def read(self, shape: Any, wanted: str | Later = "") -> Any:
        """Return the value in the given shape, or raise Wrong if it has another."""
        value = self.value
        # By hand, 8 * 7 / 2 is a fair way to write 28.
        if self.printed is None and isinstance(value, float) and value.is_integer():
            value = int(value)
        try:
            return conform(value, shape)
        except Misshapen as error:
            advice = f"This must be {describe(shape)}."
            if isinstance(odd := error.args[0], float) and odd.is_integer():
                advice += f" With its point, {odd} is a float."
            mistake = ("the wrong kind of value", advice)
            if value is None and self.printed is not None:
                mistake = NO_RETURN
            raise self.wrong(wanted or describe(shape), mistake) from None

    def settled(self, shape: Any, wanted: str | Later = "") -> Any:
        """Read the value, and sort it if it is a Collection, which has no order."""
        value = self.read(shape, wanted)
        if get_origin(shape) is Collection:
            with suppress(TypeError):  # Mixed kinds have no order, and are never right.
                return sorted(value)
        return value

    def expect(
        self, shape: Any, right: object, advice: str, *known: tuple[object, Mistake]
    ) -> None:
        """Raise Wrong unless the value is `right`, naming the mistake if it is known.

        Each of `known` is a wrong value that speaks for itself, and its mistake. The
        right value is shown for a call, but not for a question that is worked by hand.
        For a Collection, give sorted lists.
        """
        wanted = "" if self.printed is None else terse(right)
        if (value := self.settled(shape, wanted)) != right:
            named = (mistake for wrong, mistake in known if value == wrong)
            raise self.wrong(wanted, next(named, ("that is not the answer", advice)))

    def letters(self) -> "Reply":
        """Read "ABC", "a, b, c" and ["A", "B", "C"] alike, as "ABC"."""
        shape = list[str] if isinstance(self.value, list | tuple) else str
        text = self.read(shape, "a string of letters")
        letters = "".join(filter(str.isalpha, "".join(text))).upper()
        return Reply(letters, self.asked)

    def part(self, key: object) -> "Reply":
        """Return one entry of a dictionary that the student has filled in."""
        if not isinstance(self.value, dict) or key not in self.value:
            advice = "Keep the starter's dictionary, and replace only each `...`."
            wanted = f"a dictionary with the key {key!r}"
            raise self.wrong(wanted, ("an entry is missing", advice))
        entry = Reply(self.value[key], lambda: {"entry": repr(key)})
        if entry.value is ...:
            advice = "Replace each `...` with your answer."
            raise entry.wrong("an answer", ("an entry is still blank", advice))
        return entry
