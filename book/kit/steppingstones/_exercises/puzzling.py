"""Make an exercise's line puzzle from its worked solution, and judge its orders."""

import ast
import linecache
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from .._puzzles.lines import Line, read, write
from .._puzzles.pieces import Puzzle
from .._puzzles.slips import slips
from .._running.console import Console, NoMoreInput, sandbox
from .._running.deadline import Overdue, on_the_clock
from .._running.recorder import Enough
from .engine import TooSlow
from .errors import described, error_rows
from .judging import judged
from .registry import EXERCISES
from .reply import Wrong
from .result import Result
from .sitting import Sitting
from .student import SECONDS

_DECOYS = 2
_MOST_SLIPS = 25
_MOST_TURNS = 3000  # Of loops, before a slip has shown itself.
_TURN = "_count_a_turn"
_SOLVED = (
    "Those lines work. Now hide them, and write the code yourself in the exercise's "
    "cell. Only that solves the exercise."
)
_INDENTS = (
    "After a line that ends in a colon, go in by one step. Go out again where that "
    "block ends."
)
_OUTSIDE = (
    "lines outside the function did not finish",
    "A line with no indentation runs at once. Indent it to put it in the function.",
)


def line_puzzle(name: str, solution: str) -> Any:
    """The explorer. Only here does a puzzle need more than the standard library."""
    from .._explorers.line_puzzle import LinePuzzle

    def judge(program: str) -> tuple[bool, str, Any]:
        result = judge_order(name, program)
        offer = result._stepper() if result._stepper else None
        return result.passed, result._repr_html_(), offer

    return LinePuzzle(make_puzzle(name, solution), judge)


def make_puzzle(name: str, solution: str) -> Puzzle:
    """Its decoys are the first slips that the judge refuses, of two kinds and lines."""
    given, lines = read(solution)
    decoys: dict[int, str] = {}
    kinds = set()
    for kind, number, slip in list(slips(lines))[:_MOST_SLIPS]:
        if number in decoys or kind in kinds:
            continue
        changed = [*lines]
        changed[number] = Line(lines[number].depth, slip)
        if _is_soon_refused(name, write(given + changed)):
            decoys[number] = slip
            kinds.add(kind)
        if len(decoys) == _DECOYS:
            break
    return Puzzle(given, lines, decoys)


def judge_order(name: str, program: str) -> Result:
    """The exercise's own verdict, under another name, so that it earns no badge."""
    label = f"{name}:lines"
    file = f"<lines of {name}>"
    linecache.cache[file] = 0, None, program.splitlines(keepends=True), file
    try:
        answer = _defined(name, program, file)
    except Wrong as wrong:
        return Result(label, "failed", str(wrong))
    result = judged(name, answer, sys._getframe(), can_type=False)
    if result._state == "untried":
        return Result(label, "failed", f"Not yet: {name} has nothing to do.")
    if result.passed:
        result = replace(result, message=f"{result.message}\n{_SOLVED}")
    return replace(result, _exercise=label)


def _defined(
    name: str, program: str | ast.Module, file: str, **names: Callable[[], None]
) -> object:
    """Run a program, and give its function or class. Raise Wrong if there is none."""
    space: dict[str, Any] = {"__name__": "__main__", **names}
    try:
        code = compile(program, file, "exec")
        with sandbox(Console(), None):
            on_the_clock(SECONDS, partial(exec, code, space))
    except SyntaxError as error:
        line = linecache.getline(file, error.lineno or 0).strip()
        rows = {f"line {error.lineno}": line, "Python": error.msg}
        raise Wrong(("Python cannot read those lines", _INDENTS), rows) from None
    except (Overdue, NoMoreInput):
        raise Wrong(_OUTSIDE, {}) from None
    except Exception as error:
        mistake = "a line outside the function raised an error", _OUTSIDE[1]
        raise Wrong(mistake, error_rows(described(error))) from None
    if name not in space:
        advice = f"Add the line that begins to define {name}, with no indentation."
        raise Wrong((f"the lines do not define {name}", advice), {})
    return space[name]


def _is_soon_refused(name: str, program: str) -> bool:
    """Turns are counted, so an endless loop costs little and is never a decoy."""
    turns = 0

    def count_a_turn() -> None:
        nonlocal turns
        turns += 1
        if turns > _MOST_TURNS:
            raise Enough

    try:
        answer = _defined(name, _counting(program), "<slip>", **{_TURN: count_a_turn})
    except (SyntaxError, Wrong, Enough):
        return False
    try:
        with Sitting(explains=False).held():
            EXERCISES[name].judge(answer)
    except (TooSlow, Enough):
        return False
    except Wrong:
        return True
    return False


def _counting(program: str) -> ast.Module:
    tree = ast.parse(program)
    for part in ast.walk(tree):
        if isinstance(part, ast.For | ast.While | ast.FunctionDef):
            part.body.insert(0, ast.parse(f"{_TURN}()").body[0])
    return tree
