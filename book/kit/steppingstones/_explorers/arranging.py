"""Pick pieces and put them in order. Line puzzles and proofs are both made of this."""

from collections.abc import Callable, Sequence
from typing import Any

from .._drawing.arrangement import END, SPARE, STEP, TOOLS, Arrangement
from .._puzzles.lines import Line
from .._puzzles.pieces import Piece
from .board import Gesture, Touchable
from .controls import button
from .frame import View
from .keeping import Kept

_DEEPEST = 9
_WAYS = {(0, -1): "up", (0, 1): "down", (-1, 0): "left", (1, 0): "right"}


class Arranger(Touchable):
    """`placed` is the answer so far: each piece's name and indentation, in order."""

    # The buttons come after the work, and so does the sentence, whose height varies.
    _PARTS = ("picture", "controls", "status")
    _NOUN = "sentence"
    _ADVICE = ""
    _IS_CODE = False

    def __init__(
        self,
        title: str,
        pieces: Sequence[Piece],
        given: Sequence[Line] = (),
        **buttons: Any,
    ) -> None:
        self.pieces = {piece.name: piece for piece in pieces}
        self.placed: dict[str, int] = {}
        self._given = given
        self._chosen: str | None = None
        self._landing: tuple[int, int] | None = None
        self._remark = ""
        buttons["clear"] = button("Start again", self._start_again)
        super().__init__(title, self._view, self._gesture, **buttons)
        self.add_class("arranger")

    def _keep(
        self, asked: str, save: Callable[[], Any], load: Callable[[Any], None]
    ) -> None:
        self._kept = Kept(self, asked, save, load)
        self._kept.offer_undo()

    def _view(self) -> View:
        arrangement = Arrangement(
            self._ADVICE,
            self._IS_CODE,
            self._given,
            [(self.pieces[name], depth) for name, depth in self.placed.items()],
            [piece for name, piece in self.pieces.items() if name not in self.placed],
            self._chosen,
            self._landing,
        )
        used = f"You have used {len(self.placed)} of {len(self.pieces)} {self._NOUN}s."
        return self._remark or used, arrangement.markup()

    def _gesture(self, gesture: Gesture) -> None:
        name, self._landing = gesture.target, None
        if gesture.again and name not in _WAYS.values():
            return  # The first press has put another piece under the finger.
        if gesture.kind == "press" and name in TOOLS:
            self._use_tool(name)
        elif name not in self.pieces:  # It was joined while the gesture was on its way.
            return
        elif gesture.kind == "drag":
            self._landing = self._landing_of(gesture)
        elif gesture.kind == "drop":
            self._drop(name, gesture)
        elif gesture.kind == "delete":
            self._take_out(name)
        elif name not in self.placed:
            self._add(name)
        elif gesture.kind == "nudge":
            self._move(name, _WAYS[int(gesture.x), int(gesture.y)])
        else:
            self._choose(name)

    def _use_tool(self, tool: str) -> None:
        if self._chosen is None:
            self._remark = f"First press the {self._NOUN} that you want to move."
        elif tool == "out":
            self._take_out(self._chosen)
        else:
            self._move(self._chosen, tool)

    def _landing_of(self, gesture: Gesture) -> tuple[int, int] | None:
        """The row before which a dragged piece would go, and its indentation."""
        if gesture.over == END:
            row = len(self.placed)
        elif gesture.over in self.placed:
            row = list(self.placed).index(gesture.over) + (gesture.y > 0.5)
        else:
            return None
        return row, self._within_bounds(round(gesture.x / STEP))

    def _drop(self, name: str, gesture: Gesture) -> None:
        if landing := self._landing_of(gesture):
            self._put(name, *landing)
        elif gesture.over == SPARE:
            self._take_out(name)

    def _add(self, name: str) -> None:
        """A piece takes its twin's place. Otherwise it goes last, as in an editor."""
        twin = self.pieces[name].twin
        if twin in self.placed:
            self._put(name, list(self.placed).index(twin), self.placed[twin])
            return
        depth = 0
        if self.placed:
            above, indent = list(self.placed.items())[-1]
            last = self.pieces[above].lines[-1]
            depth = indent + last.depth + last.text.endswith(":")
        self._put(name, len(self.placed), depth - self.pieces[name].lines[0].depth)

    def _move(self, name: str, way: str) -> None:
        row, depth = list(self.placed).index(name), self.placed[name]
        row += {"up": -1, "down": 2}.get(way, 0)
        depth += {"left": -1, "right": 1}.get(way, 0)
        self._put(name, max(row, 0), depth)

    def _put(self, name: str, row: int, depth: int) -> None:
        """Put a piece before what is now in a row, and take out its twin."""
        leaving = name, self.pieces[name].twin
        rows = list(self.placed.items())
        above = {n: d for n, d in rows[:row] if n not in leaving}
        below = {n: d for n, d in rows[row:] if n not in leaving}
        self.placed = above | {name: self._within_bounds(depth)} | below
        self._choose(name)

    def _choose(self, name: str) -> None:
        self._chosen = name
        place = f"{list(self.placed).index(name) + 1} of {len(self.placed)}"
        indent = f", with indent {self.placed[name]}" if self._IS_CODE else ""
        self._remark = f"That {self._NOUN} is number {place}{indent}."

    def _take_out(self, name: str) -> None:
        self.placed.pop(name, None)
        self._chosen, self._remark = None, ""

    def _start_again(self) -> None:
        self._kept.set_aside()
        self._clear()

    def _clear(self) -> None:
        self.placed, self._chosen, self._remark = {}, None, ""

    def _within_bounds(self, depth: int) -> int:
        return max(0, min(depth, _DEEPEST)) if self._IS_CODE else 0

    def _restore(self, pieces: Sequence[Piece], rows: Any) -> None:
        """Take up saved pairs of a name and an indentation, or raise a ValueError."""
        known = {piece.name: piece for piece in pieces}
        placed = {name: self._within_bounds(int(depth)) for name, depth in rows}
        if any(name not in known or known[name].twin in placed for name in placed):
            raise ValueError("These pieces could not have been placed.")
        self._clear()
        self.pieces, self.placed = known, placed
