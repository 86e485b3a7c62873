"""Never too high."""

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply


@by_hand
def judge(answer: Reply) -> str:
    compare = "Can it ever be more than the sum of how far the letters must move?"
    cheap = "From cold to bold costs 1. What does this estimate say?"
    answer.part("letters").expect(bool, True, compare)
    answer.part("biggest").expect(bool, True, compare)
    answer.part("worst case").expect(bool, False, cheap)
    answer.part("both").expect(bool, False, cheap)
    return "An admissible heuristic may be far too low, but never a little too high."
