"""Which edges are legal?"""

from steppingstones._exercises.registry import coded
from steppingstones._exercises.student import Student
from steppingstones.river import cargo_graph, cube


@coded
def judge(student: Student) -> str:
    legal = cargo_graph()
    for before, others in cube().items():
        for after in others:
            right = "nobody"
            if after not in legal[before]:
                right = "goat" if before[0] != after[0] else "cabbage"
            advice = "While the man rows, look at the two who are not in the boat."
            mistake = ("a move between legal states taken to be legal", advice)
            known = [] if right == "nobody" else [("nobody", mistake)]
            student(before, after).expect(str, right, advice, *known)
    return "Four of the cube's twelve edges cost a meal, which leaves eight."
