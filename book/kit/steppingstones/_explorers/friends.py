"""Make a class of friends at random, and walk from friend to friend."""

from statistics import fmean

from .. import pictures
from .._drawing.friends import circle, friend_counts
from .._support.checks import at_least, count, whole
from ..friends import most_popular, random_friendships
from .board import Gesture, Touchable
from .controls import slider
from .frame import Explorer, View


class _Class:
    """A network, the person in the middle of it, and whoever was there before."""

    def __init__(self) -> None:
        self.settings: tuple[int, ...] = ()
        self.friends: dict[int, set[int]] = {}
        self.person = self.before = 0

    def react(self, gesture: Gesture) -> None:
        if gesture.kind != "press":
            return
        kind, _, number = (gesture.target or "").partition(" ")
        if kind == "person":
            choices = [p for p in self.friends if p == int(number)]
        elif kind == "bar":  # Each press goes on to the next person in the bar.
            choices = [p for p in self.friends if len(self.friends[p]) == int(number)]
            choices.sort(key=lambda p: p <= self.person)
        else:
            choices = []
        if choices and choices[0] != self.person:
            self.before, self.person = self.person, choices[0]

    def draw(self, people: int, links: int, seed: int) -> View:
        if self.settings != (people, links, seed):
            self.friends = random_friendships(people, links, seed=seed)
            self.settings = people, links, seed
            self.person = self.before = most_popular(self.friends)[0]
        friends, winners = self.friends, most_popular(self.friends)
        names = ", ".join(map(str, winners[:8]))
        if len(winners) > 8:
            names += f" and {len(winners) - 8} more"
        sentence = (
            f"Most popular, with {count(len(friends[winners[0]]), 'friend')}: "
            f"{'person' if len(winners) == 1 else 'people'} {names}. "
            f"The average is {2 * links / people:.1f} friends. {self._paradox()}"
        )
        return sentence, pictures.row(
            circle(friends, self.person, self.before),
            friend_counts(friends, self.person),
            gap="2px 24px",
            align="center",
        )

    def _paradox(self) -> str:
        theirs = [len(self.friends[other]) for other in self.friends[self.person]]
        if not theirs:
            return f"Person {self.person} has no friends."
        own, mean = len(theirs), fmean(theirs)
        verdict = "behind" if own < mean else "ahead" if own > mean else "level"
        return (
            f"Person {self.person} is {verdict}: they have {own}, "
            f"and their friends average {mean:.1f}."
        )


def friendships(seed: int = 0) -> Explorer:
    """Choose a class, see who comes first, and press a person to see their friends."""
    at_least(0, "seed", whole("seed", seed))
    group = _Class()
    explorer = Touchable(
        "Friendships",
        group.draw,
        group.react,
        people=slider("People", 170, 2, 300),
        links=slider("Friendships", 800, 0, 2000),
        seed=slider("Seed", seed, 0, max(seed, 99)),
    )
    explorer.add_class("steady")
    return explorer
