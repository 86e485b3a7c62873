"""The river, its four travellers, and the graphs of their crossings."""

from collections.abc import Sequence

from .. import river
from .._support.checks import require_banks
from .canvas import Picture, Point, State, cross, svg, text, touchable
from .graphs import network
from .panels import row, titled

_NAMES = "man", "cabbage", "goat", "wolf"
_EYES = '<path d="M-4 0v.1M4 0v.1" stroke-width="3"/>'
_FACES = {
    "man": '<circle cy="2" r="11" fill="#e9b98f"/><path d="M-4 7q4 3 8 0" fill="none"/>'
    '<path d="M-16 -5h32l-7 -3l-2 -7h-14l-2 7z" fill="#a9743c"/>' + _EYES,
    "cabbage": '<circle r="14" fill="#a5d46f"/><path fill="none" '
    'd="M-13 -5q13 0 15 18M13 -5q-10 0 -14 7M-7 -12q8 1 10 10"/>',
    "goat": '<path d="M-3 -8q-2 -10 -10 -8q4 2 5 10M3 -8q2 -10 10 -8q-4 2 -5 10" '
    'fill="#c9a56a"/><path fill="#f6f1e7" d="M-7 -7h14l10 5l-9 2l-4 12l-4 6l-4 -6'
    'l-4 -12l-9 -2z"/><path d="M-2 9h4"/>' + _EYES,
    "wolf": '<path fill="#a7b0ba" d="M-12 -16l7 8h10l7 -8l1 12l3 7l-10 5l-6 8l-6 -8'
    'l-10 -5l3 -7z"/><path d="M-1 11h2" stroke-width="4"/>' + _EYES,
}
_FULL_PLACES: dict[str, Point] = {
    "EEEE": (55, 0), "WEWE": (55, 44), "EEWE": (55, 88),
    "WWWE": (0, 132), "WEWW": (110, 132), "EWEE": (0, 176), "EEEW": (110, 176),
    "WWEW": (55, 220), "EWEW": (55, 264), "WWWW": (55, 308),
}  # fmt: skip


def banks(state: str) -> Picture:
    """Who is on which bank. A cross marks whoever gets eaten."""
    require_banks(4, state)
    return both_banks("".join(state))


def sides(state: str) -> str:
    """Who is on which bank, in words. A state of three letters leaves out the man."""
    travellers = list(zip(_NAMES[-len(state) :], state, strict=True))
    west, east = (
        ", ".join(name for name, at in travellers if at == bank) or "nobody"
        for bank in "WE"
    )
    return f"West bank: {west}. East bank: {east}."


def both_banks(state: str) -> Picture:
    """The drawing of a state with or without the man."""
    boat = {"W": 128, "E": 178}.get(state.rjust(4)[0], 153)
    shapes = [
        '<path d="M122 0q-10 45 0 90t0 90h96q10 -45 0 -90t0 -90z" fill="#4a8bc2" '
        'fill-opacity=".28"/>',
        f'<path d="M{boat} 50h34l-7 12h-20z" fill="#a9743c"/>',
        text((56, 10), "West", bold=True),
        text((284, 10), "East", bold=True),
    ]
    for i, (name, bank) in enumerate(zip(_NAMES[-len(state) :], state, strict=True)):
        x, y = 24 if bank == "W" else 248, 46 + 37 * i
        shapes += [_face(name, (x, y), state), text((x + 24, y), name, "start")]
    return svg(340, 180, sides(state), shapes)


def _face(name: str, at: Point, state: str) -> str:
    """A traveller, crossed out if they get eaten in this state."""
    man, cabbage, goat, wolf = state.rjust(4)[0], *state[-3:]
    partner = {"cabbage": cabbage, "goat": wolf}.get(name)
    eaten = man not in (" ", goat) and goat == partner
    face = (
        f'<g transform="translate({at[0]} {at[1]})" stroke="#39434d" '
        'stroke-width="1.2" stroke-linejoin="round" stroke-linecap="round">'
        f"{_FACES[name]}</g>"
    )
    return face + cross(at) if eaten else face


