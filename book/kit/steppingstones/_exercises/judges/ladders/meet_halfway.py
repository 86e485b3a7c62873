"""From both ends."""

from random import Random

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.shared.graphs import Adjacency, linked
from steppingstones._exercises.shared.puzzles import journeys
from steppingstones._exercises.shared.searching import SEARCHES
from steppingstones._exercises.student import Student
from steppingstones._running.watched import Watched
from steppingstones.search import bfs

SHORTCUTS = ("search._meet_in_the_middle", *SEARCHES)
SIZES = sizes.GRAPH_AND_ENDS


def trial(random: Random) -> tuple[Adjacency[str], str, str]:
    words = "abcdefghijkl"[: random.randint(2, 12)]
    pairs = {tuple(sorted(random.sample(words, 2))) for _ in range(len(words) + 2)}
    graph = linked(words, [(a, b) for a, b in sorted(pairs)])
    return graph, random.choice(words), random.choice(words)


@coded
def judge(student: Student) -> str:
    advice = (
        "Grow a whole level at a time. When the sides touch, count the steps of both. "
        "If either runs out of words, there is no ladder."
    )
    # Sides that grow by single words first touch here on a ladder that is too long.
    trap = linked("ABCDEFG", list(zip("AAABEEEF", "BCGFFGDG", strict=True)))
    compare(
        student,
        [*journeys(), (trap, "A", "D"), (trap, "D", "A")],
        int | None,
        lambda graph, start, end: bfs(graph, start).distance.get(end),
        advice,
    )
    # Two far leaves of a bushy tree, where a search from one end meets most nodes.
    pairs = [(str((node - 1) // 3), str(node)) for node in range(1, 1093)]
    tree = Watched(linked(map(str, range(1093)), pairs))
    rows = {"call": "meet_halfway(a tree of 1,093 nodes, '364', '1092')"}
    reply = student.run(lambda: student.function(tree, "364", "1092"), rows.copy, "12")
    reply.expect(int | None, 12, advice)
    if not tree.asked:
        advice = "Ask for graph[word] as you need it, so that the check can count."
        raise reply.blame(("it read the whole graph at once", advice), {})
    if len(tree.asked) > 300:
        looks = {"explored": f"{len(tree.asked):,} nodes", "wanted": "at most 300"}
        advice = "Its answers are right. Now let the two ends take turns to grow."
        raise reply.blame(("that does not stop in the middle", advice), looks)
    return f"It crossed a tree of 1,093 nodes, and explored {len(tree.asked)} of them."
