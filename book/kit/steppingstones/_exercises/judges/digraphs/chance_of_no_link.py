"""What are the chances?"""

from fractions import Fraction

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply


@by_hand
def judge(answer: Reply) -> str:
    answer.part("links in").expect(
        float, 2, "Count all the edges. Each one ends at one of the five nodes."
    )
    answer.part("3 misses 0").expect(
        float,
        Fraction(1, 2),
        "List the pairs that node 3 could choose. How many leave out 0?",
        (3 / 5, ("letting a node choose itself", "Node 3 chooses among four nodes.")),
        (9 / 16, ("letting a node choose twice", "Its two edges must be different.")),
    )
    close = ("close, but rounded", "Give the exact fraction, in the form 3 / 4.")
    answer.part("all miss 0").expect(
        float,
        Fraction(1, 16),
        "The nodes choose separately, so multiply their chances.",
        (1 / 32, ("counting node 0 as well", "Node 0 never has an edge to itself.")),
        *((rounded, close) for rounded in (0.06, 0.062, 0.063)),
    )
    return "Two edges in is only the average. In one graph in 16, node 0 gets none."
