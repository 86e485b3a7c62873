"""What gestures do to a grid: paint its squares, and move its start and goal."""

from typing import Any

from .._drawing.grid import OPEN, WALL, Square, square_at
from .board import Gesture


class Terrain:
    """A map, from rows of characters in which S and G mark the start and the goal.

    Painting lays down `brush`. A stroke that begins on that ground removes it.
    """

    def __init__(self, *rows: str) -> None:
        given = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row)}
        self.ground = {at: OPEN if c in "SG" else c for at, c in given.items()}
        where = {c: at for at, c in given.items()}
        self.markers = {"Start": where["S"], "Goal": where["G"]}
        self.brush = WALL
        self.held: str | None = None  # A marker that has been pressed, to be put down.
        self._paint = WALL
        self._first_ground = set(self.ground.values())

    def graph(self) -> dict[Square, list[Square]]:
        """Each square but the walls, and its neighbours: right, down, left and up."""
        free = {at: None for at, kind in self.ground.items() if kind != WALL}
        return {
            (x, y): [
                at
                for at in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1))
                if at in free
            ]
            for x, y in free
        }

    def clear(self) -> None:
        """Remove everything that has been painted."""
        self.ground = dict.fromkeys(self.ground, OPEN)

    def saved(self) -> dict[str, Any]:
        """The ground and the markers, as plain data."""
        return {
            "ground": "".join(self.ground.values()),
            "markers": [list(square) for square in self.markers.values()],
        }

    def resume(self, saved: Any) -> None:
        """Take back what `saved` gave. It raises if no reader could have done that."""
        ground = dict(zip(self.ground, saved["ground"], strict=True))
        start, goal = ((int(x), int(y)) for x, y in saved["markers"])
        is_painted = set(ground.values()) <= {*self._first_ground, self.brush}
        if not is_painted or WALL in (ground[start], ground[goal]) or start == goal:
            raise ValueError("This terrain could not have been painted.")
        self.ground = ground
        self.markers = {"Start": start, "Goal": goal}

    def react(self, gesture: Gesture) -> None:
        """Take a gesture on any picture of this terrain."""
        square, held = self._square(gesture.target), self.held
        self.held = None
        if square is None:
            return
        marker = next((m for m, at in self.markers.items() if at == square), None)
        if gesture.kind == "paint":
            over = self._square(gesture.over)
            if over == square:
                self._dip(square)
            self._lay(over, self._paint)
        elif gesture.kind == "delete":
            self._lay(square, OPEN)
        elif marker and gesture.kind == "nudge":
            self._move(marker, (square[0] + int(gesture.x), square[1] + int(gesture.y)))
        elif marker and gesture.kind != "press":
            self._move(marker, square_at(gesture.x, gesture.y))
        elif marker:
            self.held = None if held == marker else marker
        elif held:
            self._move(held, square)
        else:
            self._dip(square)
            self._lay(square, self._paint)

    def _square(self, part: str | None) -> Square | None:
        if part is None:
            return None
        *_, x, y = part.split()
        return self.markers.get(y) or (int(x), int(y))

    def _dip(self, square: Square) -> None:
        self._paint = OPEN if self.ground[square] == self.brush else self.brush

    def _lay(self, square: Square | None, kind: str) -> None:
        if square and square not in self.markers.values():
            self.ground[square] = kind

    def _move(self, marker: str, to: Square) -> None:
        if self.ground.get(to, WALL) != WALL and to not in self.markers.values():
            self.markers[marker] = to
