"""Exam papers from the drills, in versions that are equally hard, and their key."""

from collections.abc import Sequence
from typing import NamedTuple

from .._building.templating import environment
from .._drills import ask
from .._drills.dice import Dice
from .._drills.question import Question

# How often to look for an input that is not yet used. Some drills have only a few.
_TRIES = 50


class Item(NamedTuple):
    """One question of a paper. `exercises.drill(name, seed)` gives it again."""

    name: str
    seed: int
    question: Question

    def headings(self) -> list[str]:
        """The headings of the answer table, less the column of row numbers."""
        return [self.question.heading, *self.question.working([])]

    def working(self) -> list[list[str]]:
        """The answer table's rows: each step, and the algorithm's state after it."""
        question, answer = self.question, self.question.answer
        return [
            [question.show(step), *question.working(answer[:done]).values()]
            for done, step in enumerate(answer, 1)
        ]


def versions(names: Sequence[str], count: int, seed: int) -> list[list[Item]]:
    """The questions of each version. A higher count keeps the earlier versions."""
    dice, used = Dice(f"paper {seed}"), set[str]()

    def fresh(name: str) -> Item:
        for _ in range(_TRIES):
            drawn = dice.roll(10**6, 10**9)  # Far from the seeds that readers meet.
            question = ask(name, drawn)
            if repr(question.given()) not in used:
                break
        used.add(repr(question.given()))
        return Item(name, drawn, question)

    return [[fresh(name) for name in names] for _ in range(count)]


def pages(names: Sequence[str], count: int, seed: int) -> dict[str, str]:
    """Each paper and the key, by the name of its file."""
    templates = environment("steppingstones._papers")
    papers = versions(names, count, seed)
    found = {
        f"paper-{number}.html": templates.get_template("paper.html").render(
            version=number, items=items
        )
        for number, items in enumerate(papers, 1)
    }
    command = f"steppingstones paper {' '.join(names)} --versions {count} --seed {seed}"
    key = templates.get_template("key.html").render(papers=papers, command=command)
    return found | {"key.html": key}
