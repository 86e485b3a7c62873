"""In a DAG, reverse postorder is a topological order."""

from steppingstones._exercises.proofs import Fallacy, Step, proof

judge = proof(
    "A proof by cases must cover every case, even one that turns out to be impossible.",
    A=Step(
        "So in every case that can happen, $f[v] < f[u]$.",
        rests_on="BIJ",
        gives="that $v$ always finishes before $u$",
    ),
    B=Step(
        "If $v$ is black, it has finished already, and $u$ has not.",
        rests_on="E",
        gives="what happens if $v$ is black",
    ),
    C=Fallacy(
        "If $v$ is black, the search has met it twice, which shows a cycle. So $v$ "
        "cannot be black.",
        "takes meeting a node again for a cycle",
        "Two ways to a node may only join, with neither leading back. A DAG can have "
        "forward and cross edges, and both go to black nodes.",
    ),
    D=Step(
        "The reverse order puts a later finish first, so $u$ comes before $v$. Every "
        "edge points forwards, and the order is topological.",
        rests_on="A",
        gives="the claim",
    ),
    E=Step(
        "Take any edge $(u, v)$, at the moment when the search looks along it. Then "
        "$u$ is grey, and $v$ is white, grey or black.",
        rests_on="",
        gives="what $u$ and $v$ are, and what the cases are",
    ),
    F=Fallacy(
        "The edge leads from $u$ to $v$, so the search discovers $u$ before $v$.",
        "is false",
        "The search may start at $v$, or reach it first by another way. A cross edge "
        "leads to a node that was discovered earlier.",
    ),
    G=Step(
        "If $v$ is grey, the grey path leads from $v$ down to $u$, and the edge "
        "closes a cycle.",
        rests_on="E",
        gives="what would follow if $v$ were grey",
    ),
    H=Fallacy(
        "Of any two nodes, the one that is discovered first finishes last.",
        "is true only of a node and its descendant",
        "Two intervals are nested or apart. If they are apart, the node that is "
        "discovered first also finishes first.",
    ),
    I=Step(
        "If $v$ is white, it becomes a child of $u$, and so it finishes before $u$.",
        rests_on="E",
        gives="what happens if $v$ is white",
    ),
    J=Step(
        "A DAG has no cycle, so $v$ cannot be grey.",
        rests_on="G",
        gives="that $v$ is not grey",
    ),
)
