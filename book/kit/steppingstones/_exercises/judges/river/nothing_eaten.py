"""A careless guard."""

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones.river import is_safe, states

SHORTCUTS = ("river.is_safe",)


def _fault(got: bool, right: bool, state: str) -> Fault:
    man, cabbage, goat, _ = list(state)
    if got:
        meal = "goat eats the cabbage" if goat == cabbage else "wolf eats the goat"
        return Fault(
            "a meal was missed", f"The {meal}. One meal is enough to be unsafe."
        )
    if goat == man:
        return Fault("a safe state refused", _GUARDED)
    return Fault("a safe state refused", "The goat is alone, so there is no meal.")


_GUARDED = "Nothing is eaten on the man's own bank."

judge = coded(
    __name__,
    Round(
        lambda: [(state,) for state in states(4)],
        bool,
        is_safe,
        _fault,
        wrong=[
            (
                lambda state: is_safe(state) and state[1] != state[2],
                ("forgetting the man", _GUARDED),
            )
        ],
    ),
    praise="Ten of the sixteen states pass your test.",
)
