"""The man, the cabbage, the goat and the wolf.

A state has a letter for each of them, in that order: E for the east bank, W for
the west. A *cargo* state leaves out the man. Everyone starts on the east bank.
"""

from itertools import product

from ._support.checks import at_least, require_banks, whole, within
from ._support.graphs import require_graph
from .ladders import WordGraph, all_ladders, word_graph


def states(letters: int) -> list[str]:
    """Every way to put that many travellers on the two banks.

    >>> states(2)
    ['EE', 'EW', 'WE', 'WW']
    """
    letters = whole("letters", letters)
    at_least(0, "letters", letters)
    within(20, letters, "letter")  # each one doubles the list
    return ["".join(banks) for banks in product("EW", repeat=letters)]


def is_safe(state: str) -> bool:
    """Nothing gets eaten: the goat is with the man, or else it is alone.

    >>> is_safe("WEWE"), is_safe("WWEE")
    (True, False)
    """
    require_banks(4, state)
    man, cabbage, goat, wolf = list(state)
    return goat == man or (goat != cabbage and goat != wolf)


def crossings(state: str) -> list[str]:
    """Where one crossing can lead, safe or not: the man rows alone or takes one.

    >>> crossings("WEWE")
    ['EEWE', 'EEEE']
    """
    require_banks(4, state)
    here = state[0]
    there = "W" if here == "E" else "E"
    alone = there + state[1:]
    loaded = [alone[:i] + there + alone[i + 1 :] for i in (1, 2, 3) if state[i] == here]
    return [alone, *loaded]


def full_graph() -> WordGraph:
    """The safe states, man included, and the crossings between them.

    >>> full_graph()["EEEE"]
    ['WEWE']
    """
    return {
        state: sorted(other for other in crossings(state) if is_safe(other))
        for state in states(4)
        if is_safe(state)
    }


def safe_banks(cargo: str) -> list[str]:
    """The banks on which the man could be standing without anything being eaten.

    >>> safe_banks("EEW"), safe_banks("EWE")
    (['E'], ['E', 'W'])
    """
    require_banks(3, cargo)
    return [man for man in "EW" if is_safe(man + cargo)]


def cube() -> WordGraph:
    """The cargo states, joined wherever just one passenger changes bank.

    >>> cube()["EEE"]
    ['EEW', 'EWE', 'WEE']
    """
    return word_graph(cargo for cargo in states(3) if safe_banks(cargo))


def is_legal_link(before: str, after: str) -> bool:
    """Can the man make this move, travelling with the one passenger who changes bank?

    >>> is_legal_link("EEE", "EWE"), is_legal_link("EEE", "WEE")
    (True, False)
    """
    require_banks(3, before, after)
    trips = [(before[i], after[i]) for i in range(3) if before[i] != after[i]]
    if len(trips) != 1:
        return False
    here, there = trips[0]
    return is_safe(here + before) and is_safe(there + after)


def cargo_graph() -> WordGraph:
    """The cargo states and the legal edges between them.

    >>> cargo_graph()["EEE"]
    ['EWE']
    """
    return {
        state: [other for other in others if is_legal_link(state, other)]
        for state, others in cube().items()
    }


def solutions(graph: WordGraph) -> list[list[str]]:
    """Every way from all-east to all-west that never repeats a state.

    >>> [len(path) - 1 for path in solutions(full_graph())]
    [7, 7]
    """
    require_graph(graph)
    known = [state for node in graph for state in (node, *graph[node])]
    letters = len(known[0]) if known else 0
    require_banks(letters, *known)
    east, west = "E" * letters, "W" * letters
    if east not in known or west not in known:
        return []  # the start or the finish is not a legal state
    return list(all_ladders(graph, east, west, len(graph), shortcuts=True))
