"""Count both ends."""

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply
from steppingstones._exercises.shared.searching import BOTH_ENDS


@by_hand
def judge(answer: Reply) -> str:
    once = ("taking the degrees to add up to the friendships", BOTH_ENDS)
    answer.part("total").expect(int, 150, BOTH_ENDS, (75, once))
    advice = "Share the loop's total among the 30 people."
    answer.part("mean").expect(float, 5, advice, (2.5, once))
    advice = "What would the loop print for them? How many friendships is that?"
    answer.part("possible").expect(bool, False, advice)
    return "The degrees always add up to an even number: twice the friendships."
