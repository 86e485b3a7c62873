"""Be greedy."""

from fractions import Fraction

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply
from steppingstones._exercises.shared.pieces import FITS
from steppingstones._exercises.text import terse
from steppingstones.egyptian import biggest_piece

SHORTCUTS = ("egyptian.greedy", "egyptian.biggest_piece", "coursework.q1")


@by_hand
def judge(answer: Reply) -> str:
    left = Fraction(9, 13)
    for c in answer.read(list[int], "the denominators, such as [2, 4, 20]"):
        wanted = f"the biggest piece that fits into {left}"
        if left == 0:
            raise answer.wrong("no more pieces", ("one piece too many", "Stop at 0."))
        if c < 1 or Fraction(1, c) > left:
            raise answer.wrong(wanted, (f"1/{terse(c)} does not fit", FITS))
        if c > biggest_piece(*left.as_integer_ratio()):
            raise answer.wrong(wanted, (f"a bigger piece than 1/{terse(c)} fits", FITS))
        left -= Fraction(1, c)
    if left:
        mistake = ("stopping too soon", f"Your pieces leave {left} over.")
        raise answer.wrong("pieces that add up to 9/13", mistake)
    return "The numerators went 9, 5, 4, 0. They always fall, so the method ends."
