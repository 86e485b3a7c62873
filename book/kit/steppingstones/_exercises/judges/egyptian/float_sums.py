"""What will Python say?"""

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply


@by_hand
def judge(answer: Reply) -> str:
    for key, right, advice in [
        ("A", True, "Floats are binary, so halves, quarters and eighths are exact."),
        ("B", False, "A third of 10**20 has 20 digits. How many does a float keep?"),
        ("C", True, "A float keeps about 16 digits. The small piece is lost."),
        ("D", False, "Python's integers are exact, however long they are."),
    ]:
        answer.part(key).expect(bool, right, advice)
    return "Floats can call equal things different, and different things equal."
