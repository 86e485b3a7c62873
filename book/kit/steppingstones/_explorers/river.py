"""Row the boat yourself."""

from functools import partial
from itertools import groupby, pairwise
from typing import Any

from .. import pictures, river
from .._drawing.river import both_graphs, ferry
from .._support.checks import count
from .board import Gesture, Touchable
from .controls import button
from .frame import Explorer, View
from .keeping import Kept, unless_lecturing

_PASSENGERS = {"cabbage": 1, "goat": 2, "wolf": 3}


class _Voyage:
    """The states so far. The last may be one in which something gets eaten."""

    def __init__(self) -> None:
        self.states = ["EEEE"]
        self.remark = ""
        self.aboard: str | None = None

    def react(self, gesture: Gesture) -> None:
        if gesture.kind != "press" or gesture.target is None or gesture.again:
            return
        name, aboard = gesture.target, self.aboard
        undone = self._tidy()
        if name == "boat":
            if not undone:
                self.row(aboard)
        elif self.states[-1][_PASSENGERS[name]] != self.states[-1][0]:
            self.remark = f"The {name} is on the other bank. "
        elif name != aboard:
            self.aboard = name

    def _tidy(self) -> bool:
        """Empty the boat and take back a disaster. Return whether there was one."""
        self.aboard, self.remark = None, ""
        if disaster := not river.is_safe(self.states[-1]):
            self.states.pop()
        return disaster

    def row(self, passenger: str | None) -> None:
        self._tidy()
        now = self.states[-1]
        seats = {0, _PASSENGERS.get(passenger or "", 0)}
        after = "".join(
            {"E": "W", "W": "E"}[bank] if i in seats else bank
            for i, bank in enumerate(now)
        )
        if after in river.crossings(now):
            self.states.append(after)
        else:
            self.remark = f"The {passenger} is on the other bank. "

    def restart(self) -> None:
        self._tidy()
        self.states, self.remark = ["EEEE"], "Back at the start. "

    def saved(self) -> list[str]:
        return list(self.states)

    def resume(self, saved: Any) -> None:
        states = list(saved)
        rowed = all(b in river.crossings(a) for a, b in pairwise(states))
        if states[0] != "EEEE" or not rowed:
            raise ValueError("The boat could not have made these crossings.")
        self.states, self.remark, self.aboard = states, "", None

    def draw(self) -> View:
        now = self.states[-1]
        safe = [state for state in self.states if river.is_safe(state)]
        cargo = [state for state, _ in groupby(state[1:] for state in safe)]
        return self.remark + self._sentence(), pictures.row(
            ferry(now, self.aboard),
            both_graphs(safe, cargo),
            gap="2px 24px",
            align="center",
        )

    def _sentence(self) -> str:
        now, crossings = self.states[-1], count(len(self.states) - 1, "crossing")
        if not river.is_safe(now):
            meal = "goat eats the cabbage" if now[1] == now[2] else "wolf eats the goat"
            return f"{now}: the {meal}! Choose again from {self.states[-2]}."
        if now == "WWWW":
            return f"Everyone is across, in {crossings}."
        load = f" The {self.aboard} is in the boat." if self.aboard else ""
        return f"You are at {now}, after {crossings}.{load}"


def river_crossing() -> Explorer:
    """Load the boat and row it, and watch your place in both graphs."""
    voyage = _Voyage()

    def restart() -> None:
        kept.set_aside()
        voyage.restart()

    buttons = {"alone": button("Row alone", partial(voyage.row, None))}
    for name in _PASSENGERS:
        buttons[name] = button(f"Take the {name}", partial(voyage.row, name))
    buttons["restart"] = button("Start again", restart)
    explorer = Touchable("The river crossing", voyage.draw, voyage.react, **buttons)
    explorer.add_class("steady-short")
    ending = unless_lecturing()
    kept = Kept(explorer, "river", voyage.saved, voyage.resume, ending=ending)
    kept.offer_undo()
    return explorer
