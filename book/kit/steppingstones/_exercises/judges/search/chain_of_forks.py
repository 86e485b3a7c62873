"""The price of marking late."""

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply


@by_hand
def judge(answer: Reply) -> str:
    once = ("taking late marking to be just as good", "Is G marked while it waits?")
    advice = "Each copy of a node that leaves the queue adds its neighbours again."
    adding = ("adding the copies, when they multiply", advice)
    answer.part("one").expect(int, 3, advice, (1, once))
    answer.part("two").expect(int, 9, advice, (1, once), (6, adding))
    answer.part("five").expect(int, 243, advice, (15, adding))
    answer.part("five, marked early").expect(int, 1, "A marked node never joins again.")
    return "In this chain, marking late lets G join once for every shortest path to it."
