"""Two ways to pay."""

from collections.abc import Collection

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply

SHORTCUTS = ("coins.greedy_change", "coins.fewest_coins")


@by_hand
def judge(answer: Reply) -> str:
    biggest = "Take the biggest coin that fits, and then do the same with what is left."
    answer.part("greedy").expect(
        Collection[int], [1, 1, 9], biggest, ([5, 6], ("looking ahead", biggest))
    )
    fewer = "List coins that add up to 11. It can be done with fewer than greedy uses."
    answer.part("fewest").expect(Collection[int], [5, 6], fewer)
    advice = "Pay each amount both ways with 1, 6 and 9, and count the coins."
    answer.part("first loss without 5").expect(
        int, 12, advice, (11, ("still using the 5", advice))
    )
    return "One coin more or less moves the place where greedy first loses."
