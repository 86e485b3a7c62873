"""Put each node's tags where they hide no node, weight, arrowhead or other tag."""

from .canvas import INK, VIOLET, Point, stone_width, tag

Box = tuple[float, float, float, float]  # Its centre, and half its width and height.
_WAYS = [(0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1), (1, 0), (-1, 0)]
_FARTHER = (0, 10, 22)
_MARKER, LABEL = "#5b3fb5", "#3d4f60"  # Both dark, unlike the weight of an edge.
_ON_AN_EDGE = 0.2  # As bad as hiding this many pixels of anything else.


def tag_box(at: Point, label: str) -> Box:
    """The room that a tag takes."""
    return *at, (7.9 * len(label) + 8) / 2, 8


class Tags:
    """Hands out the free room in a drawing whose nodes have height `size`."""

    def __init__(
        self, frame: Point, size: float, taken: list[Box], lines: list[Point]
    ) -> None:
        """`lines` are points on the edges, which a tag covers only if it must."""
        self._lines = lines
        self._frame, self._size, self._taken = frame, size, taken

    def add(self, node: object, at: Point, label: str, marker: bool = False) -> str:
        """A label goes under its node, and a marker over it, unless that hides more."""
        _, _, wide, high = tag_box(at, label)
        half = stone_width(node, self._size) / 2
        gap = 7 if marker else 1
        reach = half + 2 * wide + 32
        near = [
            p
            for p in self._lines
            if abs(p[0] - at[0]) < reach and abs(p[1] - at[1]) < 64
        ]
        best, least = (*at, wide, high), float("inf")
        for far, (across, down) in ((far, way) for far in _FARTHER for way in _WAYS):
            slant = 0.75 if across and down else 1
            x = at[0] + across * (half + wide + gap + far) * slant
            y = at[1] + down * (self._size / 2 + high + gap + far) * (
                -1 if marker else 1
            )
            x = max(wide, min(x, self._frame[0] - wide))
            y = max(high, min(y, self._frame[1] - high))
            crossed = any(abs(x - u) < wide and abs(y - v) < high for u, v in near)
            hidden = self._hidden((x, y, wide, high)) + far * _ON_AN_EDGE / 15
            if crossed:
                hidden += _ON_AN_EDGE
            if hidden < least:
                best, least = (x, y, wide, high), hidden
            if hidden < _ON_AN_EDGE:
                break
        self._taken.append(best)
        patch = tag(best[:2], label, self._frame[0], _MARKER if marker else LABEL)
        return self._leader(at, half, best, marker) + patch

    def _hidden(self, box: Box) -> float:
        x, y, wide, high = box
        return sum(
            (wide + w - abs(x - u)) * (high + h - abs(y - v))
            for u, v, w, h in self._taken
            if abs(y - v) < high + h and abs(x - u) < wide + w
        )

    def _leader(self, at: Point, half: float, box: Box, marker: bool) -> str:
        """A short line from the tag to the rim of its node."""
        x, y, wide, high = box
        x = max(x - wide + 3, min(at[0], x + wide - 3))
        y = max(y - high, min(at[1], y + high))
        dx, dy = x - at[0], y - at[1]
        share = 1 / max(((dx / half) ** 2 + (2 * dy / self._size) ** 2) ** 0.5, 1)
        ink, width = (VIOLET, 3) if marker else (INK, 1)
        return (
            f'<path d="M{x:.0f} {y:.0f}L{at[0] + dx * share:.0f} '
            f'{at[1] + dy * share:.0f}" stroke="{ink}" stroke-width="{width}"/>'
        )
