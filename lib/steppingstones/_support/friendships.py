"""Insist that each friendship joins two people, and is listed once by each of them."""

from typing import Any

from .checks import brief
from .graphs import Graph, Node, one_way_error, require_entry, require_undirected


def require_friendships(friends: Any) -> None:
    """Check a whole network."""
    require_undirected(friends)
    for person in friends:
        _require_others(friends, person)


def friends_of(friends: Graph[Node], person: Node) -> set[Node]:
    """One person's friends. Only that person's friendships are checked."""
    if person not in friends:  # so they are only in somebody else's entry
        require_undirected(friends)
    _require_others(friends, person)
    for friend in friends[person]:
        if friend not in friends:
            raise one_way_error(person, friend)
        require_entry(friends, friend)
        if person not in friends[friend]:
            raise one_way_error(person, friend)
    return set(friends[person])


def _require_others(friends: Any, person: object) -> None:
    if person in friends[person]:
        raise ValueError(f"{brief(person)} is listed as their own friend.")
    if len(set(friends[person])) < len(friends[person]):
        raise ValueError(f"{brief(person)} has a friend who is listed twice.")
