"""`steppingstones ladder`."""

import io
import sys
from argparse import Namespace

from .._support.checks import require_same_length
from ..dialogue import NoLadder, answer, check_words, converse
from ..ladders import word_graph
from ..wordlist import load_words, tidy
from .every_ladder import save_ladders, show_ladders
from .longest_ladder import show_longest


def ladder(args: Namespace) -> int:
    """Answer the question on the command line, or ask for questions."""
    if args.start is None:
        sys.stdin = sys.stdin or io.StringIO()  # a closed input is one that has ended
        converse(word_graph(load_words(args.words, encoding=args.encoding)))
        return 0
    words = [tidy(word) for word in (args.start, args.end) if word is not None]
    if not all(words):
        raise ValueError("A word needs at least one letter.")
    start, end = words[0], words[-1]
    require_same_length(start, end)
    graph = word_graph(
        load_words(args.words, length=len(start), encoding=args.encoding)
    )
    check_words(graph, words)
    try:
        if args.save:
            save_ladders(graph, start, end, args.max_steps, args.save, args.overwrite)
        elif args.max_steps is not None:
            show_ladders(graph, start, end, args.max_steps)
        elif args.longest:
            show_longest(graph, start, end, args.seconds)
        else:
            print(answer(graph, *words))
    except NoLadder as verdict:
        print(verdict)
        return 1
    return 0
