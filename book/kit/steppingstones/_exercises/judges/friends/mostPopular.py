"""First place."""

from collections.abc import Collection, Hashable, Sequence
from functools import partial

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared import sizes
from steppingstones._exercises.shared.evidence import acts_like, beyond_the_task
from steppingstones._exercises.shared.names import Case, with_other_names
from steppingstones._exercises.shared.networks import Network, networks, renumbered
from steppingstones._exercises.student import Student
from steppingstones._exercises.text import terse
from steppingstones._growth.shapes import graphs
from steppingstones.friends import most_popular, random_friendships

SHORTCUTS = ("coursework.mostPopular", "friends.most_popular")
SIZES = graphs(lambda graph, n: (sizes.friends(graph),))


def _ever_ahead(network: Network) -> list[int]:
    """Everyone who equals or beats all those listed before them."""
    scores = [len(friends) for friends in network.values()]
    return sorted(p for i, p in enumerate(network) if scores[i] == max(scores[: i + 1]))


def _judge_winners(student: Student, cases: Sequence[Case]) -> None:
    like = partial(acts_like, student, cases)
    for (network,) in cases:
        right = sorted(most_popular(network))
        reply = student(network, wanted=terse(right))
        if type(reply.value) is type(right[0]):  # One winner needs no list.
            got = [reply.value]
        else:
            got = reply.settled(Collection[Hashable], terse(right))
        if got == right:
            continue
        advice = f"The greatest number of friends here is {len(network[right[0]])}."
        mistake = ("those are not the winners", advice)
        if like(int, most_popular, lambda n: max(map(len, n.values()))):
            mistake = ("the score in place of the winners", "Return the people.")
        elif len(got) == 1 and got[0] in right:
            advice = "Find the top score first. Then collect everyone who has it."
            mistake = ("one winner of a tie", advice)
        elif len(got) > len(set(got)):
            mistake = ("a winner listed twice", "Add each person once.")
        elif like(Collection[Hashable], most_popular, _ever_ahead):
            advice = "When someone sets a new record, start the list again."
            mistake = ("someone who was only in the lead for a while", advice)
        raise reply.wrong(terse(right), mistake)


@coded
def judge(student: Student) -> str:
    numbered = [*networks(), random_friendships(170, 800, seed=1)]
    _judge_winners(student, [(network,) for network in numbered])
    named = with_other_names((network,) for network in renumbered())
    remark = beyond_the_task(
        lambda: _judge_winners(student, named), "allow people with any names."
    )
    return remark or "Ties and all."
