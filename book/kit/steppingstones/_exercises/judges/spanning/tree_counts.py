"""Count the edges."""

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply


@by_hand
def judge(answer: Reply) -> str:
    merges = "Each edge that is taken merges two components into one."
    leaves = "A minimum tree leaves out one heaviest edge. How many are there?"
    answer.part("tree").expect(int, 19, merges, (20, ("one edge too many", merges)))
    answer.part("forest").expect(
        int, 17, merges, (19, ("taking it for one tree", merges))
    )
    answer.part("ring").expect(
        int, 6, leaves, (1, ("taking the tree to be unique", leaves))
    )
    answer.part("two heavy").expect(int, 2, leaves)
    return "Equal weights are what allow several minimum trees."
