"""A referee who is easily fooled."""

from itertools import pairwise, product
from random import Random

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Mistake
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.shared.graphs import Adjacency, all_paths
from steppingstones._exercises.shared.puzzles import word_journeys
from steppingstones._exercises.student import Student
from steppingstones.ladders import word_graph

SHORTCUTS = ("ladders.check_ladder",)
SIZES = {"a chain": sizes.ladder}


@coded
def judge(student: Student) -> str:
    def right(links: Adjacency[str], ladder: list[str]) -> bool:
        return len(set(ladder)) == len(ladder) and not gaps(links, ladder)

    def gaps(links: Adjacency[str], ladder: list[str]) -> list[tuple[str, str]]:
        return [(a, b) for a, b in pairwise(ladder) if b not in links[a]]

    def fault(got: bool, links: Adjacency[str], ladder: list[str]) -> Mistake:
        if not got:
            return (
                "a true ladder was refused",
                "Each step is an edge, and no word repeats.",
            )
        if missing := gaps(links, ladder):
            advice = "No edge leads from {!r} to {!r}.".format(*missing[0])
            return ("a step with no edge was allowed", advice)
        advice = "A repeat need not be next to its twin. Look at all the words."
        return ("a repeated word was allowed", advice)

    def but_last(links: Adjacency[str], ladder: list[str]) -> bool:
        return not gaps(links, ladder[:-1])

    def but_last_once(links: Adjacency[str], ladder: list[str]) -> bool:
        return but_last(links, ladder) and len(set(ladder)) == len(ladder)

    small, random = word_graph(["cat", "cot", "cog", "cut"]), Random(0)
    cases = [(small, [*w]) for n in range(1, 5) for w in product(small, repeat=n)]
    for graph, start, end in word_journeys():
        ladder = max(all_paths(graph, [start], end), key=len, default=[start, end])
        back = [[*ladder, word] for word in graph[end] if word in ladder]
        spoilt = [*back, *(each[::-1] for each in back), ladder.copy()]
        spoilt[-1][random.randrange(len(ladder))] = random.choice(list(graph))
        cases += [(graph, each) for each in [ladder, *spoilt]]
    last = ("the last step is never tested", "Where does range stop?")
    suspects = [(but_last, last), (but_last_once, last)]
    compare(student, cases, bool, right, fault, *suspects, names=())
    return "Now nobody can set a record by going round in circles."
