"""Mark one student's work, and report the verdict on each exercise.

Each answer is first run with only the statements that it depends on, so that a fault
elsewhere cannot spoil it. That choice rests on reading the code, and can be wrong. So
before an exercise is failed, the student's files are also run from top to bottom.
"""

import gc
import json
from base64 import b64decode
from pathlib import Path

import stones_host

from ..._exercises.registry import EXERCISES
from ..._exercises.shared.catalogue import journeys
from ..._work.homes import FILE_NAME
from . import parts
from .finding import Cell, Document, answers, mentions
from .judging import Verdict, judge_alone, judge_in_order
from .reading import read
from .running import Runner

# The files of the original homework import this, and students leave it out of the zip.
_QUEUE = """from collections import deque
class Queue:
    def __init__(self): self.items = deque()
    def enqueue(self, item): self.items.append(item)
    def dequeue(self): return self.items.popleft()
    def isEmpty(self): return not self.items
    def size(self): return len(self.items)
"""
_HANDED_OUT = Document("/queue1210.py", [Cell("", _QUEUE, False)], "queue1210")
_BEST_FIRST = ["passed", "unmarked", "shortcut", "failed", "untried"]


def prepare(text: str) -> None:
    """Do once, before the snapshot is taken, what every student's run would repeat."""
    course = json.loads(text)
    for source in course["cells"]:
        for statement in read(source):
            _ = statement.names, statement.checks, statement.borrowed, statement.modules
    for name in course["exercises"]:
        EXERCISES[name]
    parts.learn(course["in_parts"])
    journeys()
    gc.collect()
    gc.freeze()  # No student's run need sweep all of this again.


def mark(text: str) -> None:
    """Judge the exercises of one job, and report each once its verdict is final."""
    job = json.loads(text)
    for name, content in job["files"].items():
        if not Path(name).exists():
            Path(name).write_bytes(b64decode(content))
    documents = [_HANDED_OUT] + [
        Document(each["name"], [Cell(**cell) for cell in each["cells"]], each["module"])
        for each in job["documents"]
    ]
    runner = Runner(documents, job["seconds"], job["fatal"])

    waiting: dict[str, Verdict] = {}
    for name, starter in job["starters"].items():
        verdict, is_final = _best_alone(name, starter, runner)
        if is_final:
            _report(name, verdict)
        else:
            waiting[name] = verdict

    for document in documents:
        if names := {name for name in waiting if mentions(document, name)}:
            for name, verdict in judge_in_order(names, document, runner).items():
                waiting[name] = min(waiting[name], verdict, key=_rank)
                if verdict["state"] == "passed":
                    _report(name, waiting.pop(name))
    for name, verdict in waiting.items():
        _report(name, verdict)


def _best_alone(name: str, starter: str, runner: Runner) -> tuple[Verdict, bool]:
    """The best verdict on an exercise, and whether no other run could better it."""
    verdicts = []
    for answer in answers(name, starter, runner.documents):
        verdicts.append(judge_alone(name, answer, runner))
        if verdicts[-1]["state"] == "passed":
            return verdicts[-1], True
    best = min([_untried(name, starter), *verdicts], key=_rank)
    doubtful = any(each["state"] in ("failed", "unmarked") for each in verdicts)
    return best, bool(verdicts) and not doubtful


def _rank(verdict: Verdict) -> tuple[int, int]:
    parts_right = int(verdict.get("parts", "").partition(" ")[0] or 0)
    return _BEST_FIRST.index(verdict["state"]), -parts_right


def _untried(name: str, starter: str) -> Verdict:
    message = "No attempt at this exercise was found."
    if "explorers.sketch(" in starter:
        message += f" A drawing is kept in an export, or in {FILE_NAME}."
    elif "build_proof(" in starter:
        message += f" A proof is kept in an export, or in {FILE_NAME}."
    elif f"def {name}(" in starter:
        message += f" It must be called {name}."
    return {"state": "untried", "message": message}


def _report(name: str, verdict: Verdict) -> None:
    stones_host.report(json.dumps({"exercise": name} | verdict))
