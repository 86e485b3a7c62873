"""Friendship networks: a dictionary from each person to the set of their friends."""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import TypeVar

from ._support.checks import as_seed, at_least, count, graph_size, whole
from ._support.files import root
from ._support.friendships import friends_of, require_friendships
from ._support.graphs import require_node
from .search import Graph

Person = TypeVar("Person", int, str)


def _possible(people: int, links: int) -> tuple[int, int]:
    """The two sizes, if some network has them."""
    people, links = whole("people", people), whole("links", links)
    at_least(0, "The number of people", people)
    at_least(0, "The number of friendships", links)
    graph_size(people, links)
    if links > (pairs := people * (people - 1) // 2):
        raise ValueError(
            f"{count(people, 'person', 'people')} can have at most "
            f"{count(pairs, 'friendship')}, not {links:,}."
        )
    return people, links


def random_friendships(
    people: int, links: int, *, seed: int | None = None
) -> dict[int, set[int]]:
    """People 0 to people-1, with exactly `links` friendships chosen at random.

    The same seed gives the same network; no seed gives a new one each time.

    >>> random_friendships(3, 3)
    {0: {1, 2}, 1: {0, 2}, 2: {0, 1}}
    """
    people, links = _possible(people, links)
    pairs = people * (people - 1) // 2
    random = Random(as_seed(seed)).random
    if 2 * links <= pairs:
        return _draw_pairs(people, links, random)
    # Most pairs are friends, so it is quicker to choose the ones who are not.
    strangers = _draw_pairs(people, pairs - links, random)
    everyone = set(strangers)
    return {person: everyone - {person, *strangers[person]} for person in strangers}


def _draw_pairs(
    people: int, links: int, random: Callable[[], float]
) -> dict[int, set[int]]:
    """Keep drawing two people until `links` different pairs have come up."""
    everyone = list(range(people))  # the sets share these ints, which saves memory
    friends: dict[int, set[int]] = {person: set() for person in everyone}
    while links > 0:
        a = everyone[int(random() * people)]
        b = everyone[int(random() * people)]
        if a != b and b not in friends[a]:
            friends[a].add(b)
            friends[b].add(a)
            links -= 1
    return friends


def count_friendships(friends: Graph[Person]) -> int:
    """How many friendships there are. Each one is listed at both of its ends.

    >>> count_friendships({0: {1, 2}, 1: {0}, 2: {0}})
    2
    """
    require_friendships(friends)
    return sum(len(friends[person]) for person in friends) // 2


def most_popular(friends: Graph[Person]) -> list[Person]:
    """Everyone who has the greatest number of friends, in order.

    >>> most_popular({0: {1}, 1: {0, 2}, 2: {1, 3}, 3: {2}})
    [1, 2]
    """
    require_friendships(friends)
    most = max((len(friends[person]) for person in friends), default=0)
    return sorted(person for person in friends if len(friends[person]) == most)


def suggestions(friends: Graph[Person], person: Person) -> list[tuple[Person, int]]:
    """Friends of friends, each with the number of friends in common, best first.

    >>> suggestions({0: {1, 2}, 1: {0, 3}, 2: {0, 3}, 3: {1, 2}}, 0)
    [(3, 2)]
    """
    require_node(friends, person, "person")
    known = friends_of(friends, person)
    in_common: Counter[Person] = Counter()
    for friend in known:
        for other in friends_of(friends, friend):
            if other != person and other not in known:
                in_common[other] += 1
    return sorted(in_common.items(), key=lambda pair: (-pair[1], pair[0]))


def karate_club() -> dict[int, set[int]]:
    """The 34 members of the karate club that Wayne Zachary described in 1977.

    >>> count_friendships(karate_club())
    78
    """
    friends: dict[int, set[int]] = {}
    for line in (root() / "data" / "karate.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            a, b = map(int, line.split())
            friends.setdefault(a, set()).add(b)
            friends.setdefault(b, set()).add(a)
    return dict(sorted(friends.items()))
