"""Break it: a depth-first search that puts off the end."""

from typing import Any

from steppingstones._exercises.breaking import Adjacency, breaks
from steppingstones._exercises.shared.graphs import all_paths
from steppingstones._support.checks import count
from steppingstones.longest import block


def longest_path(graph: Adjacency, start: str, end: str) -> list[Any]:
    path, seen = [start], {start}
    while path and path[-1] != end:
        free = [node for node in graph[path[-1]] if node not in seen]
        detours = [node for node in free if node != end]
        if free:
            path.append(detours[0] if detours else end)
            seen.add(path[-1])
        else:
            path.pop()
    return path


@breaks(
    longest_path,
    "S",
    "E",
    opening={
        "S": ["E", "A"],
        "A": ["S", "E", "B"],
        "B": ["A", "E"],
        "E": ["S", "A", "B"],
    },
    advice="No path from S to E is longer than that. Give the code a choice between "
    "two detours, and see which it takes.",
)
def judge(graph: Adjacency, got: list[Any]) -> str | None:
    useful = block(graph, "S", "E")
    if len(got) == len(useful):  # It touches the upper bound.
        return None
    for path in all_paths(useful, ["S"], "E"):
        if len(path) > len(got):
            return (
                f"The code's path, {', '.join(map(str, got))}, has "
                f"{count(len(got) - 1, 'step')}, but {', '.join(map(str, path))} has "
                f"{len(path) - 1}."
            )
    return None
