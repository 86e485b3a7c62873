"""Run a judge again, to record the call that failed, or a good example of one."""

from collections.abc import Callable
from functools import partial
from typing import Any

from .._replay.findings import Verdict
from .._running.console import Console
from .._running.recorder import SECONDS, Enough, Recorder, Recording
from .._running.rewind import Saved
from .reply import Wrong
from .sitting import Sitting

_GOOD_LENGTH = 40
_MOST_STEPS_TRIED = 2000
_DIFFERENT = (
    "This run gave another result than the check's. Does it use the clock, or a file?"
)


class _Filmed(Sitting):
    """Records the call with a given number, or with None, one of a good length."""

    def __init__(self, answer: Any, wanted: int | None) -> None:
        super().__init__(explains=False)
        self._answer, self._wanted, self._spent = answer, wanted, 0
        self._console: Console | None = None  # That of a call which is being recorded.
        self.recording = Recorder(answer).recording

    def call(self, action: Callable[[], Any], console: Console, seconds: float) -> Any:
        if self._wanted and self._wanted != self.calls + 1:
            self._console = None
            return super().call(action, console, seconds)
        self._console = console
        if isinstance(self._answer, type):  # Its methods are called too.
            action = partial(self.enter, action)
        return super().call(action, console, SECONDS)

    def enter(self, action: Callable[[], Any]) -> Any:
        if self._console is None:
            return action()
        recorder = Recorder(self._answer)
        try:
            return recorder.run(action, self._console)
        finally:
            steps = len(recorder.recording.steps)
            self._spent += steps + 1
            if self._wanted or steps > len(self.recording.steps):
                self.recording = recorder.recording
            plenty = steps >= _GOOD_LENGTH or self._spent > _MOST_STEPS_TRIED
            if plenty and not self._wanted:
                raise Enough


def replay(
    judge: Callable[[Any], object], answer: Any, before: Saved, wrong: Wrong | None
) -> tuple[Recording, Verdict | None]:
    """Record an answer at work, with the student's data as it was before the check."""
    sitting, again = _Filmed(answer, wrong.call if wrong else None), None
    try:
        with before.revisited(), sitting.held():
            judge(answer)
    except Enough:
        again = wrong
    except Wrong as found:
        again = found
    if wrong is None or wrong.call is None:
        return sitting.recording, None
    if again is None or (again.call, again.rows) != (wrong.call, wrong.rows):
        slow = sitting.recording.unfinished or "stopped" in wrong.rows
        if not slow:
            return sitting.recording, Verdict({"note": _DIFFERENT})
    return sitting.recording, Verdict(wrong.rows, wrong.mark)
