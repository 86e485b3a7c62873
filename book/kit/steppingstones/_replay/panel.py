"""The parts of a replay that are text: the variables, the calls and the output."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from html import escape
from itertools import islice
from typing import Any

from .._drawing.canvas import GREEN, LOOKS, MONO, VIOLET, Picture, State
from .._drawing.panels import column
from .._drawing.river import both_banks, sides
from .._running.nodes import CONTAINERS
from .._running.recorder import NOTHING, Recording
from .._running.values import Cut, Thing, attributes, in_order, text
from .changes import Change, call_text, change, changes, mark_changes, variables_of
from .key import switch
from .layers import Layers
from .roles import contents

_MOST_CHIPS = 16
_CHANGED = f"outline:2px solid {VIOLET};outline-offset:1px;font-weight:700;"
_TYPE = f"width:100%;font:13px/1.5 {MONO};text-align:left;overflow-wrap:anywhere"
_QUIET = "opacity:.85"


def _strings(value: Any) -> Iterator[str]:
    value = contents(value)
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple | set | deque | dict):
        yield from (item for item in islice(value, 20) if isinstance(item, str))


class Panel:
    """Lists a step's variables, each in the way that suits what it holds."""

    def __init__(self, recording: Recording, layers: Layers, whole: bool) -> None:
        roles = layers.roles
        self._whole = whole  # Whether all of the graph is drawn.
        self._steps, self._roles = recording.steps, roles
        self._layers = layers
        given = [s for v in self._steps[0]._given.values() for s in _strings(v)]
        self._river = any(map(_is_state, given))
        pairs = ((a, b) for a in islice(roles.graph, 50) for b in roles.graph[a])
        self._words = any(map(_is_word, [*given, *roles.graph])) and all(
            len(_differing(a, b)) == 1 for a, b in pairs
        )

    def draw(self, index: int) -> Picture:
        """A row for each variable. What has just changed has a ring round it."""
        step, changed = self._steps[index], changes(self._steps, index)
        rows = []
        words: dict[str, str] = {}
        own = variables_of(step)
        for name, value in own.items():
            if isinstance(value, Thing):
                old = step._before.get(name) if name in changed else value
                shown = self._object(name, value, old)
            else:
                shown = self._value(name, value, changed.get(name))
            if name not in changed and self._is_the_graph(name, value):
                held = dict(value.parts).get("links") if type(value) is Thing else value
                shown = _drawn(escape(text(held or value, 5)))
            if self._words and _is_word(value):
                shown = _compared(value, words, name in changed) or shown
                words[name] = value
            if self._river and _is_state(value):
                shown += f' <span style="{_QUIET}">{sides(value)}</span>'
            where = "" if name in step.variables else f' <i style="{_QUIET}">global</i>'
            wide = isinstance(contents(value), CONTAINERS) or len(text(value)) > 20
            rows.append((self._name(name, name) + where, shown, name in changed, wide))
        written = mark_changes(self._steps, index)
        for name, value in self._roles.visible(step).items():
            if name[0] == "." and len(value) > 1 and not _has_groups(value):
                nodes = [node for node, key in written if key == name[1:]]
                shown = self._value(name, value, Change(nodes, []), bare=True)
                label = f"<i>each node's</i> {self._name(name, name[1:])}"
                rows.append((label, shown, bool(nodes), True))
        return _flow(rows)

    def _name(self, name: str, words: str) -> str:
        """The name of a variable that holds nodes can be pressed."""
        if name not in self._roles:
            return escape(words)
        shown = name in self._layers.shown
        line = f"text-decoration:underline {'solid' if shown else 'dotted'}"
        return switch(name, f'<span style="{line}">{escape(words)}</span>', shown)

    def _is_the_graph(self, name: str, value: Any) -> bool:
        """Whether this is the graph that is drawn. A list stays in view as a list."""
        same = self._steps[0]._given.get(name) == value
        return same and name == self._roles.source and isinstance(value, dict | Thing)

    def river(self, index: int) -> Picture | None:
        """The banks of the state that changed last, if this is a river crossing."""
        if not self._river:
            return None
        for i in range(index, max(index - 200, -1), -1):
            held = variables_of(self._steps[i])
            names = held if self._steps[i]._entering else changes(self._steps, i)
            for name in names:
                states = list(filter(_is_state, _strings(held[name])))
                if states:
                    title = f"<b>{escape(name)}</b>: {states[-1]}"
                    return Picture(
                        column(Picture(f"<span>{title}</span>"), both_banks(states[-1]))
                    )
        return None

    def _object(self, name: str, thing: Thing, old: Any) -> str:
        """An object's class, then each attribute. `old` is what the variable held."""
        same_class = isinstance(old, Thing) and old.kind == thing.kind
        same_class = same_class and old.name == thing.name
        was = dict(old.parts if same_class else thing.parts)
        title = text(replace(thing, parts=()))
        parts = [_plain(escape(title), not same_class)]
        for key, value in thing.parts:
            part = name if value is contents(thing) else f"{name}.{key}"
            shown = self._value(part, value, change(was.get(key, NOTHING), value))
            label = self._name(f"{name}.{key}", key)
            parts.append(f"<i>{label}</i>:&nbsp;{shown}")
        return " ".join(parts)

    def _value(
        self, name: str, held: Any, changed: Change | None, bare: bool = False
    ) -> str:
        value = held.start if isinstance(held, Cut) else held
        if not isinstance(value, list | deque | set | frozenset | dict) or not value:
            return _plain(escape(text(held)), changed is not None)
        fill, _ = self._layers.shown.get(name, (None, None))
        kind = self._roles[name].kind if name in self._layers.shown else None
        is_table = kind in ("labels", "arrows", "flags", "roots")
        chips = self._chips(value, "plain" if is_table else fill or "plain", changed)
        if isinstance(held, Cut):
            chips.append(f"… {held.size:,} in all")
        ends = ("", "") if bare else "[]" if isinstance(value, list | deque) else "{}"
        lost = changed.lost[:3] if changed and not changed.replaced else []
        gone = [f"<s>{escape(text(item, 6))}</s>" for item in lost]
        shown = " ".join(filter(None, [ends[0], *chips, ends[1], *gone]))
        is_drawn = self._whole and kind in ("labels", "arrows", "flags")
        return (
            _drawn(shown)
            if is_drawn and "<s>" not in shown and "." not in name[1:]
            else shown
        )

    def _label(self, item: Any) -> str:
        """A node is written as it is in the drawing."""
        node = self._roles.node(item)
        if type(item) is Thing and item.parts and item.name is not None:
            return attributes(item)
        return text(item, 6) if node is None else str(node)

    def _chips(self, value: Any, look: State, changed: Change | None) -> list[str]:
        """A chip for each item, or for those at both ends if there are many."""
        items, half = in_order(value), _MOST_CHIPS // 2
        fresh = [text(item) for item in changed.gained] if changed else []
        climbs = (
            look in ("path", "plain") and isinstance(value, list) and _is_ladder(items)
        )
        chips: list[str] = []
        for i in reversed(range(len(items))):  # Of two alike, the last is the new one.
            item = items[i]
            new = bool(fresh) and text(item) in fresh
            if new:
                fresh.remove(text(item))
            if half <= i < len(items) - half and not (new and len(fresh) < 3):
                if chips[-1] != "…":
                    chips.append("…")
                continue
            label = escape(self._label(item))
            if isinstance(value, dict):
                label += f": {escape(self._label(value[item]))}"
            elif self._words and climbs and i:
                label = _letters(item, _differing(items[i - 1], item))
            chips.append(_chip(label, look, new))
        return chips[::-1]