def ferry(state: str, aboard: str | None) -> Picture:
    """The man in his boat, perhaps with a passenger. All of them can be pressed."""
    west = state[0] == "W"
    x = 100 if west else 147
    order = "Go back" if not river.is_safe(state) else "Row →" if west else "← Row"
    boat = (
        f'<path d="M{x} 28h80v84h-80z" fill="none"/>{_face("man", (x + 22, 50), state)}'
        f'<path d="M{x} 66h80l-10 28h-60z" fill="#7d5226"/>'
        + text((x + 40, 79), order, ink="#fff", bold=True)
    )
    load = f"the {aboard}" if aboard else "no passenger"
    trip = f"Row the boat, with {load}" if river.is_safe(state) else order
    shapes = [
        '<path d="M102 0q-8 33 0 66t0 66h126q8 -33 0 -66t0 -66z" fill="#4a8bc2" '
        'fill-opacity=".28"/>',
        text((48, 8), "West", bold=True),
        text((282, 8), "East", bold=True),
        touchable(boat, "boat", trip),
    ]
    for i, name in enumerate(_NAMES[1:], 1):
        at = (
            (x + 58, 50) if name == aboard else (18 if state[i] == "W" else 249, 38 * i)
        )
        width = 36 if name == aboard else 94
        reach = f"M{at[0] - 18} {at[1] - 18}h{width}v35h-{width}z"
        shape = f'<path d="{reach}" fill="none"/>'
        shape += _face(name, at, state)
        if name != aboard:
            shape += text((at[0] + 19, at[1]), name, "start")
        label = f"Put the {name} {'ashore' if name == aboard else 'in the boat'}"
        shapes.append(touchable(shape, name, label))
    return svg(332, 132, sides(state), shapes)


def both_graphs(route: Sequence[str], cargo: Sequence[str]) -> Picture:
    """A route in each model, with its end ringed, small enough for a phone."""
    places = {state: (x * 0.52, y * 0.7) for state, (x, y) in _FULL_PLACES.items()}
    here = _here(route[-1], 4)
    full = network(river.full_graph(), places, path=route, states=here, size=22)
    return row(
        titled("With the man", full),
        titled("Without the man", _cube(cargo, cargo[-1], True, (144, 216), 22)),
        gap="8px",
    )


def full_graph(path: Sequence[str] = (), here: str | None = None) -> Picture:
    """The graph of states with the man, with a route or a present place marked."""
    return network(
        river.full_graph(), _FULL_PLACES, path=path, states=_here(here, 4), size=26
    )


def cube(
    path: Sequence[str] = (), here: str | None = None, *, judged: bool = True
) -> Picture:
    """The cube of cargo states. If `judged`, its illegal edges are crossed out."""
    path = list(path)
    return _cube(path, here, judged, (250, 250), 26)


def _cube(
    path: Sequence[str], here: str | None, judged: bool, span: Point, size: int
) -> Picture:
    graph = river.cube()
    illegal: dict[tuple[str, str], State] = {
        (a, b): "illegal"
        for a in graph
        for b in graph[a]
        if judged and a < b and not river.is_legal_link(a, b)
    }
    # The cabbage moves a corner across, the wolf down, and the goat inwards.
    places: dict[str, Point] = {}
    for state in graph:
        cabbage, goat, wolf = (bank == "W" for bank in state)
        side = 0.4 if goat else 1
        x, y = (0.5 + side * (west - 0.5) for west in (cabbage, wolf))
        places[state] = round(x * span[0]), round(y * span[1])
    alt = "The eight cargo states as the corners of a cube, with twelve edges."
    if judged:
        alt += f" Crossed out: {', '.join(f'{a} to {b}' for a, b in illegal)}."
    if path:
        alt += f" The route {', '.join(path)} is marked."
    return network(
        graph,
        places,
        path=path,
        links=illegal,
        states=_here(here, 3),
        size=size,
        alt=alt,
    )


def _here(state: str | None, letters: int) -> dict[str, State]:
    if not state:
        return {}
    require_banks(letters, state)
    return {state: "queue"}
