"""The lines of the function that is running."""

from .._drawing.canvas import Picture
from .._drawing.panels import lines
from .._drawing.source import plain
from .._running.recorder import Step

_MOST_LINES = 18
_JUMP = 6  # A long listing moves by this many lines, so that it mostly holds still.


def listing(step: Step) -> Picture:
    """The function that is running, with the step's lines marked."""
    call, marked = step._call, step._statement.lines
    last = max(n for *_, n in call.code.co_lines() if n)
    numbers = range(call.code.co_firstlineno, max(last, marked[-1]) + 1)
    texts = {n: "".join(call.lines[n - 1 : n]).rstrip() for n in numbers}
    if not any(texts.values()):
        texts = {n: f"line {n}" for n in numbers}
    elif call.library and texts[numbers[0]].startswith(("def ", "@")):
        # As the chapters print it, where a long signature takes only one line.
        printed = plain("\n".join(texts.values())).replace("\r", "\n").split("\n")
        texts = dict(zip(numbers, printed, strict=False))
    kept = _without_preamble(texts, step)
    here = next((i for i, n in enumerate(kept) if n >= marked[0]), 0)
    top = here - here % _JUMP - _JUMP
    top = max(0, min(top, len(kept) - _MOST_LINES))
    # The reader's lines keep the numbers that their editor shows.
    shown = {n: i if call.library else n for i, n in enumerate(kept, 1)}
    listed = {shown[n]: texts[n] for n in kept[top : top + _MOST_LINES]}
    return lines(listed, [shown[n] for n in marked if n in shown])


def _without_preamble(texts: dict[int, str], step: Step) -> list[int]:
    """The numbers of the lines to show: no decorator, docstring or blank line."""
    kept: list[int] = []
    quoted = False
    for number, line in texts.items():
        bare = line.strip()
        prose = quoted or (bare.startswith('"""') and len(kept) < 8)
        quoted = prose and (quoted != (bare.count('"""') == 1))
        if bare and (number in step._statement.lines or (bare[0] != "@" and not prose)):
            kept.append(number)
    return kept
