"""The insides of `word_graph` and `all_ladders`, tuned for speed."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from math import comb, inf

from .checks import within

_MAX_EDGES = 10_000_000
_Words = dict[str, list[str]]
_NextWords = Callable[[str], Iterable[str]]


def shared_buckets(words: Iterable[str]) -> Iterator[list[str]]:
    """Each bucket, such as c_t, that more than one of the words falls into."""
    edges = 0
    for length, group in groupby(sorted(words, key=len), key=len):
        same = list(group)
        for i in range(length):
            letters = list("\n".join(same))
            letters[i :: length + 1] = "_" * len(same)  # blank letter i of every word
            # Most labels fit only one word, so a bucket waits for the second.
            first: dict[str, str] = {}
            buckets: _Words = {}
            for word, label in zip(same, "".join(letters).split("\n"), strict=True):
                if first.setdefault(label, word) != word:
                    buckets.setdefault(label, [first[label]]).append(word)
            edges += sum(comb(len(bucket), 2) for bucket in buckets.values())
            within(_MAX_EDGES, edges, "edge", "edges between words")
            yield from buckets.values()


def ladders(
    next_words: _NextWords,
    start: str,
    end: str,
    limit: int,
    shortcuts: bool,
    effort: int | None,
) -> Iterator[list[str]]:
    """Backtracking. Unless `shortcuts` is true, a word may be near only the last."""
    to_go, into = _distances_within(next_words, start, end, limit)
    # A neighbour that is listed twice must not give each ladder twice.
    onward = {w: {n: None for n in next_words(w) if n in to_go} for w in to_go}
    near = {} if shortcuts else {w: {*onward[w], *into[w]} for w in to_go}
    ladder: dict[str, None] = {}  # a dict keeps its order and is quick to look in
    untried = [iter([start])]  # for each rung, the words not yet tried there
    moves = 0
    while untried:
        for word in untried[-1]:
            if word in ladder or to_go.get(word, inf) + len(ladder) > limit:
                continue
            if near and sum(other in ladder for other in near[word]) > 1:
                continue
            if effort is not None:
                within(effort, moves := moves + 1, "move")
            if word == end:
                yield [*ladder, end]
                continue
            ladder[word] = None
            # If the end is one step away, any longer way to it has a shortcut.
            last_chance = near and to_go[word] == 1
            untried.append(iter([end] if last_chance else onward[word]))
            break
        else:  # nothing is left to try on this rung, so step back
            untried.pop()
            if ladder:
                ladder.popitem()


def _distances_within(
    next_words: _NextWords, start: str, end: str, limit: int
) -> tuple[dict[str, int], _Words]:
    """For each word within reach, the steps to `end` and the edges into it.

    An edge may be directed, so search out from `start`, then back along those edges.
    """
    into: _Words = defaultdict(list, {start: []})
    rings = [[start]]
    while rings[-1] and len(rings) <= limit:
        ring = []
        for word in rings[-1]:
            for other in next_words(word):
                if other in into:
                    into[other].append(word)
                else:
                    into[other] = [word]
                    ring.append(other)
        rings.append(ring)
    spare = {word: limit - steps for steps, ring in enumerate(rings) for word in ring}
    to_go, queue = {end: 0}, [end]
    for word in queue:
        for other in into[word]:
            if other not in to_go and to_go[word] < spare[other]:
                to_go[other] = to_go[word] + 1
                queue.append(other)
    return to_go, into
