"""Three rules, one day."""

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply

SHORTCUTS = ("timetable.most_events",)


@by_hand
def judge(answer: Reply) -> str:
    advice = (
        "Book the rule's favourite, strike out whatever clashes with it, and repeat "
        "until no talk is left. Give the letters in the order of the day."
    )
    touching = ("counting talks that only touch", "One may start as another ends.")
    answer.part("earliest start").letters().expect(str, "AF", advice)
    answer.part("shortest first").letters().expect(str, "BDF", advice)
    answer.part("earliest finish").letters().expect(
        str, "BCEF", advice, ("BDF", touching)
    )
    return "The three rules book two talks, three and four."
