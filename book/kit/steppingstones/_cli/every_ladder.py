"""`steppingstones ladder --all`, with or without `--save`."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from .._saving import whole_file
from .._support.checks import LimitError
from ..dialogue import NoLadder, no_ladder
from ..ladders import WordGraph, all_ladders
from ..search import shortest_path

_MAX_SHOWN = 10_000
_MAX_SAVED = 100_000
_MAX_MOVES = 2_000_000


def show_ladders(graph: WordGraph, start: str, end: str, max_steps: int) -> None:
    """Print every ladder, or none of them if there are too many."""
    advice = "to show. Allow fewer steps, or use --save."
    ladders = _ladders(graph, start, end, max_steps, _MAX_SHOWN, advice)
    lines = [" ".join(ladder) for ladder in ladders]
    print(f"{_summary(len(lines), start, end, max_steps)}:", *lines, sep="\n")


def save_ladders(
    graph: WordGraph, start: str, end: str, max_steps: int, path: Path, overwrite: bool
) -> None:
    """Write every ladder to a file, in the format of chapter 4's BASIC programs."""
    if path.is_file() and not overwrite:
        raise ValueError(f"{path} exists. Choose another name, or add --overwrite.")
    advice = "to save. Allow fewer steps."
    count = 0
    with whole_file(path, overwrite) as file:
        for ladder in _ladders(graph, start, end, max_steps, _MAX_SAVED, advice):
            file.write("\n".join([*ladder[1:], f"------- {len(ladder) - 1}\n"]))
            count += 1
    print(f"{_summary(count, start, end, max_steps)}, saved in {path}")


def _ladders(
    graph: WordGraph, start: str, end: str, max_steps: int, most: int, advice: str
) -> Iterator[list[str]]:
    """Yield the ladders. Raise an error if there are none, or more than `most`."""
    shortest = shortest_path(graph, start, end)
    if shortest is None:
        raise no_ladder(graph, start, end)
    if len(shortest) - 1 > max_steps:
        raise NoLadder(
            f"There is no ladder from {start} to {end} {_within(max_steps)}. "
            f"The shortest has {len(shortest) - 1}."
        )
    ladders = all_ladders(graph, start, end, max_steps, effort=_MAX_MOVES)
    try:
        yield from islice(ladders, most)
        more = next(ladders, None)
    except LimitError as error:
        raise LimitError(f"{error} Allow fewer steps.") from None
    if more:
        raise LimitError(f"There are more than {most:,} ladders, too many {advice}")


def _summary(count: int, start: str, end: str, max_steps: int) -> str:
    ladders = "1 ladder" if count == 1 else f"{count} ladders"
    return f"{ladders} from {start} to {end} {_within(max_steps)}"


def _within(steps: int) -> str:
    return "in at most 1 step" if steps == 1 else f"in at most {steps} steps"
