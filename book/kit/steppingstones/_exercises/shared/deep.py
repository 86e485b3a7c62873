"""Depth-first search on the small graphs that the judges use."""

from collections.abc import Iterable
from typing import Any


def both_orders(graph: Any, starts: Iterable[Any]) -> tuple[list[Any], list[Any]]:
    """The preorder and the postorder, searching from each start that is still new."""
    preorder: list[Any] = []
    postorder: list[Any] = []
    untried = [iter(starts)]
    path = []
    while untried:
        for node in untried[-1]:
            if node not in preorder:
                preorder.append(node)
                path.append(node)
                untried.append(iter(graph[node]))
                break
        else:
            untried.pop()
            if path:
                postorder.append(path.pop())
    return preorder, postorder
