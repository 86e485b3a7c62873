"""Only names, comments and layout may differ in what is noted as a copy."""

import inspect
import re

import pytest

from steppingstones import search
from steppingstones._marking.copying import copy_of

STARTER = "def reach(graph, start): ..."
SOLUTION = '''
def reach(graph, start):
    """Say how far each node is."""
    distance = {start: 0}
    queue = [start]
    while queue:
        node = queue.pop(0)
        for other in sorted(graph[node]):
            if other not in distance:
                distance[other] = distance[node] + 1
                queue.append(other)
    return distance
'''


def disguised(code):
    code = re.sub(r'(?s)""".*?"""', "# All my own work\n", code)
    for old, new in [("distance", "d"), ("queue", "list"), ("node", "next")]:
        code = re.sub(rf"\b{old}\b", new, code)
    return code.replace("    ", "\t").replace(" + ", "+").replace("def ", "def my_")


def test_the_worked_solution_in_disguise():
    assert copy_of(disguised(SOLUTION), STARTER, SOLUTION) == "the worked solution"


def test_the_librarys_function_with_or_without_its_hints_and_checks():
    source = inspect.getsource(search.bfs)
    plain = re.sub(
        r": (Graph|Parents)\[Node\]| -> Tree\[Node\]|.*require_.*", "", source
    )
    assert plain != source
    for code in source, f"{disguised(plain)}\n{STARTER}":
        assert copy_of(code, STARTER, SOLUTION) == "the library's search.bfs"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("sorted", "reversed"),
        (".append", ".extend"),
        ("pop(0)", "pop()"),
        ("distance[node]", "distance[start]"),
        ("return", "return return"),
    ],
)
def test_any_other_change_is_no_copy(old, new):
    assert not copy_of(SOLUTION.replace(old, new), STARTER, SOLUTION)


def test_anyone_might_write_a_short_answer_or_make_the_same_repair():
    short = "def gap(a, b):\n    return sum(x != y for x, y in zip(a, b))"
    assert not copy_of(short, STARTER, short)
    assert not copy_of(SOLUTION, SOLUTION.replace("pop(0)", "pop()"), SOLUTION)
