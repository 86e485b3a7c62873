"""Give the local search more effort, and watch the ladder grow."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from .. import longest
from .._drawing.ladders import STRETCHES, long_ladder, stretch
from .._drawing.panels import column, folded, row
from .._drawing.words import in_a_line, panel
from .._support.checks import count
from ..search import Graph
from .board import Gesture, Touchable
from .controls import slider
from .frame import Explorer, View

_NOTCH = 250


def growing_ladder(graph: Graph[str], start: str, end: str) -> Explorer:
    """Slide the effort of `long_path`, and read any stretch of its ladder by then."""

    @cache  # begun by `draw`, so that a bad word is explained in the explorer
    def begin() -> tuple[int, Iterator[list[str]]]:
        ceiling = len(longest.block(graph, start, end)) - 1
        return ceiling, longest.local_search(graph, start, end)

    best: list[list[str]] = []  # after each move: one search serves every position
    pressed: dict[int, int] = {}  # the stretch that the reader chose, at this effort

    def draw(effort: int) -> View:
        ceiling, search = begin()
        best.extend(islice(search, max(0, effort + 1 - len(best))))
        if not best:
            raise ValueError(f"There is no ladder from {start} to {end}.")
        path = best[min(effort, len(best) - 1)]
        earlier = (old for old in best[:effort:_NOTCH][::-1] if len(old) < len(path))
        new = set(path) - set(next(earlier, path))
        sentence = (
            f"After {count(effort, 'move')}, the ladder has "
            f"{count(len(path) - 1, 'step')}. None can have more than {ceiling:,}."
        )
        parts = [stretch(n, ceiling) for n in range(STRETCHES)]
        chosen = pressed.get(effort)
        if chosen is None:
            gains = [len(new.intersection(path[part])) for part in parts]
            chosen = gains.index(max(gains))
        words, first = path[parts[chosen]], parts[chosen].start
        title = f"<b>Steps {first:,} to {first + len(words) - 1:,}</b>"
        if new:
            title += f" ({_share(len(new.intersection(words)), len(new))})"
        return sentence, column(
            row(
                long_ladder(path, ceiling, new, chosen),
                panel(f"<div>{title}</div>", in_a_line(words, new)),
                gap="4px 20px",
            ),
            folded("Show every word", " ".join(path)),
        )

    def press(gesture: Gesture) -> None:
        if gesture.kind == "press" and gesture.target:
            pressed[effort.value] = int(gesture.target)

    effort = slider("Effort", 0, 0, 40_000)
    effort.step = _NOTCH
    effort.observe(lambda _: pressed.clear(), "value")
    return Touchable("A growing ladder", draw, press, effort=effort)


def _share(here: int, new: int) -> str:
    """Say how many of the newest words are on the stretch that is shown."""
    if here == 0:
        return "no new word is here"
    if here < new:
        return f"{here} of the {new} newest words"
    return "the newest word" if new == 1 else f"all {new} of the newest words"
