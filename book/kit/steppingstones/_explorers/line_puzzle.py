"""Put the lines of a worked solution in order."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from .._puzzles.lines import Line, write
from .._puzzles.pieces import Puzzle
from .arranging import Arranger
from .controls import button
from .frame import View

Judge = Callable[[str], tuple[bool, str, Any]]
"""Says of a program whether it passed, and gives its verdict and any buttons."""

_OLD = '<div style="font-size:.8em">Before your last change:</div>'


class LinePuzzle(Arranger):
    """The verdict, and the buttons that it offers, come below the rest."""

    _NOUN = "piece"
    _IS_CODE = True
    _ADVICE = (
        "Press a piece to add it to your program, or drag it there. Then set its "
        "indentation. Of a pair such as 1a and 1b, only one is right. With a keyboard: "
        "arrows choose, Enter adds, Shift and an arrow moves, and Delete takes out."
    )

    def __init__(self, puzzle: Puzzle, judge: Judge) -> None:
        self._puzzle, self._judge = puzzle, judge
        self._eased = 0
        self._judged: tuple[str, bool, str] | None = None
        self.verdict = widgets.HTML().add_class("puzzle-verdict")
        self.offers = widgets.VBox()
        super().__init__(
            "Put the lines in order",
            puzzle.pieces(),
            puzzle.given,
            check=button("Check the order", self._check),
            ease=button("Make it easier", self._ease),
        )
        self.children: Any = [*self.children, self.verdict, self.offers]
        self._keep(repr(puzzle), self._save, self._load)

    @property
    def program(self) -> str:
        """The code that the placed pieces make."""
        lines = [
            Line(indent + depth, text)
            for name, indent in self.placed.items()
            for depth, text in self.pieces[name].lines
        ]
        return write([*self._puzzle.given, *lines])

    def _view(self) -> View:
        """A failure stays in view while it is mended. A success is withdrawn."""
        if self._judged:
            program, passed, verdict = self._judged
            if program != self.program:
                verdict = "" if passed or not self.placed else _OLD + verdict
                self.offers.children = []
            self.verdict.value = verdict
        return super()._view()

    def _check(self) -> None:
        if not self.placed:
            self._remark = "First add some pieces to your program."
            return
        passed, verdict, offer = self._judge(self.program)
        self._judged = self.program, passed, verdict
        self.offers.children = [offer] if offer else []
        spare = [p for p in self.pieces.values() if p.name not in self.placed]
        self._remark = "That order works." if passed else "That does not work yet."
        if not passed and any(piece.twin not in self.placed for piece in spare):
            self._remark += " Some of the pieces that it needs are not in it."

    def _ease(self) -> None:
        if self._eased == self._puzzle.easings:
            self._remark = "This is as easy as it can be."
            return
        self._kept.set_aside()
        self._eased += 1
        pieces = self._puzzle.pieces(self._eased)
        [gone] = self.pieces.keys() - {piece.name for piece in pieces}
        heir = self.pieces[gone].twin
        remark = f"⟦{self.pieces[gone].lines[0].text}⟧ was a wrong line, and has gone."
        if heir is None:
            [heir] = (p.name for p in pieces if p != self.pieces[p.name])
            remark = "Two pieces that go together are now one."
        # What is left takes the place of what has gone, unless it has its own.
        stand_in = {} if heir in self.placed else {gone: heir}
        rows = [(stand_in.get(name, name), d) for name, d in self.placed.items()]
        self._restore(pieces, [row for row in rows if row[0] != gone])
        self._chosen = heir if heir in self.placed else None
        self._remark = remark

    def _save(self) -> dict[str, Any]:
        """The program is saved only so that the page can show it without Python."""
        rows = [list(row) for row in self.placed.items()]
        return {"eased": self._eased, "rows": rows, "program": self.program}

    def _load(self, saved: Any) -> None:
        eased = range(self._puzzle.easings + 1).index(saved["eased"])
        self._restore(self._puzzle.pieces(eased), saved["rows"])
        self._eased = eased
