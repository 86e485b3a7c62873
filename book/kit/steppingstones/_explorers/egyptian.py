"""Fill a fraction with unit fractions."""

from fractions import Fraction
from functools import lru_cache, partial

import ipywidgets as widgets

from .. import egyptian, pictures
from .._drawing.egyptian import filling, in_full, short_number
from .._support.checks import count
from .controls import number_box, slider, switch
from .frame import Explorer, View

_LARGEST, _EFFORT = 2000, 50_000
_USUAL_PIECES, _ZOOMS = 8, 3


def egyptian_fractions() -> Explorer:
    """Choose a fraction, and watch its bar fill piece by piece."""
    placing = slider("Pieces to place", 2, 0, _USUAL_PIECES)
    return Explorer(
        "Egyptian fractions",
        partial(_draw, placing),
        numerator=number_box("Numerator", 9),
        denominator=number_box("Denominator", 20),
        placed=placing,
        fewest=switch("Fewest terms, not greedy", False),
    )


@lru_cache(maxsize=2)
def _expansion(numerator: int, denominator: int, fewest: bool) -> list[int]:
    if fewest:
        return egyptian.shortest(numerator, denominator, effort=_EFFORT)
    return egyptian.greedy(numerator, denominator)


def _typed(name: str, number: float) -> int:
    if not 1 <= number <= _LARGEST:
        raise ValueError(f"Type a {name} from 1 to {_LARGEST:,}.")
    if number != int(number):
        raise ValueError(f"The {name} must be a whole number, and {number} is not.")
    return int(number)


def _draw(
    placing: widgets.IntSlider,
    numerator: float,
    denominator: float,
    placed: int,
    fewest: bool,
) -> View:
    numerator = _typed("numerator", numerator)
    denominator = _typed("denominator", denominator)
    pieces = _expansion(numerator, denominator, fewest)
    placing.max = max(_USUAL_PIECES, len(pieces))
    shown = pieces[:placed]
    gap = Fraction(numerator, denominator) - sum(Fraction(1, c) for c in shown)
    terms = [f"1/{short_number(c)}" for c in shown]
    if len(terms) > _USUAL_PIECES:
        terms[3:-1] = [f"{len(terms) - 4} more pieces"]
    if gap:
        terms.append(f"a gap of {gap.numerator}/{short_number(gap.denominator)}")
    sentence = (
        f"{numerator}/{denominator} = {' + '.join(terms)}. "
        f"{'The fewest possible is' if fewest else 'Greedy needs'} "
        f"{count(len(pieces), 'piece')}."
    )
    parts = [filling(numerator, denominator, shown, _ZOOMS)]
    if shown and short_number(shown[-1]).endswith("digits)"):
        parts.append(in_full(len(shown), shown[-1]))
    return sentence, pictures.row(*parts, gap="2px 24px", align="center")
