"""Made to order."""

from itertools import product

from steppingstones._exercises.registry import coded
from steppingstones._exercises.shared.graphs import small_graphs
from steppingstones._exercises.shared.networks import read_network
from steppingstones._exercises.student import Student
from steppingstones._growth.shapes import graphs
from steppingstones.friends import random_friendships
from steppingstones.search import Graph

SIZES = graphs(lambda graph, n: ([len(graph[node]) for node in graph],))


@coded
def judge(student: Student) -> str:
    real: list[Graph[int]] = [*small_graphs(range(5), least=1)]
    real += [random_friendships(12, 25, seed=seed) for seed in range(5)]
    real += [random_friendships(12, 6 * n, seed=n) for n in range(1, 11)]
    possible = {tuple(len(graph[person]) for person in graph) for graph in real}
    small = [d for n in range(1, 5) for d in product(range(n + 1), repeat=n)]
    small += list(product(range(5), repeat=5))[::31]
    larger = sorted((d for d in possible if len(d) > 4), key=lambda d: (len(d), d))
    for degrees in [*small, (4, 4, 4, 1, 1), (4, 4, 2, 1, 1), *larger]:
        exists = degrees in possible
        wanted = "a network with those degrees" if exists else "None"
        if len(degrees) <= 5:
            reply = student(list(degrees), wanted=wanted)
        elif quick := student.keeps_up(list(degrees)):
            reply = quick
        else:
            return (
                f"But {len(degrees)} people were too many for it. The next challenge: "
                "find a greedy method, which never takes a friendship back."
            )
        if reply.value is None:
            if exists:
                advice = (
                    "Such a network exists. Here is a way that never gets stuck: give "
                    "one person all their friends before you move on, and choose those "
                    "who still need the most."
                )
                raise reply.wrong(wanted, ("giving up too soon", advice))
            continue
        network = read_network(reply, len(degrees), wanted)
        for person, degree in enumerate(degrees):
            if len(network[person]) != degree:
                advice = f"Person {person} has {len(network[person])}, not {degree}."
                raise reply.wrong(wanted, ("the wrong number of friends", advice))
    return "Here, for once, a greedy choice is never a mistake."
