"""Call a student's function, and turn whatever goes wrong into a kind message."""

import pickle
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from .._running.console import Console, NoMoreInput, sandbox
from .._running.deadline import Overdue
from .._running.recorder import Enough
from .errors import explain
from .reply import Reply, Wrong
from .shapes import MOST_ITEMS
from .sitting import current
from .text import Later, from_numpy, terse

SECONDS = 2.0

_ENDLESS = (
    "it did not finish in time",
    "Look for a loop whose test never becomes false, or that does far more work "
    "than it needs to.",
)
_CHANGED = (
    "it changed its arguments",
    "The caller still needs what it passed in. Build something new, or work on a copy.",
)
_UNEXPECTED_INPUT = (
    "it asked for input that was not coming",
    "Work from the arguments. If the task is a dialogue, stop asking after 'q'.",
)


class Renamed(dict[Any, Any]):
    """A graph that the student's function has already been given with other nodes."""

    def __reduce__(self) -> tuple[Any, ...]:
        """The student's copy is a plain dictionary."""
        return dict, (dict(self),)


class TooSlow(Wrong):
    """The call ran out of time. A judge may forgive this on a large input."""


class _TooDeep(Wrong):
    """The call recursed further than Python allows."""


@dataclass(frozen=True)
class Student:
    """A student's function, and the name that the exercise gives it."""

    name: str
    function: Callable[..., Any]
    # The positions of arguments that are the function's own to change.
    scratch: tuple[int, ...] = ()
    seconds: float | None = None  # For a call, if not the usual time.

    def __call__(self, *args: Any, wanted: str | Later = "", **named: Any) -> Reply:
        """Call the function on copies of the arguments, which it must not change.

        `wanted` is shown if the call fails.
        """

        def asked() -> dict[str, str]:
            shown = [*map(terse, args), *(f"{k}={terse(v)}" for k, v in named.items())]
            return {"call": f"{self.name}({', '.join(shown)})"}

        if args and isinstance(args[0], Renamed):
            current.get().note_renamed_call()
        # This copies plain data many times as fast as deepcopy does.
        theirs = pickle.loads(pickle.dumps((args, named)))
        ours = [*args, *named.values()]
        reply = self.run(lambda: self.function(*theirs[0], **theirs[1]), asked, wanted)
        for i, after in enumerate([*theirs[0], *theirs[1].values()]):
            before = ours[i]
            if i not in self.scratch and before != after:
                rows = {"before": terse(before), "after": terse(after)}
                raise reply.blame(_CHANGED, rows)
        return reply

    def probe(self, shape: Any, *args: Any) -> Any:
        """Make an extra call, to test a diagnosis. Return `...` if it goes wrong."""
        try:
            return self(*args).settled(shape)
        except Wrong:
            return ...

    def keeps_up(self, *args: Any) -> Reply | None:
        """Call the function on a large input. Return None if that is too much."""
        try:
            return self(*args)
        except (TooSlow, _TooDeep):
            current.get().slow = True
            return None

    def run(
        self,
        action: Callable[[], Any],
        asked: Callable[[], dict[str, str]],
        wanted: str | Later = "",
        typed: Sequence[str] = (),
    ) -> Reply:
        """Run `action`, which calls the student's code in a way of the judge's own."""

        def finish() -> Any:
            value = action()
            # A generator's code only runs as it is read, so read it on the clock.
            if isinstance(value, Iterator):
                return list(islice(value, MOST_ITEMS))
            return from_numpy(value)

        console, sitting = Console(typed), current.get()
        seconds = self.seconds or SECONDS
        number = sitting.calls + 1

        def goal() -> dict[str, str]:
            return {"wanted": str(wanted)} if wanted else {}

        try:
            with sandbox(console, self.function):
                value = sitting.call(finish, console, seconds)
        except Overdue:
            rows = {"stopped": f"after {seconds:g} seconds"}
            raise TooSlow(_ENDLESS, asked() | rows | goal(), number) from None
        except NoMoreInput:
            raise Wrong(_UNEXPECTED_INPUT, asked(), number) from None
        except (KeyboardInterrupt, Enough):
            raise
        except BaseException as error:
            mistake, rows = explain(error)
            fault = _TooDeep if isinstance(error, RecursionError) else Wrong
            raise fault(mistake, asked() | rows | goal(), number) from None
        return Reply(value, asked, console.getvalue(), number)
