"""Halve it yourself."""

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply


@by_hand
def judge(answer: Reply) -> str:
    advice = (
        "Begin with low = 0 and high = 10. Round the middle down, then step past it."
    )
    for word, looks in [("hen", "fox owl gnu hen"), ("cow", "fox cat dog")]:
        seen = looks.split()
        short = ("the last look is missing", "When low equals high, one word is left.")
        answer.part(word).expect(list[str], seen, advice, (seen[:-1], short))
    answer.part("most looks").expect(
        int,
        10,
        "Each look leaves at most half. Count: 1,000, then 500, then 250 ...",
        (9, ("one look short", "When one word is left, you still have to look at it.")),
        (500, ("halving only once", "Every look halves what is left.")),
    )
    return "A million words would take only 20 looks."
