"""What a whole recording shows: what its check said, and where it repeats."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .._running.recorder import Step
from .._running.values import Cut
from .changes import variables_of


class Verdict(NamedTuple):
    """What a check said of the recorded call."""

    rows: Mapping[str, str]
    mark: tuple[Any, str] | None = None  # A node, and the field that is wrong in it.


def repetition(steps: Sequence[Step]) -> tuple[int, int] | None:
    """From which step, and how often, the lines and values recur to the very end."""

    def same(i: int, j: int) -> bool:
        a, b = steps[i], steps[j]
        return (
            a._statement is b._statement
            and a._marks == b._marks
            and variables_of(a) == variables_of(b)
        )

    last = len(steps) - 1
    held = variables_of(steps[last]).values() if steps else ()
    if any(isinstance(v, Cut) and v not in steps[0]._given.values() for v in held):
        return None  # What was cut off may be changing.
    for period in range(1, min(last // 3, 500)):
        start = last
        while start >= period and same(start, start - period):
            start -= 1
        if last - start >= max(2 * period, 100):
            return start - period + 1, period
    return None


def next_round(steps: Sequence[Step], index: int) -> int:
    """The next step that starts a turn of a loop around this one, or else of any."""
    step = steps[index]
    loops = {(step._call, head) for head in step._statement.loops}
    for call in step._call.stack():
        heads = call.called_at.loops if call.called_at else ()
        loops |= {(call.caller, head) for head in heads if call.caller}
    turns = [
        i
        for i in range(index + 1, len(steps))
        if steps[i]._statement.is_loop and steps[i]._taken is not False
    ]
    ours = (i for i in turns if (steps[i]._call, steps[i]._statement.lines[0]) in loops)
    return next(ours, turns[0] if turns else len(steps) - 1)
