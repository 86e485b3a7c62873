"""Judge a proof that is built from sentences, each of which has a letter."""

from collections.abc import Mapping
from functools import partial
from textwrap import shorten
from typing import NamedTuple

from .._work.drawings import hand_in_advice
from .registry import Exercise
from .reply import Reply, Wrong


class Step(NamedTuple):
    """A sentence of the proof. Maths goes between dollar signs, as plain characters."""

    text: str
    rests_on: str  # The letters of the steps that it uses.
    gives: str  # What it tells the steps that use it: "what $y$ is".


class Fallacy(NamedTuple):
    """A sentence that is in no sound proof."""

    text: str
    fault: str  # To follow "sentence F", as in "argues in a circle".
    why: str


def proof(moral: str, **sentences: Step | Fallacy) -> Exercise:
    """Make the judge. It wants every step, each below all those that it rests on."""
    texts = {letter: sentence.text for letter, sentence in sentences.items()}
    judge = partial(_judge, moral, sentences)
    todo = "Choose some sentences, then run the cell again."
    return Exercise(judge, _is_untouched, todo, sentences=texts)


def _is_untouched(answer: object) -> bool:
    given = getattr(answer, "letters", answer)
    return given is ... or isinstance(given, str | list | tuple) and not given


def _judge(moral: str, sentences: Mapping[str, Step | Fallacy], answer: object) -> str:
    letters = Reply(getattr(answer, "letters", answer)).letters().value
    if fault := _fault(letters, sentences):
        name, advice = fault
        shown = shorten(" ".join(letters[:100]), 80, placeholder=" …")
        raise Wrong((name, advice.replace("$", "")), {"your proof": shown})
    if hasattr(answer, "letters"):
        instead = f'give check their letters: "{letters}".'
        return moral + hand_in_advice("the sentences that you chose", instead)
    return moral


def _fault(
    letters: str, sentences: Mapping[str, Step | Fallacy]
) -> tuple[str, str] | None:
    """A fallacy is named first, since no order could mend it."""
    steps = {key: each for key, each in sentences.items() if isinstance(each, Step)}
    for letter in letters:
        sentence = sentences.get(letter)
        if sentence is None:
            choices = ", ".join(sentences)
            return f"there is no sentence {letter}", f"Choose from {choices}."
        if isinstance(sentence, Fallacy):
            return f"sentence {letter} {sentence.fault}", sentence.why
        if letters.count(letter) > 1:
            return f"sentence {letter} is there twice", "Use each sentence only once."
    for place, letter in enumerate(letters):
        for needed in steps[letter].rests_on:
            need = f"It needs to know {steps[needed].gives}."
            if needed not in letters:
                name = f"sentence {letter} rests on a step that is missing"
                return name, f"{need} Your proof does not say."
            if needed not in letters[:place]:
                return f"sentence {letter} comes too soon", f"{need} That comes later."
    if len(letters) < len(steps):
        advice = "All that it says is sound. Go on until you reach the claim."
        return "the proof stops too soon", advice
    return None
