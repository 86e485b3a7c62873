"""One letter apart."""

from itertools import product

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Fault
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared.words import OWN_NEIGHBOUR, WORD_GRAPHS
from steppingstones.ladders import differences

SHORTCUTS = ("coursework.shouldHaveEdge", "ladders.differences", *WORD_GRAPHS)
SIZES = {"words of n letters": lambda n: ("a" * n, "a" * (n - 1) + "b")}


def _mixtures(*pairs: str) -> list[tuple[str, str]]:
    """Every mixture of each pair's letters, so that any positions may differ."""
    cases = [
        (a, "".join(mixture))
        for a, b in map(str.split, pairs)
        for mixture in product(*map(dict.fromkeys, zip(a, b, strict=True)))
    ]
    cases.sort(key=lambda case: differences(*case))
    return cases + [(b, a) for a, b in cases]


def _fault(got: bool, right: bool, a: str, b: str) -> Fault:
    places = [i for i in range(len(a)) if a[i] != b[i]]
    if len(places) == 1:
        return Fault("a missing edge", f"They differ only at position {places[0]}.")
    if places:
        return Fault("an edge too many", f"These words differ in {len(places)} places.")
    return Fault(*OWN_NEIGHBOUR)


_FIVE = ["black stone", "least steal", "angel angle", "sheep sleet", "seeds dense"]
_OTHERS = ["cat dog", "a i", "on no", "cold warm", "ladders problem"]
_ASSIGNED = Round(
    lambda: _mixtures(*_FIVE), bool, lambda a, b: differences(a, b) == 1, _fault
)

judge = coded(
    __name__,
    _ASSIGNED,
    _ASSIGNED.but(
        inputs=lambda: _mixtures(*_OTHERS),
        beyond="make it work for words of any length, and not just five.",
    ),
    praise="Exactly one difference: not none, and not two.",
)
