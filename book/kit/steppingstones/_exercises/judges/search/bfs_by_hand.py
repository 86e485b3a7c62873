"""Be the search."""

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply
from steppingstones._exercises.shared.searching import FIFO, SEARCHES

SHORTCUTS = SEARCHES


@by_hand
def judge(answer: Reply) -> str:
    listed = ("going by the alphabet", "Take neighbours in the order they are listed.")
    answer.part("order").letters().expect(
        str,
        "SBADCE",
        FIFO,
        ("SABCDE", listed),
        ("SBADCEF", ("F is never reached", "Which list has F in it?")),
        ("SBDACE", ("going deep, not broad", FIFO)),
    )
    answer.part("queue after A").letters().expect(
        str,
        "DC",
        FIFO,
        ("CD", ("the queue is out of order", "D was already waiting when C joined.")),
        ("DCD", ("D joined twice", "A node is marked as soon as it joins the queue.")),
    )
    answer.part("path to E").letters().expect(
        str,
        "SBDE",
        "A node's parent is the node that found it first. Follow the parents from E.",
        ("EDBS", ("a path written backwards", "Put S first.")),
    )
    return "Three paths to E are equally short. The order of the lists chose this one."
