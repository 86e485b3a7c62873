"""Build a proof from sentences."""

from collections.abc import Mapping

from .._puzzles.lines import Line
from .._puzzles.pieces import Piece
from .arranging import Arranger


class ProofBoard(Arranger):
    """Each sentence has a letter, so a proof can be written down as its letters."""

    _ADVICE = (
        "Press a sentence to add it to your proof, or drag it there. With a keyboard: "
        "arrows choose, Enter adds, Shift and an arrow moves, and Delete takes out."
    )

    def __init__(self, name: str, sentences: Mapping[str, str]) -> None:
        pieces = [
            Piece(letter, (Line(0, text),), letter)
            for letter, text in sentences.items()
        ]
        super().__init__("Build a proof", pieces)
        self.add_class("proof-board")
        self._keep(
            name,
            lambda: self.letters,
            lambda letters: self._restore(pieces, [(each, 0) for each in letters]),
        )

    @property
    def letters(self) -> str:
        """The proof so far."""
        return "".join(self.placed)
