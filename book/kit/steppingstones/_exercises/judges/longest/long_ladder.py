"""The dare."""

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply
from steppingstones._exercises.shared.faults import path_fault
from steppingstones._support.checks import count
from steppingstones.ladders import word_graph
from steppingstones.wordlist import load_words

SHORTCUTS = (
    "longest.long_path",
    "longest.improvements",
    "longest.local_search",
    "proof.longest_path",
)

# Steps from black to white on the book's five-letter list. Tests recompute them.
_DARE = 100
_A_TO_Z = 957
_FARTHEST_FIRST = 1736
_LONGEST = 2018


@by_hand
def judge(answer: Reply) -> str:
    wanted = f"a ladder from black to white of more than {_DARE} steps"
    ladder = answer.read(list[str], wanted)
    graph = word_graph(load_words())
    if mistake := path_fault(graph, ladder, "black", "white", "ladder"):
        raise answer.wrong(wanted, mistake)
    steps = len(ladder) - 1
    told = f"Your ladder has {count(steps, 'step')}."
    if steps <= _DARE:
        advice = f"{told} Try going deep in place of broad."
        raise answer.wrong(wanted, ("a true ladder, but a short one", advice))
    for mark, medal in [(_A_TO_Z, "Bronze"), (_FARTHEST_FIRST, "Silver")]:
        if steps <= mark:
            return f"{told} {medal}! For the next medal, beat {mark:,}."
    if steps < _LONGEST:
        return f"{told} Gold! The longest there is has {_LONGEST:,}."
    return f"{told} It touches the upper bound, so no longer ladder exists."
