"""What one step changed, and a sentence that says so."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from .._running.nodes import CONTAINERS
from .._running.recorder import NOTHING, Call, Recording, Step
from .._running.values import Thing, in_order, text
from .roles import contents

_GROUPS = (list, deque, set, frozenset)


class Change(NamedTuple):
    """How a variable differs from what it was. For a dictionary, the items are keys."""

    gained: list[Any]
    lost: list[Any]
    replaced: bool = False


def variables_of(step: Step) -> dict[str, Any]:
    """A step's own variables, then the global ones that its function uses."""
    return step.variables | step._outside


def change(old: Any, new: Any) -> Change | None:
    """Compare two copies of a variable. None means that they are the same."""
    if old is new or (type(old) is type(new) and old == new):
        return None
    things = type(old) is type(new) is Thing
    if things and new.is_the_node and old.name == new.name:
        return None  # The same node. Its marks are told of by themselves.
    if _same_class(old, new):
        return Change([], [])  # Its attributes are told of one by one.
    old, new = contents(old), contents(new)
    if isinstance(old, dict) and isinstance(new, dict):
        fresh = [k for k in new if k not in old or change(old[k], new[k])]
        return Change(fresh, [k for k in old if k not in new])
    if isinstance(new, _GROUPS) and type(old) is type(new):
        gained, lost = _beyond(new, old), _beyond(old, new)
        return Change(gained, lost, replaced=bool(gained) == bool(lost))
    return Change([], [], replaced=True)


def _same_class(old: Any, new: Any) -> bool:
    things = type(old) is type(new) is Thing
    return things and old.kind == new.kind and old.name is None and new.name is None


def _beyond(items: Any, others: Any) -> list[Any]:
    spare = Counter(map(text, others))
    extra = []
    for item in in_order(items):
        spare[text(item)] -= 1
        if spare[text(item)] < 0:
            extra.append(item)
    return extra


def changes(steps: Sequence[Step], index: int) -> dict[str, Change]:
    """The variables that a step changed."""
    step = steps[index]
    if step._entering:
        return {}
    new = variables_of(step)
    found = {name: change(step._before.get(name, NOTHING), new[name]) for name in new}
    return {name: each for name, each in found.items() if each}


def mark_changes(steps: Sequence[Step], index: int) -> list[tuple[Any, str]]:
    """Each node, and field of it, that a step wrote in."""
    old, new = steps[max(index - 1, 0)]._marks, steps[index]._marks
    return [
        (name, key)
        for name in (new if new is not old else ())
        for key, value in new[name].items()
        if name in old and change(old[name].get(key, NOTHING), value)
    ]


def named(name: str) -> str:
    """Set a name apart, since one such as `there` would read as a plain word."""
    return f"⟦{name}⟧"


def call_text(call: Call) -> str:
    """A call, with a long argument given by its name."""
    shown = {name: text(value, 4) for name, value in call.arguments.items()}
    short = [value if len(value) <= 28 else name for name, value in shown.items()]
    return f"{call.name}({', '.join(short)})"


def narrate(recording: Recording, index: int) -> str:
    """Say what a step did, as far as the recording shows."""
    step = recording.steps[index]
    if step._entering:
        return f"The call {call_text(step._call)} begins."
    said = list(_effects(recording, index))
    if len(said) > 3:
        said[3:] = ["More has changed too."]
    if step._taken is not None and step._statement.kind != "For":
        said.insert(0, f"The test is {'true' if step._taken else 'false'}.")
    elif step._taken is False:
        said.insert(0, "The loop has nothing left.")
    if step._raised:
        said.append(f"This line raises {step._raised}.")
    elif step._returned is not NOTHING:
        said.append(f"{named(step._call.name)} {_result(step)}.")
    if said:
        return " ".join(said)
    inner = recording.steps[index - 1]
    if inner._call.caller is step._call and not inner._yielded:
        return f"The call {call_text(inner._call)} is over."
    return "No variable changes."


def _result(step: Step) -> str:
    if step._yielded:
        return f"hands over {text(step._returned)}"
    if step._call.is_generator:
        return "has no more items"
    return f"returns {text(step._returned)}"


def _effects(recording: Recording, index: int) -> Iterator[str]:
    steps, step = recording.steps, recording.steps[index]
    previous = steps[max(index - 1, 0)]
    for name in changes(steps, index):
        old = step._before.get(name, NOTHING)
        yield from _differences(named(name), old, variables_of(step)[name])
    # Where several objects stand for one node, none of them is "the" node.
    for node, key in mark_changes(steps, index) if recording.nodes.are_unique else ():
        old = previous._marks[node].get(key)
        yield f"The {key} of {node} {_written(old, step._marks[node][key])}"
    if step._printed > previous._printed:
        yield "There is more output."


def _differences(label: str, old: Any, new: Any) -> Iterator[str]:
    """Sentences on how a variable, or an attribute of one, has changed."""
    if _same_class(old, new):
        was = dict(old.parts)
        parts = {k: v for k, v in new.parts if change(was.get(k, NOTHING), v)}
        if len(parts) > 1 and new.readers:
            yield f"{label} is now {text(new)}."
            return
        for key, value in parts.items():
            yield from _differences(f"{label}.{key}", was.get(key, NOTHING), value)
        return
    gained, lost, replaced = change(old, new) or Change([], [])
    if type(old) is type(new) is list and len(old) == len(new) > 1:
        places = [i for i in range(len(new)) if change(old[i], new[i])]
        if len(places) == 1:
            [i] = places
            yield f"{label}[{i}] {_written(old[i], new[i])}"
            return
    if replaced or len(gained + lost) > 3:
        yield f"{label} is now {text(new, 6)}."
        return
    old, new = contents(old), contents(new)
    if lost:
        yield f"{label} loses {', '.join(map(text, lost))}."
    if isinstance(new, dict):
        for key in gained:
            yield f"{label}[{text(key)}] {_written(old.get(key), new[key])}"
    elif gained:
        yield f"{label} gains {', '.join(map(text, gained))}."


def _written(old: Any, new: Any) -> str:
    """The end of a sentence about one entry of a table."""
    if old is None or isinstance(old, CONTAINERS):
        return f"is now {text(new)}."
    return f"is now {text(new)}, which overwrites {text(old)}."