def _has_groups(table: dict[Any, Any]) -> bool:
    """Every node's edges would fill the screen."""
    return any(isinstance(value, list | set | dict) for value in table.values())


def _drawn(markup: str) -> str:
    """Something that the drawing shows too. A phone has room only for the drawing."""
    return f'<span class="replay-drawn">{markup}</span>'


def _is_word(value: object) -> bool:
    return (
        type(value) is str
        and 1 < len(value) < 20
        and value.isalpha()
        and value.islower()
    )


def _is_state(value: object) -> bool:
    return type(value) is str and len(value) in (3, 4) and not value.strip("EW")


def _is_ladder(items: Sequence[Any]) -> bool:
    return all(map(_is_word, items)) and len(set(map(len, items))) == 1


def _differing(first: Any, second: Any) -> list[int]:
    if not _is_ladder([first, second]):
        return []
    return [i for i, (a, b) in enumerate(zip(first, second, strict=True)) if a != b]


def _letters(word: str, places: list[int]) -> str:
    look = f"background:{LOOKS['path'].fill};color:#fff;border-bottom:2px solid {GREEN}"
    marked = (
        f'<u style="{look};text-decoration:none">{c}</u>' if i in places else c
        for i, c in enumerate(word)
    )
    return f"&#x27;{''.join(marked)}&#x27;"


