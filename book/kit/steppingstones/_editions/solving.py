"""Run a teacher's solution in a new process, in a folder with the course's files."""

import ast
import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from .. import exercises
from .._exercises.engine import examine
from .._exercises.listed import ask
from .._exercises.plain import NotPlain, agree, pack, unpack
from .._exercises.reply import Wrong
from .._exercises.rounds import Round
from .._exercises.sitting import Sitting
from .._exercises.student import SECONDS, Student
from .._running.console import Console, sandbox
from .._running.deadline import Overdue, on_the_clock
from .._support.checks import brief
from ..wordlist import load_words

_SECONDS = 10  # for a block of code, or to make one input
_SECONDS_IN_ALL = 60
_MOST_BYTES = 1_000_000
_PLAIN = "Keep to numbers, strings, None, lists, tuples, sets and dictionaries."

_Cases = dict[str, list[Any]]


class Fault(Exception):
    """Its arguments are the key at fault, and what is wrong there."""


def solve(
    name: str,
    code: dict[str, str],
    inputs: dict[str, list[str]],
    any_order: int,
    files: dict[str, bytes],
) -> _Cases:
    """Run the solution, and give the arguments and result of each call as plain data.

    If `code` has no starter, the exercise asks for a value. The solution then sets
    `answer`, which is the only result.

    The solution is run again in a second Python, whose sets have other orders. It must
    give the same results there or, if there is an `accept`, results that it passes.
    """
    job = {"name": name, "code": code, "inputs": inputs, "any_order": any_order}
    cases = _in_new_python(job | {"seed": 1, "cases": None}, files)
    _in_new_python(job | {"seed": 2, "cases": cases}, files)
    if len(json.dumps(cases["inputs"])) > _MOST_BYTES:
        if "starter" not in code:
            raise Fault("solution", f"its answer takes over {_MOST_BYTES:,} bytes.")
        problem = f"with their results they take over {_MOST_BYTES:,} bytes."
        raise Fault("inputs", f"{problem} Pass a file's name in place of its contents.")
    return cases


def _in_new_python(job: dict[str, Any], files: dict[str, bytes]) -> _Cases:
    roots = os.pathsep.join(map(os.path.abspath, sys.path))
    with tempfile.TemporaryDirectory() as scratch:
        folder, answer = Path(scratch, "files"), Path(scratch, "answer.json")
        folder.mkdir()
        for name, content in files.items():
            (folder / name).write_bytes(content)
        try:
            subprocess.run(
                [sys.executable, "-m", __name__, answer],
                input=json.dumps(job).encode(),
                cwd=folder,
                env=os.environ
                | {"PYTHONHASHSEED": str(job["seed"]), "PYTHONPATH": roots},
                capture_output=True,
                timeout=_SECONDS_IN_ALL,
            )
            found = json.loads(answer.read_bytes())
        except subprocess.TimeoutExpired:
            problem = f"it took over {_SECONDS_IN_ALL} seconds. Use smaller inputs."
            raise Fault("solution", problem) from None
        except FileNotFoundError:
            problem = "Python stopped while running it. Try it in a notebook."
            raise Fault("solution", problem) from None
    if isinstance(found, list):
        raise Fault(*found)
    return dict(found)


def _attempt(
    key: str, what: str, action: Callable[[], Any], seconds: float = _SECONDS
) -> Any:
    try:
        with sandbox(Console(), None):
            return on_the_clock(seconds, action)
    except Overdue:
        problem = f"did not finish in {seconds:g} seconds. Look for an endless loop."
    except NotPlain as error:
        problem = f"holds {error}. {_PLAIN}"
    except SyntaxError as error:
        problem = f"is not Python: {error.msg}, in line {error.lineno}. Mend that line."
    except BaseException as error:
        problem = f"raised {type(error).__name__}: {error}. Try it in a notebook."
    raise Fault(key, f"{what} {problem}")


def _ran(key: str, source: str, name: str) -> dict[str, Any]:
    """Run a block of code, and give its variables."""
    checked: list[object] = []
    # The real check does not know this exercise yet.
    check = vars(exercises)["check"] = lambda name, _: checked.append(name)
    space = {"__name__": "__main__", "check": check}
    _attempt(key, "it", lambda: exec(compile(source, key, "exec"), space))
    if checked not in ([], [name]):
        raise Fault(key, "it checks another exercise. Remove its check(...) line.")
    return space


