"""Run a function, and keep what its variables held after every line."""

import dis
import inspect
import linecache
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from types import CodeType, FrameType, ModuleType
from typing import Any

from .console import Console, NoMoreInput
from .deadline import Overdue
from .nodes import Nodes
from .rewind import is_readers, names_in
from .statements import Statement, statements
from .values import Copier, links_of, text

MOST_STEPS = 4000
SECONDS = 6.0  # For a line that never ends, or code that swallows `Enough`.
NOTHING: Any = object()


class Enough(BaseException):
    """The recording is complete, so the code need run no further."""


@dataclass(frozen=True, eq=False)
class Call:
    """One call of one of the functions that are followed."""

    code: CodeType
    lines: list[str]  # Of the whole file or cell.
    library: bool
    arguments: dict[str, Any]
    caller: "Call | None"
    called_at: Statement | None

    @property
    def name(self) -> str:
        """The function's name, as it is shown."""
        return self.code.co_name.lstrip("_") if self.library else self.code.co_name

    @property
    def is_generator(self) -> bool:
        """Whether the function has a `yield`."""
        return bool(self.code.co_flags & inspect.CO_GENERATOR)

    def stack(self) -> Iterator["Call"]:
        """This call, then the one that made it, and so on."""
        call: Call | None = self
        while call:
            yield call
            call = call.caller


@dataclass(eq=False, repr=False)
class Step:
    """A line that has run."""

    variables: dict[str, Any]
    """A copy of the local values after it."""
    _call: Call
    _statement: Statement
    _outside: dict[str, Any]  # The global values that it names.
    _first_call: dict[str, Any]  # The variables of the outermost call.
    _callers: dict[str, Any]  # Those of the next few calls, of other functions.
    _given: dict[str, Any]  # What has become of that call's arguments.
    _marks: dict[Any, dict[str, Any]]
    _printed: int
    _before: dict[str, Any]  # Its own and the global values, as they were last shown.
    _entering: bool = False  # No line of the call has run yet.
    _taken: bool | None = None  # Whether a loop or an `if` went into its body.
    _returned: Any = NOTHING
    _yielded: bool = False  # Whether `_returned` is one item of a generator.
    _raised: str = ""

    @property
    def source(self) -> str:
        """The line's text."""
        lines = self._statement.lines
        return "".join(self._call.lines[lines.start - 1 : lines.stop - 1]).rstrip()

    def __repr__(self) -> str:
        return f"<line {self._statement.lines.start}: {self.source.strip()}>"


@dataclass
class Recording:
    """Every step of a call, or of several in a row, and how it ended."""

    steps: list[Step] = field(default_factory=list)
    graph: dict[Any, list[Any]] | None = None  # The first argument that is one.
    nodes: Nodes = field(default_factory=Nodes)  # The objects that stand for nodes.
    printed: str = ""
    value: Any = NOTHING
    error: str = ""
    unfinished: bool = False
    cut: bool = False  # Whether the value is only the start of what a generator gives.


@dataclass
class _Frame:
    frame: FrameType
    call: Call
    statements: dict[int, Statement]
    running: Statement | None = None
    error: BaseException | None = None
    stopped: bool = False  # By us, or by the closing of a generator.
    resumed: bool = False  # A generator is going on from a `yield` that has its step.
    held: dict[str, Any] = field(default_factory=dict)  # The values at its last step,
    shown: dict[str, Any] = field(default_factory=dict)  # and their latest copies.
    _names: dict[str, Any] = field(default_factory=dict)

    def variables(self) -> dict[str, Any]:
        """In the order in which they were first set, which not every Python keeps."""
        now = dict(self.frame.f_locals)
        self._names |= dict.fromkeys(now)
        return {name: now[name] for name in self._names if name in now}

    def catch_up(self, inner: "_Frame") -> None:
        """Take over what an inner call has shown of the values that the two share."""
        copies = {id(value): inner.shown[name] for name, value in inner.held.items()}
        for name, value in self.held.items():
            if name in inner.shown and self._shares(name, inner):
                self.shown[name] = inner.shown[name]
            elif id(value) in copies:
                self.shown[name] = copies[id(value)]

    def _shares(self, name: str, inner: "_Frame") -> bool:
        """Whether a name means the same variable here as in an inner call."""
        ours, theirs = self.call.code, inner.call.code
        if name in theirs.co_freevars:
            return name in ours.co_cellvars + ours.co_freevars
        own = ours.co_varnames + ours.co_cellvars + ours.co_freevars
        return name not in own + theirs.co_varnames + theirs.co_cellvars

    def is_yielding(self) -> bool:
        """Whether a frame that Python says is returning is only pausing."""
        code = self.call.code
        instruction = dis.opname[code.co_code[self.frame.f_lasti]]
        return self.call.is_generator and not instruction.startswith("RETURN")


