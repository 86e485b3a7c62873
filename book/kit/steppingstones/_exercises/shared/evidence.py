"""Try many cases, and name the cause of a failure only when more calls bear it out.

One wrong value fits many causes. So a suspected mistake is written as a function that
makes it, and is named only if the student's function behaves like that one.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from steppingstones._exercises.reply import Mistake, Wrong
from steppingstones._exercises.shared.names import ANY_NODES, Case, with_other_names
from steppingstones._exercises.student import Student
from steppingstones._exercises.text import Later

Model = Callable[..., Any]

REMEMBERS = (
    "something is left over from an earlier call",
    "The same call gave something else when it was made again. Start afresh inside "
    "the function. A global list lasts from call to call, and so does a default one.",
)
_PROBES = 15


def compare(
    student: Student,
    cases: Iterable[Case],
    shape: Any,
    right: Model,
    fault: str | Callable[..., Mistake],
    *suspects: tuple[Model, Mistake],
    names: Sequence[Sequence[Any]] = ANY_NODES,
) -> None:
    """Raise Wrong at the first case on which the student and `right` differ.

    If no suspect fits, `fault` is used. It is advice that holds whatever the cause, or
    a function of the wrong value and the arguments that says just what is amiss.

    A case that begins with a graph is tried with each of `names` for its nodes too.
    """
    cases = with_other_names(cases, names)
    for case in cases:
        answer = right(*case)
        wanted = Later(answer)
        reply = student(*case, wanted=wanted)
        got = reply.settled(shape, wanted)
        if got == answer:
            continue
        for model, mistake in suspects:
            if model(*case) == got and acts_like(student, cases, shape, right, model):
                raise reply.wrong(wanted, mistake)
        if student.probe(shape, *case) not in (got, ...):
            raise reply.wrong(wanted, REMEMBERS)
        if isinstance(fault, str):
            raise reply.wrong(wanted, ("that is not the answer", fault))
        raise reply.wrong(wanted, fault(got, *case))


def acts_like(
    student: Student, cases: Sequence[Case], shape: Any, right: Model, model: Model
) -> bool:
    """Whether the student follows `model`, both where it errs and where it does not."""
    groups: dict[bool, list[Case]] = {False: [], True: []}
    for case in cases:
        groups[model(*case) == right(*case)].append(case)
    return all(
        student.probe(shape, *case) == model(*case)
        for group in groups.values()
        for case in group[:: len(group) // _PROBES + 1]
    )


def beyond_the_task(judge: Callable[[], None], challenge: str) -> str | None:
    """Try input that the task does not promise. A failure earns a remark."""
    try:
        judge()
    except Wrong as wrong:
        return (
            f"That is all the exercise asks. But {wrong.rows['call']} went wrong. "
            f"The next challenge: {challenge}"
        )
    return None
