"""The two-edges rule on a small graph, by plain search: the page has no solver."""

from collections.abc import Collection, Sequence

from ..search import components

Link = tuple[str, str]
Choice = frozenset[Link]


def touching(links: Collection[Link], node: str) -> int:
    """How many of the edges end at a node."""
    return sum(node in link for link in links)


def allowed(node: str, ends: Collection[str]) -> tuple[int, ...]:
    """The numbers of chosen edges that a node may touch."""
    return (1,) if node in ends else (0, 2)


def choices(links: Sequence[Link], ends: Collection[str]) -> list[Choice]:
    """Every choice of edges that obeys the rule, largest first."""
    partial: list[Choice] = [frozenset()]
    for decided, link in enumerate(links, 1):
        partial += [choice | {link} for choice in partial]
        for node in link:
            to_come, wanted = touching(links[decided:], node), allowed(node, ends)
            partial = [
                choice
                for choice in partial
                if any(0 <= n - touching(choice, node) <= to_come for n in wanted)
            ]
    return sorted(partial, key=len, reverse=True)


def loops(choice: Choice, start: str) -> list[list[str]]:
    """The nodes of each piece that is not joined to the start."""
    graph: dict[str, list[str]] = {}
    for a, b in sorted(choice):
        graph.setdefault(a, []).append(b)
        graph.setdefault(b, []).append(a)
    return [sorted(piece) for piece in components(graph) if start not in piece]


def closes(choice: Choice, loop: Collection[str]) -> bool:
    """Are as many edges chosen among these nodes as there are nodes? No path does."""
    return sum(a in loop and b in loop for a, b in choice) >= len(loop)
