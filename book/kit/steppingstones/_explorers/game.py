"""Play the game of word ladders."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from typing import Any

from .._drawing.canvas import Picture
from .._drawing.climbing import climb
from .._drawing.ladders import compared
from .._drawing.panels import row
from .._support.checks import brief, count, word_list
from ..ladders import WordGraph, differences
from ..search import bfs, path_to
from ..wordlist import tidy
from .board import Gesture, Touchable
from .controls import button, word_box
from .dictionary import Dictionary
from .frame import Explorer, View
from .keeping import Kept, unless_lecturing


class _Game:
    def __init__(self, graph: WordGraph, start: str, end: str) -> None:
        self.graph, self.end, self.ladder = graph, end, [start]
        self.home = bfs(graph, end)
        self.hinted: set[str] = set()
        self._say()

    def resume(self, ladder: list[str], hinted: Iterable[str]) -> None:
        """Take up a saved ladder, or raise a ValueError."""
        if any(b not in self.graph[a] for a, b in pairwise(ladder)):
            raise ValueError("That ladder could not have been climbed.")
        self.ladder, self.hinted = ladder, set(hinted) & self.graph.keys()
        self._say()

    def _say(self, note: str = "", hint: str = "", refused: str = "") -> None:
        self.note, self.hint, self.refused = note, hint, refused

    def go(self, word: str) -> None:
        """Climb to a word, or step back to it if it is on the ladder."""
        here = self.ladder[-1]
        self._say()
        if word in self.ladder:
            del self.ladder[self.ladder.index(word) + 1 :]
        elif here == self.end:
            return
        elif word in self.graph[here]:
            self.ladder.append(word)
        elif len(word) != len(here):
            note = f"{brief(word)} does not have {count(len(here), 'letter')}."
            self._say(note, refused="?" * len(here))
        elif (changes := differences(word, here)) > 1:
            note = f"{word} changes {changes} letters of {here}."
            self._say(note, refused=word)
        else:
            note = (
                "Choose one of the words shown. Many real words are left out, and "
                f"{word} is not in the word list."
            )
            self._say(note, refused=word)

    def back(self) -> None:
        self.go(self.ladder[max(len(self.ladder) - 2, 0)])

    def give_hint(self) -> None:
        here = self.ladder[-1]
        if word := self.home.parent.get(here):
            self.hinted.add(here)
            way = "Step back to" if word in self.ladder else "Try"
            steps = count(self.home.distance[here], "step")
            self._say(f"{self.end} is {steps} from {here}. {way} {word}.", hint=word)

    def view(self) -> View:
        start, here, steps = self.ladder[0], self.ladder[-1], len(self.ladder) - 1
        if here == self.end:
            return self._verdict()
        choices = [word for word in self.graph[here] if word not in self.ladder]
        # In the order of the letter that changes.
        choices.sort(key=lambda word: list(map(str.__eq__, word, here)))
        if start not in self.home.distance:
            sentence = f"There is no ladder from {start} to {self.end}, but look round."
        elif not choices:
            sentence = f"{here} is a dead end. Step back."
        elif steps:
            sentence = f"At {here}, after {count(steps, 'step')}. Choose the next word."
        else:
            sentence = f"Turn {start} into {self.end}. Press a word, or type one."
        picture = climb(self.ladder, self.end, choices, self.hint, self.refused)
        return self.note or sentence, row(picture)

    def _verdict(self) -> tuple[str, Picture]:
        shortest = (path_to(self.home, self.ladder[0]) or [])[::-1]
        steps, spare = len(self.ladder) - 1, len(self.ladder) - len(shortest)
        if not steps:
            raise ValueError("Choose two different words.")
        hints = f", with {count(len(self.hinted), 'hint')}" if self.hinted else ""
        verdict = f"It can be done in {steps - spare}." if spare else "None is shorter!"
        sentence = f"You reached {self.end} in {count(steps, 'step')}{hints}. {verdict}"
        return sentence, compared({"Yours": self.ladder, "A shortest": shortest})


def ladder_game(words: Iterable[str], start: str, end: str) -> Explorer:
    """Climb from one word to another a rung at a time, then compare with the best."""
    dictionary = Dictionary(word_list(words))
    games: dict[tuple[str, str], _Game] = {}  # Going back to two words resumes theirs.
    game: _Game | None = None

    def game_for(start: str, end: str) -> _Game:
        graph, start, end = dictionary.puzzle(start, end)
        if (start, end) not in games:
            games[start, end] = _Game(graph, start, end)
        return games[start, end]

    def draw(start: str, end: str, word: str) -> View:
        nonlocal game
        game = None  # unless the two words are good
        game = game_for(start, end)
        return game.view()

    def save() -> list[dict[str, Any]]:
        return [
            {"ladder": list(each.ladder), "end": each.end, "hints": sorted(each.hinted)}
            for each in games.values()
            if len(each.ladder) > 1 or each.hinted
        ]

    def load(saved: Any) -> None:
        resumed = {}
        for each in saved:
            graph, first, last = dictionary.puzzle(each["ladder"][0], each["end"])
            resumed[first, last] = _Game(graph, first, last)
            resumed[first, last].resume(list(each["ladder"]), each["hints"])
        games.clear()
        games.update(resumed)

    def press(gesture: Gesture) -> None:
        if game and gesture.kind == "delete":
            game.back()
        elif game and gesture.target and not gesture.again:
            game.go(gesture.target)

    def enter(change: Any) -> None:
        if game and tidy(change.new):
            game.go(tidy(change.new))
        box.value = ""

    def play(move: Callable[[_Game], None]) -> None:
        if game:
            move(game)

    box = word_box("Next word", "", at_once=False)
    box.observe(enter, "value")
    explorer = Touchable(
        "The ladder game",
        draw,
        press,
        start=word_box("From", start),
        end=word_box("To", end),
        word=box,
        back=button("Back", partial(play, _Game.back)),
        hint=button("Hint", partial(play, _Game.give_hint)),
    )
    Kept(explorer, "ladders", save, load, ending=unless_lecturing()).offer_undo()
    return explorer
