"""Judge running times, however a student spells them."""

import re

from steppingstones._exercises.registry import Exercise, by_hand
from steppingstones._exercises.reply import Reply
from steppingstones._exercises.text import terse

_ADVICE = "Write it as a string, copied from the choices in the task."


def _plain(text: str) -> str:
    """The same text for "O(|V| + |E|)", "v+e" and "E + V".

    >>> _plain("O(|E| * log(|V|))"), _plain("n**2"), _plain("Θ(E + V)")
    ('elogv', 'n^2', 'v+e')
    """
    text = text.lower().replace("**", "^").replace("²", "^2").replace("ⁿ", "^n")
    text = re.sub(r"[\s|*×·]", "", text)
    text = re.sub(r"^(?:o|θ|theta)\((.*)\)$", r"\1", text)
    text = re.sub(r"lo?g[2₂]?\(?(\w)\)?", r"log\1", text)
    text = text.replace("e+v", "v+e")
    return {"ev": "ve", "vv": "v^2", "(v+e)v": "v(v+e)"}.get(text, text)


def running_times(
    choices: str, answers: list[tuple[str, str, str]], moral: str
) -> Exercise:
    """Judge a dictionary of running times. Each answer is (key, right, advice).

    `choices` has the answers that the task offers, between commas.
    """

    def judge(answer: Reply) -> str:
        for key, right, advice in answers:
            _expect(answer.part(key), right, choices, advice)
        return moral

    return by_hand(judge)


def _expect(entry: Reply, right: str, choices: str, advice: str) -> None:
    said = _plain(terse(entry.value).strip("'"))
    offered = [_plain(choice) for choice in choices.split(",")]
    if said not in offered:
        raise entry.wrong(
            f"one of {choices}", ("that is not one of the choices", _ADVICE)
        )
    if said != _plain(right):
        raise entry.wrong("", ("that is not the tightest true bound", advice))
