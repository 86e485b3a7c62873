"""Can he do that?"""

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply
from steppingstones.river import full_graph

SHORTCUTS = ("river.crossings", "river.full_graph")


@by_hand
def judge(answer: Reply) -> str:
    for move, why in [
        ("EEEE to EEWE", "Look at the first letter. Who rowed the boat?"),
        ("WEWW to EEEW", "The man rows east with the goat, which was on his bank."),
        ("EEWE to WWWW", "Count the passengers. The boat has room for one."),
        ("WWEW to EWEW", "The man may row alone, and wolves do not eat cabbage."),
    ]:
        before, after = move.split(" to ")
        right = after in full_graph()[before]
        name = "a legal move refused" if right else "safe states, but no such move"
        answer.part(move).expect(bool, right, "", (not right, (name, why)))
    return "Two safe states do not make a legal move. The edge needs its own test."
