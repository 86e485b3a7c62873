"""Run a student's statements one at a time, each within the limits."""

import ast
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from types import ModuleType
from typing import Any, NamedTuple

from stones_page import kernel
from stones_page.errors import MISSING_MODULE
from stones_page.notebook import Outcome, filed

from ..._work import drawings
from .finding import Document, file_for
from .slicing import Step

Spaces = dict[str, dict[str, Any]]  # The variables of each file, by its name.


class Fault(NamedTuple):
    """What went wrong in a step."""

    text: str
    past_limit: bool = False  # If so, it may well run on the student's own computer.


class Runner:
    """Runs one student's code. A step that once went past a limit is not run again."""

    def __init__(
        self, documents: list[Document], seconds: float, fatal: dict[str, Outcome]
    ) -> None:
        self.documents = documents
        self._seconds = seconds
        self._fatal = fatal

    def execute(self, step: Step, spaces: Spaces) -> list[Fault]:
        """Run one statement."""
        return self.attempt(step, partial(_execute, step, spaces[step.document.name]))

    def attempt(
        self, step: Step, work: Callable[[], Any], exercise: str = ""
    ) -> list[Fault]:
        """Do a step's work, or check an exercise there, and say what went wrong."""
        where = f"line {step.statement.line} of {_label(step)}"
        key = f"{step.document.name}: {where} {exercise}"
        outcome = self._fatal.get(key) or kernel.timed(
            work, key, self._seconds, quiet=True
        )
        if outcome["outcome"] == "ok":
            return []
        if outcome["outcome"] == "error":
            return [Fault(str(outcome["text"]).replace(f"\n{MISSING_MODULE}", ""))]
        self._fatal[key] = outcome
        culprit = "The answer" if exercise else f"The code at {where}"
        what = {
            "timeout": f"did not finish in {self._seconds:g} seconds",
            "memory": "used up all the memory",
        }.get(str(outcome["outcome"]), "made Python crash")
        return [Fault(f"{culprit} {what}.", past_limit=True)]

    @contextmanager
    def namespaces(self, steps: list[Step], main: str) -> Iterator[Spaces]:
        """Make each file an empty module that can be imported, until the steps end.

        The file of the last step is the module called `main`.
        """
        home = steps[-1].document
        files = {s.document.name: ModuleType(s.document.module or main) for s in steps}
        files[home.name] = ModuleType(main)
        modules = {main: files[home.name]}
        for name in {name for step in steps for name in step.statement.modules}:
            if file := file_for(name, home, self.documents):
                module = files.setdefault(file.name, ModuleType(name))
                _add_with_packages(modules, name, module)
        for path, module in files.items():
            module.__file__ = path.rpartition("/")[2]

        hidden = {name: sys.modules[name] for name in modules if name in sys.modules}
        depth = sys.getrecursionlimit()
        sys.modules.update(modules)
        try:
            yield {path: vars(module) for path, module in files.items()}
        finally:
            for name, module in modules.items():
                vars(module).clear()
                sys.modules.pop(name, None)
            sys.modules.update(hidden)
            sys.setrecursionlimit(depth)


def with_drawings(steps: list[Step]) -> Iterator[Step]:
    """Yield each step while what was drawn in its cell is in place."""
    for cell, group in groupby(steps, lambda step: step.cell):
        with drawings.running(cell.id, cell.drawing):
            yield from group


def file_name(step: Step) -> str:
    """The name under which a message can quote the step's lines."""
    return filed(_label(step), step.cell.source)


def _label(step: Step) -> str:
    return step.document.name if step.document.module else step.cell.id


def _execute(step: Step, space: dict[str, Any]) -> None:
    line, text, node = step.statement.line, step.statement.text, step.statement.node
    code = ast.Module([node], []) if node else "\n" * (line - 1) + text
    exec(compile(code, file_name(step), "exec"), space)


def _add_with_packages(
    modules: dict[str, ModuleType], name: str, module: ModuleType
) -> None:
    """A module called a.b needs a package called a."""
    modules[name] = module
    package, _, last = name.rpartition(".")
    if package:
        parent = modules.get(package, ModuleType(package))
        setattr(parent, last, module)
        _add_with_packages(modules, package, parent)
