"""Dijkstra's algorithm settles each node at its true distance."""

from steppingstones._exercises.proofs import Fallacy, Step, proof

judge = proof(
    "Only one sentence used the rule that no weight is negative. Without that rule, "
    "the claim is false.",
    A=Step(
        "Since $y$ is unsettled too, $d[y] ≥ d[x]$.",
        rests_on="C",
        gives="how $d[y]$ compares with $d[x]$",
    ),
    B=Fallacy(
        "Once an edge into $x$ has been relaxed, $d[x]$ cannot fall again.",
        "settles a node when it is first seen",
        "The first way found is only the best so far. In the chapter's graph, $d[A]$ "
        "is first 7, and then falls to 5.",
    ),
    C=Step(
        "Take any path from $s$ to $x$. Let $y$ be the first node on it that is not "
        "settled.",
        rests_on="J",
        gives="what the path and $y$ are",
    ),
    D=Step(
        "So $d[x] = δ(s, x)$, and it is safe to settle $x$.",
        rests_on="EH",
        gives="the claim",
    ),
    E=Step(
        "So every path from $s$ to $x$ weighs at least $d[x]$. That is, $δ(s, x) ≥ "
        "d[x]$.",
        rests_on="AGK",
        gives="that no path beats $d[x]$",
    ),
    F=Fallacy(
        "The algorithm never changes $d[x]$ after it settles $x$, so $d[x]$ must be "
        "the true distance.",
        "takes final to mean right",
        "That the algorithm keeps a value does not make the value right. It keeps it "
        "when a weight is negative too, and can then be wrong.",
    ),
    G=Step(
        "The path enters $y$ from a settled node, by an edge that has been relaxed. "
        "So the path as far as $y$ weighs at least $d[y]$.",
        rests_on="C",
        gives="what the path weighs as far as $y$",
    ),
    H=Step(
        "The value $d[x]$ is the weight of a real path, the best found so far. That "
        "gives $δ(s, x) ≤ d[x]$.",
        rests_on="J",
        gives="that some path weighs as little as $d[x]$",
    ),
    I=Fallacy(
        "Since $x$ has the smallest $d$, every path to it goes through settled nodes "
        "only, and $y$ is $x$ itself.",
        "leaves out the hard case",
        "A path may leave the settled nodes early, and come to $x$ the long way "
        "round. The proof must show that such a path is no better.",
    ),
    J=Step(
        "Let $x$ be the unsettled node with the smallest $d$, which is the next to be "
        "settled.",
        rests_on="",
        gives="what $x$ is",
    ),
    K=Step(
        "No weight is negative, so the whole path weighs at least as much as its part "
        "as far as $y$.",
        rests_on="C",
        gives="that the rest of the path cannot take weight away",
    ),
)
