"""Networks of friends to try, and the faults that one can have."""

from collections.abc import Iterator
from itertools import product
from random import Random

from steppingstones._exercises.reply import Mistake, Reply
from steppingstones._exercises.shared.graphs import (
    Adjacency,
    shares_one_container,
    small_graphs,
)
from steppingstones._exercises.shared.puzzles import larger_graphs, renamed
from steppingstones.friends import random_friendships

Network = dict[int, set[int]]

BOTH_ENDS = "Each friendship is listed at both of its ends."


def as_sets(graph: Adjacency[int]) -> Network:
    return {person: set(others) for person, others in graph.items()}


def networks() -> Iterator[Network]:
    """Every network of a few people, then larger ones whose people are in no order."""
    random = Random(0)
    small = list(small_graphs(range(4)))
    yield from (as_sets(graph) for graph in small if any(graph.values()))
    yield {0: set(), 1: set()}
    yield {0: set()}
    for size, links, seed in product((5, 6, 9), (4, 7, 10), range(5)):
        network = random_friendships(size, links, seed=seed)
        graph = {person: sorted(network[person]) for person in network}
        yield as_sets(renamed(graph, range(size), random))
    yield random_friendships(9, 33, seed=0)


def renumbered() -> Iterator[Network]:
    """Networks whose people are not the numbers from 0 upwards."""
    return map(as_sets, larger_graphs([3, 8, 10, 21, 34, 55, 60, 169], Random(0)))


def _unfriendly(network: Adjacency[int], people: int) -> Mistake | None:
    """Name the first thing that stops this from being a network of friends."""
    if sorted(network) != list(range(people)):
        advice = f"The keys must be the numbers from 0 to {people - 1}."
        if network.keys() < set(range(people)):
            advice += " Even a person with no friends needs an entry."
        return ("the wrong people", advice)
    for person, others in network.items():
        if person in others:
            return ("an edge to itself", f"Person {person} is their own friend.")
        for other in others:
            if other not in network:
                return ("a friend from outside the group", "Choose from range(people).")
            if person not in network[other]:
                advice = f"{person} lists {other}, so {other} must list {person}."
                return ("a one-sided friendship", advice)
    return None


def read_network(reply: Reply, people: int, wanted: str) -> Adjacency[int]:
    sets = reply.read(dict[int, set[int]], wanted)
    network = {person: sorted(others) for person, others in sets.items()}
    if mistake := shares_one_container(reply.value) or _unfriendly(network, people):
        raise reply.wrong(wanted, mistake)
    return network
