"""Say what is untrue of one call's outcome. These are facts, and name no cause."""

from typing import Any

from .errors import explain
from .reply import Fault
from .rounds import Case, Round
from .shapes import Misshapen, conform, settled
from .student import Outcome
from .text import terse

_NO_RETURN = "It gave back None, as a function also does if it reaches no return."


def outcome_fault(round: Round, case: Case, outcome: Outcome) -> Fault | None:
    """The first thing that is wrong with a call, if anything is."""
    if outcome.stopped_after:
        advice = "Either it never ends, or it does far more work than this call needs."
        rows = {"stopped": f"after {outcome.stopped_after:g} seconds"}
        return Fault("it did not finish in time", advice, rows)
    if outcome.wants_input:
        advice = "It called input() when there was nothing more to be typed."
        return Fault("it asked for input that was not coming", advice, {})
    if outcome.raised:
        return explain(outcome.raised)
    fault = _changed(round, case, outcome) or value_fault(round, case, outcome.value)
    if round.prints and not fault:
        return round.prints(outcome.printed, case.right, *case.call.args)
    return fault


def value_fault(round: Round, case: Case, value: Any) -> Fault | None:
    """What is wrong with a result, if anything is."""
    right, args = case.right, case.call.args
    try:
        got = conform(value, round.shape)
        if round.shape is Any or right is ...:
            return round.fault(got, right, *args)
        if got == right or settled(got, round.shape) == settled(right, round.shape):
            return None
        if got is None:
            return Fault(
                f"{round.noun} was missed", "It gave back None, but there is one."
            )
        if right is None:
            fault = None if got in ([], {}) else round.fault(got, right, *args)
            name = f"there is no {round.noun.partition(' ')[2]}, so None is wanted"
            return (fault or Fault(name))._replace(name=name)
        return round.fault(got, right, *args)
    except Misshapen as error:
        if value is None:
            return Fault("nothing was returned", _NO_RETURN)
        return Fault("the wrong kind of value", error.advice(value, round.shape))


def _changed(round: Round, case: Case, outcome: Outcome) -> Fault | None:
    args, named = case.call.args, case.call.named
    pairs = zip([*args, *named.values()], outcome.after, strict=True)
    for i, (before, after) in enumerate(pairs):
        if before is after or i in round.scratch or before == after:
            continue
        advice = "The caller still needs what it passed in. Work on a copy."
        if i >= len(args):
            advice += " Python makes a default list once, and every call shares it."
        keys = []
        if isinstance(before, dict) and isinstance(after, dict):
            keys = [
                k for k in before | after if before.get(k, ...) != after.get(k, ...)
            ]
            if terse(before) == terse(after):  # The change is in what was cut off.
                before = {key: before[key] for key in keys if key in before}
                after = {key: after[key] for key in keys if key in after}
        rows = {"before": terse(before), "after": terse(after)}
        return Fault("it changed its arguments", advice, rows, nodes=keys)
    return None
