"""Advice about breadth-first search."""

FIFO = "Nodes join the queue at the back, and leave from the front."
ONE_MORE = "A node is one step farther away than the node that it was found from."
MARKED_LATE = (
    "marking a node too late",
    "A node was given its right distance, and then found again and given another. "
    "Mark it as it joins the queue, and leave marked nodes alone.",
)

# The library's functions that would do a student's searching.
CHEAPEST = ("weighted.dijkstra", "weighted.cheapest_path", "weighted._best_first")
SEARCHES = (
    "search.shortest_path",
    "search.bidirectional_path",
    "search.bfs",
    *CHEAPEST,
)
