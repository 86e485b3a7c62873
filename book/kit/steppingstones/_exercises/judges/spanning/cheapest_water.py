"""Wells and pipes."""

from random import Random
from typing import Any

from steppingstones._exercises.names import TOWNS
from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import random_villages
from steppingstones._exercises.shared.graphs import Priced
from steppingstones.search import components
from steppingstones.weighted import kruskal

SIZES = sizes.PIPES_AND_WELLS


def trial(random: Random) -> tuple[Priced, dict[str, int]]:
    pipes = random_villages(random, random.randint(1, 6), connected=False)
    return pipes, {village: random.randint(0, 12) for village in pipes}


def _right(pipes: Priced, wells: dict[str, int]) -> int:
    """Keep giving water to the village that can have it most cheaply."""
    dry, total = dict(wells), 0
    while dry:
        village = min(dry, key=lambda each: dry[each])
        total += dry.pop(village)
        for other in dry.keys() & pipes[village].keys():
            dry[other] = min(dry[other], pipes[village][other])
    return total


def _one_well_each(pipes: Priced, wells: dict[str, int]) -> int:
    dug = sum(min(wells[village] for village in part) for part in components(pipes))
    return dug + sum(pipes[a][b] for a, b in kruskal(pipes))


def _inputs() -> list[tuple[Any, ...]]:
    random = Random(0)
    return sorted((trial(random) for _ in range(100)), key=lambda case: len(case[0]))


_ONE_WELL = (
    "digging only one well in each component",
    "Treat each well as an edge, and let it compete with the pipes.",
)

judge = coded(
    __name__,
    Round(_inputs, float, _right, wrong=[(_one_well_each, _ONE_WELL)], names=[TOWNS]),
    praise="One extra node can turn this new problem into an old one.",
)
