"""Which states are legal?"""

import re
from collections.abc import Collection

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply
from steppingstones.river import safe_banks, states

SHORTCUTS = ("river.safe_banks", "river.is_safe")

_BANK_WORDS = {"EAST": "E", "WEST": "W", "BOTH": "EW", "EITHER": "EW"}
_BANK_WORDS |= dict.fromkeys(["OR", "AND", "BANK", "BANKS", "NEITHER", "NONE"], "")


def _banks(entry: Reply) -> list[str]:
    """Read "EW", "E or W", ["east", "west"] and "both" alike."""
    shape = str if isinstance(entry.value, str) else Collection[str]
    said = entry.read(shape, "a string of letters")
    text = (said if shape is str else " ".join(said)).upper()
    words = re.findall(r"\w+", text)
    banks = set("".join(_BANK_WORDS.get(word, word) for word in words))
    if not banks <= {"E", "W"}:
        mistake = ("that does not name a bank", "E is the east bank, and W the west.")
        raise entry.wrong('"E", "W", "EW" or ""', mistake)
    return sorted(banks)


@by_hand
def judge(answer: Reply) -> str:
    for state in states(3):
        entry, right = answer.part(state), safe_banks(state)
        if (said := _banks(entry)) == right:
            continue
        mistake = (
            "the man is in the wrong place",
            "He must guard a goat with company.",
        )
        if not said:
            advice = (
                "A state need not be safe with no man. He is still there: place him."
            )
            mistake = ("the man has no bank", advice)
        elif len(right) == 2:
            mistake = ("the man has more freedom here", "Who is with the goat?")
        raise entry.wrong(f"each bank that makes {state} safe", mistake)
    return "Every state has a safe place for the man, so all eight are legal."
