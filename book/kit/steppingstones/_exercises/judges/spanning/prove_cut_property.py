"""A lightest edge across a cut is in some minimum spanning tree."""

from steppingstones._exercises.proofs import Fallacy, Step, proof

judge = proof(
    "The edge that is swapped out must both cross the cut and lie on the cycle.",
    A=Step(
        "That cycle crosses the cut at $e$, so it must cross back by some other edge. "
        "Call that edge $f$.",
        rests_on="H",
        gives="what $f$ is",
    ),
    B=Fallacy(
        "Let $f$ be any edge of $T$ that crosses the cut. Swapping it for $e$ gives "
        "another spanning tree.",
        "may swap the wrong edge",
        "The tree may cross the cut several times. If $f$ is not on the cycle that "
        "$e$ makes, the swap leaves that cycle whole, and splits the tree in two.",
    ),
    C=Step(
        "Both $e$ and $f$ cross the cut, so $e$ weighs no more than $f$.",
        rests_on="A",
        gives="how $e$ compares with $f$",
    ),
    D=Step(
        "Let $e$ be a lightest edge across the cut, and $T$ a minimum spanning tree. "
        "If $T$ holds $e$, there is nothing to prove, so suppose that it does not.",
        rests_on="",
        gives="what $e$ and $T$ are",
    ),
    E=Fallacy(
        "Since $e$ is a lightest edge across the cut, no edge on the cycle is lighter "
        "than $e$.",
        "claims too much",
        "We know only how $e$ compares with the edges that cross the cut. An edge of "
        "the cycle that stays on one side may be lighter.",
    ),
    F=Step(
        "So $U$ weighs no more than $T$.",
        rests_on="CJ",
        gives="how $U$ compares with $T$",
    ),
    G=Fallacy(
        "A spanning tree crosses each cut exactly once, so a minimum one crosses by a "
        "lightest edge.",
        "is false",
        "A spanning tree crosses each cut at least once, and may cross it many times. "
        "In the path A, B, C, put B alone on one side.",
    ),
    H=Step(
        "Adding $e$ to $T$ makes exactly one cycle.",
        rests_on="D",
        gives="that there is a cycle",
    ),
    I=Step(
        "Since $T$ is a minimum spanning tree, $U$ is one too, and it holds $e$.",
        rests_on="F",
        gives="the claim",
    ),
    J=Step(
        "Let $U$ be $T$ with $e$ added and $f$ removed. Since $f$ is on the cycle, "
        "$U$ is a spanning tree.",
        rests_on="A",
        gives="what $U$ is",
    ),
)
