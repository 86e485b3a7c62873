"""One-way streets."""

from collections.abc import Collection

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply
from steppingstones._exercises.shared.faults import judge_shortest
from steppingstones._exercises.shared.graphs import unreached
from steppingstones._exercises.shared.searching import AGAINST, SEARCHES
from steppingstones.random_graphs import reverse

SHORTCUTS = ("coursework.findShortestPath", *SEARCHES)


@by_hand
def judge(answer: Reply) -> str:
    graph = dict(enumerate([[1, 3], [2, 4], [0, 5], [4, 5], [3, 5], [3, 4], [1, 5]]))
    judge_shortest(answer.part("path from 6 to 0"), graph, 6, 0)
    trapped, hidden = unreached(reverse(graph), 0), unreached(graph, 0)
    everyone = ("taking edges out for a way to everywhere", "Start at 4, and try.")
    answer.part("cannot reach 0").expect(
        Collection[int],
        trapped,
        "Look for a group of nodes whose edges all stay inside the group.",
        ([], everyone),
        (hidden, AGAINST),
    )
    answer.part("0 cannot reach").expect(
        Collection[int],
        hidden,
        "Search outwards from 0, and cross off each node that you meet.",
        (trapped, AGAINST),
    )
    return "Every node has two edges out, and still some are trapped and one is hidden."
