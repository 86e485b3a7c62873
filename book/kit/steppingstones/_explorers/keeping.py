"""Save what the reader builds in an explorer with the rest of their work."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from .._drawing.grid import WALL
from .._running.drawings import Slot
from .frame import Explorer
from .terrain import Terrain


def keep(
    explorer: Explorer, asked: str, save: Callable[[], Any], load: Callable[[Any], None]
) -> None:
    """Have an explorer pick up where the reader left it, and save each change.

    `asked` tells this explorer from others that its cell might make. `save()` gives
    its state as lists, dictionaries, strings and numbers. `load(state)` takes that
    back. It may come from a file, so `load` must raise before it takes a bad one.
    """
    opening = latest = save()

    def pick_up() -> None:
        nonlocal latest
        saved = slot.read()
        wanted = opening if saved is None else saved
        if wanted == latest:
            return
        before, latest = latest, wanted
        try:
            load(wanted)
        except (ValueError, TypeError, LookupError, OverflowError):
            latest = before
            explorer.status.value = (
                "What was saved here is damaged, so it is not shown."
            )
        else:
            explorer._redraw()

    def put_down(_: object) -> None:
        nonlocal latest
        if (now := save()) != latest:
            latest = now
            slot.write(None if now == opening else now, share=False)

    slot = Slot(asked, pick_up)
    pick_up()
    explorer.picture.observe(put_down, "value")
    # After a restart the page repeats the reader's moves, except on these.
    for widget in explorer.picture, *explorer.controls.values():
        if widget is explorer.picture or isinstance(widget, widgets.Button):
            widget.add_class("kept")


def keep_terrain(
    explorer: Explorer, terrain: Terrain, changed: Callable[[], object]
) -> None:
    """Keep a terrain's ground and markers. `changed` is called when they are loaded."""
    kinds = {*terrain.ground.values(), terrain.brush}

    def save() -> dict[str, Any]:
        return {
            "ground": "".join(terrain.ground.values()),
            "markers": [list(square) for square in terrain.markers.values()],
        }

    def load(saved: Any) -> None:
        ground = dict(zip(terrain.ground, saved["ground"], strict=True))
        start, goal = ((int(x), int(y)) for x, y in saved["markers"])
        under = {ground[start], ground[goal]}
        if not kinds.issuperset(ground.values()) or WALL in under or start == goal:
            raise ValueError("This terrain could not have been painted.")
        terrain.ground = ground
        terrain.markers = {"Start": start, "Goal": goal}
        changed()

    keep(explorer, "terrain", save, load)