def _defined(key: str, source: str, name: str) -> dict[str, Any]:
    """Run a block of code, which must define the exercise's function."""
    space = _ran(key, source, name)
    if not callable(space.get(name)):
        raise Fault(key, f"it must define {name}, as the file is named. Rename one.")
    return space


def _arguments(text: str, space: dict[str, Any]) -> Any:
    call = ast.parse(f"_({text}\n)", mode="eval")
    if not isinstance(call.body, ast.Call) or call.body.keywords:
        raise SyntaxError("give the arguments in order, unnamed", ("", 1, 1, text))
    names = {"load_words": load_words} | space | {"_": lambda *args: args}
    return pack(eval(compile(call, "input", "eval"), names))


def _result(student: Student, key: str, text: str, args: Any) -> Any:
    """Call the solution just as the check will call a student's function."""
    where = f"on {brief(text)}, from {key},"
    results: list[Any] = []
    keeping = Round(
        lambda: [unpack(args)],
        Any,
        fault=lambda got, *_: results.append(got),
        wanted="",
        names=(),
    )
    try:
        examine("", student, [keeping])
        result = pack(results[0])
        json.dumps([args, result])
    except Wrong as wrong:
        mistake, advice = wrong.mistake
        shown = [f"{k} {v}" for k, v in wrong.rows.items() if k != "call"]
        problem = f"{where} {mistake} ({'; '.join(shown)})."
        raise Fault("solution", f"{problem} {advice}".strip()) from None
    except NotPlain as error:
        raise Fault("solution", f"{where} it returned {error}. {_PLAIN}") from None
    except ValueError:
        problem = f"{where} a number has too many digits. Use a smaller input."
        raise Fault("solution", problem) from None
    return result


def _confirm(job: dict[str, Any], where: str, case: list[Any], result: Any) -> None:
    """Check the solution's `result` against its first one, which `case` holds."""
    args, first = case
    accept = job["code"].get("accept")
    if not accept:
        if not agree(result, first, job["any_order"]):
            raise Fault(
                "solution",
                f"{where} its result varies from run to run. Ask for one answer, "
                "set any_order if just its order does, or write an accept.",
            )
        return
    asking = partial(ask, accept, result, first, args)
    said = _attempt("accept", f"{where} it", asking, SECONDS)
    if isinstance(said, str) or not said:
        problem = f"{where} it returned {brief(said)} for your own solution's result."
        raise Fault("accept", f"{problem} It must return True for a right one.")


def _value(job: dict[str, Any]) -> _Cases:
    random.seed(job["seed"])
    space = _ran("solution", job["code"]["solution"], job["name"])
    if "answer" not in space:
        raise Fault("solution", "it must set answer, as in answer = [2, 6, 39].")
    result = _attempt("solution", "its answer", partial(pack, space["answer"]))
    case = job["cases"]["inputs"][0] if job["cases"] else [pack(()), result]
    _confirm(job, "as it stands,", case, result)
    return {"inputs": [case], "private_inputs": []}


def _work(job: dict[str, Any]) -> _Cases:
    name, earlier = job["name"], job["cases"]
    accept = job["code"].get("accept")
    if accept and not callable(_ran("accept", accept, name).get("accept")):
        raise Fault("accept", "it must define accept(result, example, *arguments).")
    if "starter" not in job["code"]:
        return _value(job)
    _defined("starter", job["code"]["starter"], name)
    space = _defined("solution", job["code"]["solution"], name)
    cases: _Cases = {key: [] for key in job["inputs"]}
    for key, texts in job["inputs"].items():
        for i, text in enumerate(texts):
            random.seed(text)
            if earlier:
                args, _ = earlier[key][i]
            else:
                args = _attempt(key, brief(text), partial(_arguments, text, space))
            with Sitting(explains=False).held():
                random.seed(job["seed"])
                result = _result(Student(space[name]), key, text, args)
            case = earlier[key][i] if earlier else [args, result]
            _confirm(job, f"on {brief(text)}, from {key},", case, result)
            cases[key].append(case)
    return cases


if __name__ == "__main__":
    try:
        outcome: object = _work(json.load(sys.stdin))
    except Fault as fault:
        outcome = fault.args
    Path(sys.argv[1]).write_text(json.dumps(outcome), encoding="utf-8")
