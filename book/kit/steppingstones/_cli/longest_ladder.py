"""`steppingstones ladder --longest`, with or without `--prove`."""

import sys
from math import inf
from time import monotonic

from ..dialogue import no_ladder
from ..ladders import WordGraph
from ..longest import improvements
from ..search import shortest_path


def show_longest(graph: WordGraph, start: str, end: str, seconds: int | None) -> None:
    """Print the longest ladder found. Given `seconds`, try that long for a proof."""
    shortest = shortest_path(graph, start, end)
    if shortest is None:
        raise no_ladder(graph, start, end)
    best = _Best(shortest)
    try:
        if seconds is None:
            for _, ladder in improvements(graph, start, end):
                best.update(ladder)
        else:
            from ..proof import longest_path

            longest_path(
                graph,
                start,
                end,
                seconds=seconds,
                progress=lambda found: best.update(found.path or [], found.upper_bound),
            )
    except KeyboardInterrupt:
        best.report("Stopped.")
    except RuntimeError as error:  # the solver died, but the best so far still stands
        best.report(str(error))
    if sys.stderr.isatty():
        print(file=sys.stderr)
    print(best.heading(), " ".join(best.ladder), sep="\n")


class _Best:
    """The best so far, with its progress shown on standard error."""

    def __init__(self, ladder: list[str]) -> None:
        self.ladder = ladder
        self.ceiling: int | None = None
        self.reported = -inf

    def update(self, ladder: list[str], ceiling: int | None = None) -> None:
        self.ladder = max(self.ladder, ladder, key=len)
        self.ceiling = ceiling
        # A terminal overwrites the line. A log file keeps each, so it gets fewer.
        if sys.stderr.isatty() or monotonic() - self.reported > 1:
            self.report("Ctrl-C stops.")

    def report(self, remark: str) -> None:
        self.reported = monotonic()
        ceiling = "" if self.ceiling is None else f", of at most {self.ceiling}"
        line = f"Best so far: {len(self.ladder) - 1} steps{ceiling}. {remark}"
        shown = f"\r{line:<70}" if sys.stderr.isatty() else f"{line}\n"
        print(shown, end="", file=sys.stderr, flush=True)

    def heading(self) -> str:
        steps = len(self.ladder) - 1
        what = f"from {self.ladder[0]} to {self.ladder[-1]} is length {steps}"
        if self.ceiling == steps:
            return f"Longest ladder {what} (proved):"
        if self.ceiling is None:
            return f"Best ladder found {what} (there may be a longer one):"
        return f"Best ladder found {what} (none is longer than {self.ceiling}):"