class Recorder:
    """Follows `function` and its helpers. A call to a library is one step."""

    def __init__(self, function: Any) -> None:
        self._function = inspect.unwrap(getattr(function, "__func__", function))
        self._copy = Copier()
        self.recording = Recording(nodes=self._copy.nodes)
        self._frames: list[_Frame] = []
        self._paused: dict[FrameType, _Frame] = {}
        self._given: dict[str, Any] = {}
        self._blamed: tuple[BaseException, int] | None = None

    def run(self, action: Callable[[], Any], console: Console) -> Any:
        """Record an action that calls the function. What it raises is passed on."""
        recording, tracer = self.recording, sys.gettrace()
        console.listener = self._heard
        self._frames, recording.value = [], NOTHING
        try:
            sys.settrace(self._enter)
            try:
                value = action()
            finally:
                sys.settrace(tracer)
        except (Enough, Overdue, KeyboardInterrupt):
            recording.unfinished = True
            raise
        except BaseException as error:
            recording.error = self._named(error)
            if self._blamed and self._blamed[0] is error:
                del recording.steps[self._blamed[1] :]
            raise
        recording.value = self._copy(value)
        return value

    def _heard(self, said: str) -> None:
        if len(self.recording.printed) < 100_000:
            self.recording.printed += said[:10_000]

    def _named(self, error: BaseException) -> str:
        if isinstance(error, NoMoreInput):
            return "a wait for input() that was not coming"
        plain = not isinstance(error, KeyError)
        words = [
            a[:200] if plain and type(a) is str else text(self._copy(a))
            for a in error.args[:3]
        ]
        return ": ".join(filter(None, [type(error).__name__, " ".join(words)]))

    def _follows(self, frame: FrameType) -> bool:
        code, own = frame.f_code, getattr(self._function, "__code__", None)
        if code is own:
            return True
        if code.co_name.startswith("<"):  # A comprehension is part of its line.
            return False
        if not linecache.getline(code.co_filename, code.co_firstlineno):
            return False  # Such as the methods that a dataclass writes.
        home = getattr(self._function, "__globals__", None)
        is_helper = frame.f_globals is home and _is_private(code, home)
        return is_readers(frame.f_globals) or is_helper

    def _enter(self, frame: FrameType, _event: str, _arg: object) -> Any:
        if not self._follows(frame):
            return None
        if paused := self._paused.pop(frame, None):
            self._frames.append(paused)
            return self._follow
        code, outer = frame.f_code, self._frames[-1] if self._frames else None
        lines = linecache.getlines(code.co_filename, frame.f_globals)
        given = {n: v for n, v in frame.f_locals.items() if n not in code.co_freevars}
        if outer is None:
            self._given = given
            graphs = filter(None, map(links_of, given.values()))
            self.recording.graph = self.recording.graph or next(graphs, None)
            self._copy.nodes.graph = self.recording.graph or ()
        same_file = outer and outer.call.lines is lines
        found = outer.statements if outer and same_file else statements("".join(lines))
        call = Call(
            code,
            lines,
            not is_readers(frame.f_globals),
            {name: self._copy(value) for name, value in given.items()},
            outer.call if outer else None,
            outer.running if outer else None,
        )
        self._frames.append(_Frame(frame, call, found))
        head = next(
            (
                found[n]
                for n in range(code.co_firstlineno, len(lines) + 1)
                if n in found
            ),
            _alone(code.co_firstlineno),
        )
        self._note(self._frames[-1], head)._entering = True
        return self._follow

    def _follow(self, frame: FrameType, event: str, arg: Any) -> Any:
        """Python tells of a line before it runs, so each is noted at the next event."""
        now = self._frames[-1]
        if event == "exception":
            if isinstance(arg[1], GeneratorExit | Overdue | KeyboardInterrupt):
                now.stopped = True
            elif not isinstance(arg[1], StopIteration):
                now.error = arg[1]
            return self._follow
        done, line = now.running, frame.f_lineno
        following = now.statements.get(line) or _alone(line)
        one_line_loop = following.is_loop and following.body.start in following.lines
        if event == "line" and following == done and not one_line_loop:
            return self._follow
        pausing = event == "return" and now.is_yielding()
        pausing = pausing and not (now.error or now.stopped)
        noted = now.resumed and not now.error and (event == "line" or now.stopped)
        if done and not noted:
            step = self._note(now, done)
            if now.error:
                self._blame(step, now.error)
            elif not now.stopped:
                if event == "return":
                    step._returned, step._yielded = self._copy(arg), pausing
                tests = done.is_loop or done.kind == "If"
                if tests and done.body.start not in done.lines:
                    step._taken = event == "line" and line in done.body
        now.running, now.error = following, None
        now.stopped, now.resumed = False, pausing
        if event == "return":
            self._leave(pausing)
        return self._follow

    def _blame(self, step: Step, error: BaseException) -> None:
        step._raised = self._named(error)
        if not self._blamed or self._blamed[0] is not error:
            self._blamed = error, len(self.recording.steps)

    def _leave(self, pausing: bool) -> None:
        inner = self._frames.pop()
        if pausing:
            self._paused[inner.frame] = inner
        if self._frames:
            self._frames[-1].catch_up(inner)

    def _note(self, now: _Frame, statement: Statement) -> Step:
        steps = self.recording.steps
        if len(steps) >= MOST_STEPS:
            raise Enough
        made: dict[int, Any] = {}

        def copies(values: Any) -> dict[str, Any]:
            for value in values.values():
                if id(value) not in made:
                    made[id(value)] = self._copy(value)
            return {name: made[id(value)] for name, value in values.items()}

        space, first = now.frame.f_globals, self._frames[0]
        named = names_in(now.frame.f_code) if is_readers(space) else ()
        outside = {n: space[n] for n in named if n in space and _is_data(space[n])}
        own = now.variables()
        variables = copies(own)
        first_call = variables if now is first else copies(first.variables())
        callers: dict[str, Any] = {}
        for frame in self._frames[1:3]:
            if frame.call.code is not now.call.code:
                callers |= copies(frame.variables())
        shared, given, marks = copies(outside), copies(self._given), self._copy.marks()
        if steps and marks == steps[-1]._marks:
            marks = steps[-1]._marks
        printed = len(self.recording.printed)
        steps.append(
            Step(
                variables,
                now.call,
                statement,
                shared,
                first_call,
                callers,
                given,
                marks,
                printed,
                now.shown,
            )
        )
        now.held, now.shown = own | outside, variables | shared
        return steps[-1]


def _is_private(code: CodeType, module: dict[str, Any]) -> bool:
    """Whether a function has an underscore, or is left out of its module's __all__."""
    name = code.co_name
    if name.startswith("_"):
        return not name.endswith("__")
    return code.co_qualname in module and name not in module.get("__all__", [name])


def _alone(line: int) -> Statement:
    return Statement(range(line, line + 1))


def _is_data(value: object) -> bool:
    return not callable(value) and not isinstance(value, ModuleType)
