"""Last in, first done."""

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply

SHORTCUTS = ("ordering.topological_order",)


@by_hand
def judge(answer: Reply) -> str:
    deep = "Follow one edge as far as it goes, before you try the next."
    rings = ("searching breadth first", deep)
    once = ("stopping after one search", "Start again from each node not yet seen.")
    answer.part("seen").letters().expect(
        str, "ACFDBE", deep, ("ACDFBE", rings), ("ACFD", once)
    )
    done = "A node finishes when all its edges have been tried."
    backwards = ("turning round the order in which they were seen", done)
    answer.part("finished").letters().expect(str, "FCDABE", done, ("EBDFCA", backwards))
    advice = "Other orders are right too, but give the finishing order, turned round."
    answer.part("order").letters().expect(str, "EBADCF", advice)
    return "Every edge points forwards in that order."
