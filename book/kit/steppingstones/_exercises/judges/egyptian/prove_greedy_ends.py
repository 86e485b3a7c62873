"""The greedy algorithm for Egyptian fractions terminates."""

from steppingstones._exercises.proofs import Fallacy, Step, proof

judge = proof(
    "To prove that a loop ends, find a whole number that falls and cannot go below 0.",
    A=Step(
        "The piece fits, so $n × c ≥ d$. The new numerator is therefore a whole "
        "number, and is not below 0.",
        rests_on="D",
        gives="that the numerator cannot go below 0",
    ),
    B=Step(
        "Since $1/c$ is the biggest piece that fits, $1/(c − 1)$ is too big. In whole "
        "numbers, $n × (c − 1) < d$.",
        rests_on="F",
        gives="the inequality that has the bracket",
    ),
    C=Fallacy(
        "The gap gets smaller at every step, and cannot go below 0, so it must reach "
        "0.",
        "treats a fraction as a whole number",
        "A fraction can fall for ever and never reach 0, as 1/2, 1/4, 1/8 and so on "
        "do. Only a whole number must get there.",
    ),
    D=Step(
        "Take $1/c$ from the gap. Over the denominator $d × c$, the new numerator is "
        "$n × c − d$.",
        rests_on="F",
        gives="what the new numerator is",
    ),
    E=Step(
        "A whole number that falls at every step, and cannot go below 0, must reach "
        "0. So the numerator does, and the algorithm terminates.",
        rests_on="AH",
        gives="the claim",
    ),
    F=Step(
        "Take any step, with a gap $n/d$ between 0 and 1. Let $1/c$ be the piece that "
        "greedy chooses.",
        rests_on="",
        gives="what $n$, $d$ and $c$ are",
    ),
    G=Fallacy(
        "The algorithm ends for every fraction with a denominator up to 100, so it "
        "ends for larger ones too.",
        "argues from examples",
        "Tests can find a counterexample. They cannot show that there is none among "
        "the fractions that were not tried.",
    ),
    H=Step(
        "So the new numerator is less than the old one.",
        rests_on="DJ",
        gives="that the numerator falls",
    ),
    I=Fallacy(
        "No piece is used twice, so in the end the algorithm runs out of pieces that "
        "fit.",
        "is false",
        "Infinitely many unit fractions fit in any gap above 0, so they never run out.",
    ),
    J=Step(
        "Multiply out the bracket and rearrange: $n × c − d < n$.",
        rests_on="B",
        gives="how $n × c − d$ compares with $n$",
    ),
)
