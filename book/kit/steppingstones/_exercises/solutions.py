"""Offer a line puzzle in Jupyter, if the open notebook holds the worked solution.

The package has no copy to fall back on, so a solution that is withheld stays so.
"""

import json
import os
from functools import cache, partial
from pathlib import Path
from typing import Any

from .._puzzles.lines import solution_in
from .._work import drawings


def puzzle_button(name: str) -> Any:
    """The button, or None. Jupyter's server tells a kernel which notebook it runs."""
    path = os.environ.get("JPY_SESSION_NAME")
    if not path:
        return None
    # A notebook that has been renamed is still in its folder.
    files = [Path(path)] if Path(path).is_file() else sorted(Path().glob("*.ipynb"))
    solution = next(filter(None, (_solution(file, name) for file in files)), None)
    if solution is None:
        return None

    from .._explorers.offers import LINES, Offers

    return Offers({LINES: partial(_puzzle, name, solution)})


def _solution(file: Path, name: str) -> str | None:
    try:
        return solution_in(json.loads(file.read_bytes())["cells"], name)
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None


@cache
def _puzzle(name: str, solution: str) -> Any:
    """One for each kernel, so that running the cell again loses none of the work."""
    from .puzzling import line_puzzle

    with drawings.within(f"{name}:lines"):  # The page keeps it under this name too.
        return line_puzzle(name, solution)
