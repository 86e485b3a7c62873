"""How many ways?"""

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply


@by_hand
def judge(answer: Reply) -> str:
    advice = "Count the lists of all four nodes in which every edge points forwards."
    only = ("taking there to be one right order", advice)
    together = ("keeping each pair together", "C may come between A and B.")
    answer.part("chain").expect(int, 1, advice)
    answer.part("diamond").expect(int, 2, advice, (1, only))
    answer.part("two pairs").expect(int, 6, advice, (1, only), (2, together))
    answer.part("loop").expect(int, 0, "Which of A, B and C could come first?")
    return "The fewer the rules, the more the orders."
