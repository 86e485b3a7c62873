"""One letter apart."""

from itertools import product

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Mistake
from steppingstones._exercises.shared.evidence import beyond_the_task, compare
from steppingstones._exercises.shared.words import OWN_NEIGHBOUR, WORD_GRAPHS
from steppingstones._exercises.student import Student
from steppingstones.ladders import differences

SHORTCUTS = ("coursework.shouldHaveEdge", "ladders.differences", *WORD_GRAPHS)
SIZES = {"words of n letters": lambda n: ("a" * n, "a" * (n - 1) + "b")}


@coded
def judge(student: Student) -> str:
    def fault(got: bool, a: str, b: str) -> Mistake:
        places = [i for i in range(len(a)) if a[i] != b[i]]
        if len(places) == 1:
            return ("a missing edge", f"They differ only at position {places[0]}.")
        if places:
            return ("an edge too many", f"These words differ in {len(places)} places.")
        return OWN_NEIGHBOUR

    def judge(*pairs: str) -> None:
        # Every mixture of a pair's letters, so that any positions may differ.
        cases = [
            (a, "".join(mixture))
            for a, b in map(str.split, pairs)
            for mixture in product(*map(dict.fromkeys, zip(a, b, strict=True)))
        ]
        cases.sort(key=lambda case: differences(*case))
        cases += [(b, a) for a, b in cases]
        compare(student, cases, bool, lambda a, b: differences(a, b) == 1, fault)

    judge("black stone", "least steal", "angel angle", "sheep sleet", "seeds dense")
    remark = beyond_the_task(
        lambda: judge("cat dog", "a i", "on no", "cold warm", "ladders problem"),
        "make it work for words of any length, and not just five.",
    )
    return remark or "Exactly one difference: not none, and not two."
