"""Keep it or cut it?"""

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply
from steppingstones.backtracking import no_shortcut
from steppingstones.ladders import differences


@by_hand
def judge(answer: Reply) -> str:
    verdicts = ["keep", "too far", "shortcut", "both"]
    for word in ["pin", "pig", "pat", "sit"]:
        far = differences(word, "pan") > 1
        shortcut = not no_shortcut(["bat", "bit", "pit"], word)
        entry = answer.part(word)
        said = entry.read(str).strip().lower()
        if said not in verdicts:
            mistake = ("that is not one of the four verdicts", "")
            raise entry.wrong(f"one of {verdicts}", mistake)
        if (said in ("too far", "both")) != far:
            advice = f"{word} would be step 3 of 4. How many letters is it from pan?"
            raise entry.wrong("", ("the bound is misjudged", advice))
        if (said in ("shortcut", "both")) != shortcut:
            advice = f"Compare {word} with bit, and with bat as well."
            raise entry.wrong("", ("the no-shortcut rule is misjudged", advice))
    return "Only one branch of the four is left to explore."
