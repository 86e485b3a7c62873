"""Be the heap."""

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply
from steppingstones._exercises.shared.searching import CHEAPEST

SHORTCUTS = CHEAPEST


@by_hand
def judge(answer: Reply) -> str:
    cheapest = "Always take the smallest entry that is waiting, whenever it was made."
    queue = ("serving the heap as a queue would", cheapest)
    start = ("leaving out the start", "S is settled too, at a cost of 0.")
    answer.part("order").letters().expect(
        str, "SBACD", cheapest, ("SABCD", queue), ("BACD", start)
    )
    better = "A node may be lowered after its first."
    answer.part("cost to D").expect(int, 7, better, (8, ("settling too soon", better)))
    advice = "Count the entries that come out after their node has been settled."
    answer.part("stale").expect(int, 3, advice)
    return "A, C and D each had a first entry that was beaten."
