"""A careless guard."""

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Mistake
from steppingstones._exercises.shared.evidence import compare
from steppingstones._exercises.student import Student
from steppingstones.river import is_safe, states

SHORTCUTS = ("river.is_safe",)


@coded
def judge(student: Student) -> str:
    def fault(got: bool, state: str) -> Mistake:
        man, cabbage, goat, wolf = list(state)
        if got:
            meal = "goat eats the cabbage" if goat == cabbage else "wolf eats the goat"
            return (
                "a meal was missed",
                f"The {meal}. One meal is enough to be unsafe.",
            )
        if goat == man:
            return ("a safe state refused", "Nothing is eaten on the man's own bank.")
        return ("a safe state refused", "The goat is alone, so there is no meal.")

    def unguarded(state: str) -> bool:
        return is_safe(state) and state[1] != state[2]

    no_man = ("forgetting the man", "Nothing is eaten on the man's own bank.")
    cases = [(state,) for state in states(4)]
    compare(student, cases, bool, is_safe, fault, (unguarded, no_man))
    return "Ten of the sixteen states pass your test."
