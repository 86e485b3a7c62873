"""Breadth-first search finds shortest paths."""

from steppingstones._exercises.proofs import Fallacy, Step, proof

judge = proof(
    "A proof by induction has a claim, a first case, and a step from each case to the "
    "next.",
    A=Step(
        "Every node within $k$ steps had been seen already, so a new node's distance "
        "is at least $k + 1$.",
        rests_on="K",
        gives="that a new node is no nearer than $k + 1$",
    ),
    B=Step(
        "By induction, the invariant is true for every $k$. So each node's level is "
        "its distance, and the path to it is a shortest one.",
        rests_on="CF",
        gives="the claim",
    ),
    C=Step(
        "At first the queue holds only the start, so the invariant is true for $k = "
        "0$.",
        rests_on="H",
        gives="that the invariant is true at the start",
    ),
    D=Fallacy(
        "The search first reaches each node by a shortest path, so a new node's "
        "distance is exactly $k + 1$.",
        "argues in a circle",
        "That the search first reaches each node by a shortest path is the claim "
        "itself. A proof may not use what it is proving.",
    ),
    E=Step(
        "A new node is one step from a node at distance $k$, so its distance is at "
        "most $k + 1$.",
        rests_on="K",
        gives="that a new node is no farther than $k + 1$",
    ),
    F=Step(
        "So the new nodes are exactly those at distance $k + 1$. They join at the "
        "back, and are the whole queue when level $k$ is done. The invariant is true "
        "for $k + 1$.",
        rests_on="AEJ",
        gives="that the invariant passes from $k$ to $k + 1$",
    ),
    G=Fallacy(
        "Every neighbour of a node at distance $k$ is at distance $k + 1$.",
        "is false",
        "A neighbour may be nearer, as the node's own parent is, or in the same "
        "level, as in a triangle.",
    ),
    H=Step(
        "Call this the invariant: when the search begins on level $k$, the queue "
        "holds exactly the nodes at distance $k$, every nearer node is done, and no "
        "other node has been seen.",
        rests_on="",
        gives="what the invariant is",
    ),
    I=Fallacy(
        "The search adds each node to the queue only once, so there is only one path "
        "to it, and that must be the shortest.",
        "confuses the tree with the graph",
        "The search's tree has one path to each node, but the graph may have many. A "
        "search with a stack also adds each node once, and its paths can be long.",
    ),
    J=Step(
        "A node at distance $k + 1$ has not been seen yet, and is a neighbour of one "
        "at distance $k$. The search looks at all of those neighbours, so every such "
        "node is new.",
        rests_on="K",
        gives="that no node at distance $k + 1$ is missed",
    ),
    K=Step(
        "Suppose that the invariant is true for some $k$. Call a node new if the "
        "search first sees it from level $k$.",
        rests_on="H",
        gives="what is supposed, and what a new node is",
    ),
)
