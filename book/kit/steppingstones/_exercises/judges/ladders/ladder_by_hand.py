"""From hen to fox."""

from steppingstones._exercises.registry import by_hand
from steppingstones._exercises.reply import Reply
from steppingstones._exercises.shared.faults import judge_shortest
from steppingstones._exercises.shared.searching import SEARCHES
from steppingstones._exercises.shared.words import WORDS_FOR_STEPS
from steppingstones.ladders import word_graph

SHORTCUTS = (*SEARCHES, "ladders.all_ladders")


@by_hand
def judge(answer: Reply) -> str:
    words = "den dig din dog fin fix fog fox hen pen pin ten"
    graph = word_graph(words.split())
    judge_shortest(answer.part("ladder"), graph, "hen", "fox", "ladder")
    advice = "Count the changes in your ladder."
    answer.part("steps").expect(int, 5, advice, (6, WORDS_FOR_STEPS))
    return "Two ladders tie for shortest. Each begins with a step that gains nothing."