def _compared(word: str, earlier: dict[str, str], changed: bool) -> str:
    """A word, with the letters marked in which it differs from the nearest above it."""
    alike = {name: other for name, other in earlier.items() if len(other) == len(word)}
    if not alike:
        return ""
    name = min(alike, key=lambda name: len(_differing(word, alike[name])))
    places = _differing(word, alike[name])
    how = f"differs from {name} in {len(places)}" if places else f"the same as {name}"
    note = f'<span style="{_QUIET}">{escape(how)}</span>'
    return f"{_plain(_letters(word, places), changed)} {note}"


def _plain(markup: str, changed: bool) -> str:
    ring = _CHANGED if changed else ""
    return f'<span style="padding:0 3px;border-radius:3px;{ring}">{markup}</span>'


def _chip(markup: str, state: State = "plain", changed: bool = False) -> str:
    look = LOOKS[state]
    edge = "#8888" if state == "plain" else look.outline
    ring = _CHANGED if changed else ""
    return (
        '<span style="display:inline-block;margin:2px 0;line-height:1.35;padding:0 5px;'
        f"border-radius:10px;background:{look.fill};color:{look.ink};"
        f'border:1px solid {edge};{ring}">{markup}</span>'
    )


def _flow(items: Sequence[tuple[str, str, bool, bool]]) -> Picture:
    """Names and values, as markup. Small ones share a line; a changed one has a dot."""
    cells = "".join(_cell(*item) for item in sorted(items, key=lambda item: item[3]))
    return Picture(
        '<div class="replay-variables" style="display:flex;flex-wrap:wrap;gap:1px 18px;'
        f'align-items:baseline;{_TYPE}">{cells}</div>'
    )


def _cell(label: str, value: str, changed: bool, wide: bool) -> str:
    name = f'<span style="font-weight:700">{label}</span>'
    if changed:
        dot = f'<b style="color:{VIOLET}">● </b>'
        name = f'<span style="font-weight:700" data-changed="">{dot}{label}</span>'
    width = "flex-basis:100%" if wide else ""
    return f'<div style="min-width:0;{width}">{name} {value}</div>'


def grid(rows: Mapping[str, str], name: str) -> Picture:
    """Labels beside their texts."""
    if not rows:
        return Picture("")
    cells = "".join(
        f"<i>{escape(label)}</i>"
        f'<div data-row="{escape(label)}" style="white-space:pre-wrap">'
        f"{escape(value)}</div>"
        for label, value in rows.items()
    )
    return Picture(
        f'<div class="replay-{name}" style="display:grid;gap:1px 12px;'
        f'grid-template-columns:auto minmax(0,1fr);{_TYPE}">{cells}</div>'
    )


def context(recording: Recording, index: int) -> Picture:
    """The calls that are waiting, and what has been printed so far."""
    step, rows = recording.steps[index], {}
    stack = list(step._call.stack())[::-1]
    if len(stack) > 1:
        shown = [f"{'  ' * min(i, 5)}{call_text(call)}" for i, call in enumerate(stack)]
        if len(shown) > 8:
            shown[2:-5] = [f"    … {len(shown) - 7:,} more calls"]
        rows["calls"] = "\n".join(shown)
    if printed := recording.printed[: step._printed]:
        said = [line[:200] for line in printed.rstrip("\n").split("\n")]
        if len(said) > 8:
            said[:-8] = ["…"]
        rows["printed"] = "\n".join(said)
    return grid(rows, "context")
