"""Draw pieces that are being put in order: the answer so far, then those left over."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from itertools import groupby

from .._puzzles.lines import Line
from .._puzzles.pieces import Piece
from .canvas import LOOKS, MONO, PAPER, VIOLET

STEP = 20  # Pixels in one step of indentation.
END, SPARE = "end", "spare"
"""Where a piece can be dropped, apart from on the row of a piece in the answer."""

_CODE = f"font:13px/20px {MONO};white-space:pre-wrap"
_CARD = (
    "display:flex;align-items:center;gap:8px;min-height:32px;box-sizing:border-box;"
    f"padding-left:8px;border-radius:5px;background:{PAPER};position:relative"
)
_GRIP = (
    '<span data-grip aria-hidden="true" style="flex:0 0 34px;align-self:stretch;'
    "touch-action:none;background:repeating-linear-gradient(#888 0 2px,#0000 2px 5px)"
    ' center/14px 12px no-repeat"></span>'
)
_GUIDES = f"repeating-linear-gradient(90deg,#8885 0 1px,#0000 1px {STEP}px)"
_TOOL = "padding:0 10px;line-height:34px;border:1px solid #888;border-radius:5px"
TOOLS = {
    "up": ("↑ Up", "Move up"),
    "down": ("↓ Down", "Move down"),
    "left": ("←", "Indent less"),
    "right": ("→", "Indent more"),
    "out": ("Take out", "Take out"),
}
"""The buttons that act on the chosen piece: what each shows, and what it says."""


@dataclass(frozen=True)
class Arrangement:
    """All that is shown. `landing` is the row and the depth that a drop would give."""

    advice: str
    is_code: bool
    given: Sequence[Line]
    placed: Sequence[tuple[Piece, int]]
    spare: Sequence[Piece]
    chosen: str | None
    landing: tuple[int, int] | None

    def markup(self) -> str:
        """Its parts keep their places during a drag."""
        kind = "program" if self.is_code else "proof"
        rows = [self._row(number) for number in range(len(self.placed))]
        given = "".join(self._line(line) for line in self.given)
        end = f"Your {kind} goes here." if not self.placed else ""
        return (
            '<div style="overflow-x:clip;padding:0 4px;text-align:left">'
            f'<div class="screen-only" style="font-size:.9em;line-height:1.4;'
            f'margin-bottom:8px">{escape(self.advice)}</div>'
            f'<div class="placed" role="group" aria-label="Your {kind}" style="'
            'padding:6px;border:1px solid #8888;border-radius:8px;background:#8881">'
            f'<div style="padding-left:9px">{given}</div>{"".join(rows)}'
            f'<div data-zone="{END}" style="position:relative;height:32px;'
            f'line-height:32px;text-align:center">{self._marker(len(rows))}{end}</div>'
            f"</div>{self._tools()}"
            f'<div class="spare" data-zone="{SPARE}" role="group" aria-label="Not used"'
            f' style="min-height:32px">{self._spare()}</div></div>'
        )

    def _row(self, number: int) -> str:
        piece, depth = self.placed[number]
        place = f"{number + 1} of {len(self.placed)}"
        if self.is_code:
            place += f", indent {depth}"
        guides = f"{_GUIDES} 0/{depth * STEP}px no-repeat"
        return (
            f'<div data-zone="{piece.name}" style="position:relative;padding:2px 0;'
            f'background:{guides}">{self._card(piece, depth, place)}'
            f"{self._marker(number)}</div>"
        )

    def _marker(self, number: int) -> str:
        if self.landing is None or self.landing[0] != number:
            return ""
        return (
            '<div class="landing" style="position:absolute;top:-2px;right:0;height:4px;'
            f'z-index:3;left:{self.landing[1] * STEP}px;background:{VIOLET}"></div>'
        )

    def _spare(self) -> str:
        """Twins stay together, in a bracket."""
        groups = []
        for _, together in groupby(self.spare, lambda p: {p.name, p.twin}):
            pieces = list(together)
            bracket = f";border-left:4px solid {VIOLET};padding-left:4px"
            cards = "".join(self._card(piece, 0, "not used") for piece in pieces)
            groups.append(
                '<div style="display:grid;gap:2px;margin:4px 0;break-inside:avoid'
                f'{bracket if pieces[0].twin else ""}">{cards}</div>'
            )
        return "".join(groups)

    def _card(self, piece: Piece, depth: int, place: str) -> str:
        words = " ".join(line.text for line in piece.lines).replace("$", "")
        said = f"{words} {piece.tag}" if self.is_code else f"{piece.tag}: {words}"
        label = f"{said.rstrip()} ({place})"
        edge = "border:1px solid #888"
        if piece.name == self.chosen:
            colour = LOOKS["queue"].outline
            edge = f"border:1px solid {colour};box-shadow:0 0 0 2px {colour}"
        text = " ".join(self._line(line) for line in piece.lines)
        text = f'<div style="flex:1;min-width:0;padding:4px 0">{text}</div>'
        tag = f'<b style="flex:none;min-width:1em">{piece.tag}</b>' if piece.tag else ""
        inside = f"{text} {tag}" if self.is_code else f"{tag} {text}"
        return (
            f'<div data-line="{piece.name}" data-touch="{piece.name}" data-drag="" '
            f'data-label="{escape(label)}" style="{_CARD};{edge};'
            f'margin-left:{depth * STEP}px">{inside}{_GRIP}</div>'
        )

    def _line(self, line: Line) -> str:
        if not self.is_code:
            return f'<div style="line-height:1.4">{_with_maths(line.text)}</div>'
        # A line that wraps goes on under its own start, and a little further in.
        hang = f"padding-left:{line.depth * STEP + 10}px;text-indent:-10px"
        style = f"{_CODE};{hang};overflow-wrap:anywhere"
        return f'<div style="{style}">{escape(line.text)}</div>'

    def _tools(self) -> str:
        names = [n for n in TOOLS if self.is_code or n not in ("left", "right")]
        buttons = "".join(
            f'<span data-touch="{name}" data-label="{TOOLS[name][1]}" '
            f'style="{_TOOL}">{TOOLS[name][0]}</span>'
            for name in names
        )
        return (
            '<div class="screen-only" style="display:flex;flex-wrap:wrap;gap:6px;'
            f'justify-content:center;margin:8px 0 12px;font-size:13px">{buttons}</div>'
        )


def _with_maths(sentence: str) -> str:
    """What stands between dollar signs stays on one line, with its letters slanted."""
    parts = []
    for place, part in enumerate(sentence.split("$")):
        if place % 2:
            signs = "".join(f"<i>{c}</i>" if c.isalpha() else escape(c) for c in part)
            parts.append(f'<span style="white-space:nowrap">{signs}</span>')
        else:
            parts.append(escape(part))
    return "".join(parts)
