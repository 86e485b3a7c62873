"""Go deep."""

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply

SHORTCUTS = ("longest.depth_first_path",)


@by_hand
def judge(answer: Reply) -> str:
    deeper = "Go on from the newest node. Step back only when it has nowhere new to go."
    answer.part("visited").letters().expect(
        str,
        "SABDFGT",
        deeper,
        ("SACBDEFGT", ("going broad, not deep", deeper)),
        ("SADT", ("leaving out the wrong turns", "List every node that it enters.")),
    )
    answer.part("path").letters().expect(
        str,
        "SADT",
        "A node leaves the path when the search steps back out of it.",
        ("SCEADT", ("taking depth-first search to find the longest", deeper)),
    )
    return "Depth-first search found the shortest path here, not the longest."
