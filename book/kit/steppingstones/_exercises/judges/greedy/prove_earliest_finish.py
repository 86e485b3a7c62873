"""Earliest finish books as many talks as can be booked."""

from steppingstones._exercises.proofs import Fallacy, Step, proof

judge = proof(
    "An exchange argument turns any optimal answer into the greedy one, and loses "
    "nothing on the way.",
    A=Step(
        "So the rival is still optimal, and agrees with us in one more place. Repeat, "
        "until it begins with all of our talks.",
        rests_on="K",
        gives="that the rival can be made to begin with all of our talks",
    ),
    B=Step(
        "Make a swap in that place: take the rival's talk out, and put ours in.",
        rests_on="D",
        gives="what the swap is",
    ),
    C=Fallacy(
        "Our rule stops only when nothing fits, and a timetable to which no talk can "
        "be added is optimal.",
        "confuses full with optimal",
        "One talk that lasts all day leaves no room for another, but three short ones "
        "would beat it. Every greedy rule stops only when nothing fits, the wrong "
        "ones too.",
    ),
    D=Step(
        "Unless the rival already begins with all of our talks, look at the first "
        "place where the two differ. Up to there, they hold the same talks.",
        rests_on="G",
        gives="which place we are looking at",
    ),
    E=Fallacy(
        "Our talk in that place ends first, so it is also the shortest, and leaves "
        "the most room.",
        "is false",
        "The talk that ends first may be the longest, if it starts early. What "
        "matters is when it ends.",
    ),
    F=Step(
        "The rival then has no talk left over. That talk would fit after our last "
        "one, and our rule stops only when nothing fits.",
        rests_on="A",
        gives="that the rival has no talk left over",
    ),
    G=Step(
        "Take any optimal timetable, and call it the rival. It has at least as many "
        "talks as ours.",
        rests_on="",
        gives="what the rival is",
    ),
    H=Step(
        "So ours has as many talks as the rival, and is optimal too.",
        rests_on="F",
        gives="the claim",
    ),
    I=Step(
        "Our talk in that place ends first of all the talks that fit there, and the "
        "rival's own choice is one of those. So ours ends no later.",
        rests_on="D",
        gives="that our talk ends no later than the rival's",
    ),
    J=Fallacy(
        "There is only one optimal timetable, so the rival must be the same as ours.",
        "assumes that the optimal answer is unique",
        "Two different timetables can both be optimal. And even if there were only "
        "one, we would still have to show that it is ours.",
    ),
    K=Step(
        "The rival's later talks start after its old talk has ended, and so after "
        "ours has. They all still fit after the swap.",
        rests_on="BI",
        gives="that the swap makes no clash",
    ),
)
