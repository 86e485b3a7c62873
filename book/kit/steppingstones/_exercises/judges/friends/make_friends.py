"""Exactly 800."""

from steppingstones._exercises.registry import coded
from steppingstones._exercises.reply import Reply
from steppingstones._exercises.shared.chance import judge_fairness, judge_variety
from steppingstones._exercises.shared.graphs import Adjacency
from steppingstones._exercises.shared.networks import Network, read_network
from steppingstones._exercises.student import Student
from steppingstones._support.checks import count
from steppingstones.friends import count_friendships

SHORTCUTS = ("friends.random_friendships", "friends._draw_pairs")
SIZES = {"n people and n friendships": lambda n: (n, n)}


@coded
def judge(student: Student) -> str:
    def read(reply: Reply, people: int, links: int) -> Adjacency[int]:
        wanted = f"{people} people with {count(links, 'friendship')}"
        network = read_network(reply, people, wanted)
        if (made := count_friendships(network)) == links:
            return network
        told = f"This network has {made}."
        mistake = ("too many friendships", told)
        if made < links:
            mistake = ("too few friendships", told)
            whole_class = student.probe(Network, 170, 800)
            ends = 0 if whole_class is ... else sum(map(len, whole_class.values()))
            if ends == 800:
                advice = "Here a friendship is a pair, so the degrees add up to double."
                mistake = ("counting each friendship twice", f"{told} {advice}")
            elif 2 * 750 < ends < 2 * 795:  # repeats cost about 22 of the 800
                advice = (
                    "A draw counts only if it is two people who are not yet friends."
                )
                mistake = ("a repeated friendship", f"{told} {advice}")
        raise reply.wrong(wanted, mistake)

    for people, links in [
        (2, 1),
        (3, 1),
        (3, 2),
        (3, 3),
        (5, 10),
        (3, 0),
        (9, 4),
        (7, 15),
    ]:
        for _ in range(20):
            read(student(people, links), people, links)
    judge_variety(student, (4, 2), read)
    judge_fairness(student, (4, 1), read, graphs=6)
    judge_fairness(student, (4, 3), read)
    read(student(170, 800), 170, 800)
    return "170 people have exactly 800 friendships, so their degrees add up to 1600."
