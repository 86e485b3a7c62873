"""The paradox in small."""

from collections.abc import Collection

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply
from steppingstones._exercises.shared.searching import BOTH_ENDS


@by_hand
def judge(answer: Reply) -> str:
    answer.part("mean degree").expect(
        float,
        2,
        "Add up the five degrees, and divide by five.",
        (1, ("counting each friendship once", BOTH_ENDS)),
    )
    answer.part("mean degree of Lou's friends").expect(
        float,
        3,
        "Find the degree of each of Lou's two friends, and take the mean.",
        (6, ("a total, not a mean", "Divide by the number of her friends.")),
        (2, ("leaving Lou out", "She counts as a friend of each of her friends.")),
    )
    answer.part("behind").expect(
        Collection[str],
        ["Jon", "Kim", "Lou", "Mia"],
        "Do for each person what you did for Lou. Use the names as they are written.",
        (
            ["Kim", "Mia"],
            ("comparing with the whole group", "Use each one's own friends."),
        ),
    )
    return "Four of the five have fewer friends than their friends do."
