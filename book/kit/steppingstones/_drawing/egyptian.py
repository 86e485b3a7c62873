"""A fraction being filled, piece by piece."""

from collections.abc import Sequence
from fractions import Fraction

from .._support.checks import at_least, digits, proper_fraction, whole
from .canvas import LOOKS, MONO, Picture, box, line, svg, text
from .panels import titled

_LEFT, _WIDTH, _ROW = 4, 312, 62


def short_number(number: int) -> str:
    """A number in full if it is short, and otherwise its start and its size.

    >>> short_number(3039345), short_number(7 * 10**40)
    ('3039345', '700… (41 digits)')
    """
    written = digits(number)
    if len(written) <= 12:
        return written
    return f"{written[:3]}… ({len(written):,} digits)"


def pieces(numerator: int, denominator: int, denominators: Sequence[int]) -> Picture:
    """A bar filled with unit fractions, then a closer look at each gap in turn."""
    numerator, denominator = proper_fraction(
        whole("numerator", numerator),
        whole("denominator", denominator),
    )
    denominators = list(denominators)
    return filling(numerator, denominator, denominators, len(denominators))


def filling(
    numerator: int, denominator: int, denominators: Sequence[int], zooms: int
) -> Picture:
    """The same, with a closer look at only the last few gaps."""
    at_least(1, "Each denominator", min(denominators, default=1))
    whole = gap = Fraction(numerator, denominator)
    target = f"{short_number(numerator)}/{short_number(denominator)}"
    names = [f"1/{short_number(c)}" for c in denominators]
    if sum(Fraction(1, c) for c in denominators) > whole:
        raise ValueError(
            f"The pieces add up to more than {target}, so they do not fit."
        )
    shapes = [
        text((_LEFT, 10), f"One whole, with {target} to fill", "start"),
        line([(_LEFT, 39), (_LEFT + _WIDTH, 39)]),
        line([(_LEFT + _WIDTH, 29), (_LEFT + _WIDTH, 49)]),
        box(_LEFT, 24, _WIDTH * float(whole), 30, "unseen", 0),
    ]
    edges = float(_LEFT), _LEFT + _WIDTH * float(whole)
    top = 24
    for number, (c, name) in enumerate(zip(denominators, names, strict=True)):
        piece = Fraction(1, c)
        shapes += _piece(
            _LEFT + _WIDTH * float(whole - gap), 24, _WIDTH * float(piece), name
        )
        if number < len(names) - zooms:
            gap -= piece
            edges = _LEFT + _WIDTH * float(whole - gap), edges[1]
            continue
        top += _ROW
        # The gap in the bar above is stretched to the full width of this one.
        shapes += [
            line([(edges[0], top - _ROW + 30), (_LEFT, top)], "unseen"),
            line([(edges[1], top - _ROW + 30), (_LEFT + _WIDTH, top)], "unseen"),
            box(_LEFT, top, _WIDTH, 30, "unseen", 0),
            *_piece(_LEFT, top, _WIDTH * float(piece / gap), name),
        ]
        edges = _LEFT + _WIDTH * float(piece / gap), _LEFT + _WIDTH
        gap -= piece
    alt = f"A bar of length {target}, holding {' + '.join(names) or 'nothing yet'}. "
    alt += "A gap is left." if gap else "It is exactly full."
    return svg(2 * _LEFT + _WIDTH, top + 34, alt, shapes)


def in_full(place: int, denominator: int) -> Picture:
    """Every digit of a piece's denominator, in a box that scrolls if it must."""
    written = digits(denominator)
    return titled(
        f"Denominator {place}, all {len(written):,} digits",
        Picture(
            '<div role="group" aria-label="The denominator in full" tabindex="0" '
            'style="max-width:310px;max-height:clamp(3.5em,100vw - 500px,16em);'
            f'overflow-y:auto;word-break:break-all;font:13px/1.4 {MONO}">'
            f"{written}</div>"
        ),
    )


def _piece(x: float, y: float, width: float, name: str) -> list[str]:
    shapes = [box(x, y, width, 30, "done", 0)]
    if width > 8 * len(name) + 4:
        shapes.append(text((x + width / 2, y + 15), name, ink=LOOKS["done"].ink))
    return shapes
