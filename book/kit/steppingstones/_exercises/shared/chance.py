"""Tell whether a function that makes random graphs really leaves them to chance."""

from collections import Counter
from collections.abc import Callable
from itertools import permutations

from steppingstones._exercises.reply import Reply
from steppingstones._exercises.shared.graphs import Adjacency
from steppingstones._exercises.student import Student

# Each edge has a chance of 1 in 3 or better on the sizes we use, so a fair function
# misses one in all these draws less than once in 10**16 checks.
_DRAWS = 100
# By Hoeffding's inequality, a fair function strays so far on any one edge less than
# twice in 10**9 checks. No judge tries more than 18 edges.
_MANY_DRAWS, _LEEWAY = 1500, 125

_Read = Callable[[Reply, int, int], Adjacency[int]]


def _sample(
    student: Student, sizes: tuple[int, int], read: _Read, draws: int
) -> tuple[list[frozenset[tuple[int, int]]], Reply]:
    """The edges of each of many graphs, and the last reply. `read` checks each."""
    seen = []
    for _ in range(draws):
        reply = student(*sizes)
        graph = read(reply, *sizes)
        seen.append(frozenset((a, b) for a in graph for b in graph[a]))
    return seen, reply


def judge_variety(student: Student, sizes: tuple[int, int], read: _Read) -> None:
    """Raise Wrong unless every possible edge turns up."""
    seen, reply = _sample(student, sizes, read, _DRAWS)
    if len(set(seen)) == 1:
        advice = (
            f"{_DRAWS} calls all gave this graph. Choose the edges with the random "
            "module, and do not call random.seed inside the function."
        )
        mistake = ('a "random" graph that is always the same', advice)
        raise reply.wrong("a new choice on each call", mistake)
    for a, b in permutations(range(sizes[0]), 2):
        if not any((a, b) in links for links in seen):
            advice = f"In {_DRAWS} calls, {a} was never joined to {b}. Can it be?"
            mistake = ("some edges never get a chance", advice)
            raise reply.wrong("a chance for every possible edge", mistake)


def judge_fairness(
    student: Student, sizes: tuple[int, int], read: _Read, graphs: int = 0
) -> None:
    """Raise Wrong unless edges come up evenly, and all the possible `graphs` do."""
    seen, reply = _sample(student, sizes, read, _MANY_DRAWS)
    tally = Counter(link for links in seen for link in links)
    possible = list(permutations(range(sizes[0]), 2))
    fair = tally.total() / len(possible)
    a, b = max(possible, key=lambda link: abs(tally[link] - fair))
    if abs(tally[a, b] - fair) > _LEEWAY:
        advice = (
            f"In {_MANY_DRAWS:,} calls, {a} was joined to {b} in {tally[a, b]:,}, not "
            f"about {fair:,.0f}. Does some step treat one node differently from the "
            "others?"
        )
        mistake = ("some edges are favoured", advice)
        raise reply.wrong("the same chance for every edge", mistake)
    if len(set(seen)) < graphs:
        advice = (
            f"{_MANY_DRAWS:,} calls gave only {len(set(seen))} of the {graphs} "
            "possible graphs. Make a fresh random choice each time round the loop."
        )
        mistake = ("the choices depend on each other", advice)
        raise reply.wrong("a chance for every possible graph", mistake)
