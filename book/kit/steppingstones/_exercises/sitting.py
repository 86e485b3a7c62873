"""One run of a judge. It repeats exactly, so any call in it can be recorded later."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any

from .._running.console import Console
from .._running.deadline import on_the_clock


class Sitting:
    """Numbers the calls of a student's code, and fixes what chance gives them."""

    def __init__(self, explains: bool = True, can_type: bool = True) -> None:
        self.explains = explains  # Whether to look for the cause of a failure.
        self.can_type = can_type  # In a line puzzle, the reader cannot add code.
        self.calls = 0
        self._seeds: int | None = None  # How many this call has asked for.
        self.shortcut: str | None = None  # The first that the student's code took.
        self.slow = False  # Whether a large input was too much for it.

    def hear(self, shortcut: str) -> None:
        """Note a call of the library, unless the judge made it."""
        if self._seeds is not None:
            self.shortcut = self.shortcut or shortcut

    def call(self, action: Callable[[], Any], console: Console, seconds: float) -> Any:
        """Make the next call."""
        self.calls, self._seeds = self.calls + 1, 0
        try:
            return on_the_clock(seconds, action)
        finally:
            self._seeds = None

    def enter(self, action: Callable[[], Any]) -> Any:
        """Run the student's function. This is the part of a call that is replayed."""
        return action()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Be the current sitting. The student's own random sequence is put back."""
        state, usual = random.getstate(), (random.Random.seed, random.seed)

        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            if a is None and self._seeds is not None:
                self._seeds += 1
                a = f"{self.calls} {self._seeds}"
            usual[0](generator, a, version)

        random.seed(0)
        token = current.set(self)
        _set_seeding(seed, partial(seed, vars(random)["_inst"]))
        try:
            yield
        finally:
            _set_seeding(*usual)
            current.reset(token)
            random.setstate(state)


def _set_seeding(method: object, function: object) -> None:
    type.__setattr__(random.Random, "seed", method)
    vars(random)["seed"] = function


current: ContextVar[Sitting] = ContextVar("sitting")
