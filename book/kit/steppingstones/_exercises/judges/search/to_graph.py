"""From pairs to a graph."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from steppingstones._exercises.names import with_other_names
from steppingstones._exercises.registry import coded
from steppingstones._exercises.rounds import Known, Round
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.catalogue import journeys, shuffled
from steppingstones._exercises.shared.faults import GRAPH, graph_fault
from steppingstones._exercises.shared.graphs import linked
from steppingstones._exercises.shared.searching import ONE_LIST
from steppingstones._growth.shapes import graphs

SIZES = graphs(lambda graph, n: (list(graph), sizes.edge_list(graph)))


def _inputs() -> Iterator[Known]:
    random = Random(0)
    for right, _, _ in with_other_names(journeys()):
        pairs = [(a, b) for a in right for b in right[a] if a < b]
        if len(right) > 2:
            pairs = [
                random.choice([(a, b), (b, a)]) for a, b in shuffled(pairs, random)
            ]
        yield Known((list(right), pairs), right)


judge = coded(
    __name__,
    Round(
        _inputs,
        GRAPH,
        fault=graph_fault,
        wrong=[
            (lambda nodes, pairs: dict.fromkeys(nodes, list(chain(*pairs))), ONE_LIST)
        ],
        drawn=linked,
    ),
    praise="The dictionary is the whole graph. A drawing is only a picture of it.",
)
