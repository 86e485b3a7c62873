"""Count the work."""

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply


@by_hand
def judge(answer: Reply) -> str:
    twice = (
        "counting each pair twice",
        "cat with cot is the same pair as cot with cat.",
    )
    answer.part("pairs").expect(
        int,
        28,
        "The first word meets 7 others, the next meets 6 more, and so on.",
        (56, twice),
        (64, ("pairing a word with itself, and each pair twice", twice[1])),
    )
    answer.part("respellings").expect(
        int,
        600,
        "Multiply the words, the positions and the letters to try.",
        (624, ("changing a letter to itself", "There are 25 other letters.")),
    )
    answer.part("links").expect(
        int,
        11,
        "Four buckets have more than one word. Any two in a bucket are adjacent.",
        (22, twice),
        (
            7,
            (
                "joining a bucket in a chain",
                "Any two in a bucket are adjacent.",
            ),
        ),
    )
    return "On 8 words, pairs are cheap. On 8,000 they take 31,996,000 comparisons."
