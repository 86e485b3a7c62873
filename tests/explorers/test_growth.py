"""`growth` names the rate of code that is not ours, and the line that is to blame."""

import linecache
from collections import Counter, OrderedDict, deque
from html import unescape
from math import inf, isnan
from random import randrange
from re import sub

import pytest

from steppingstones import explorers, search, weighted
from steppingstones._growth import curves
from steppingstones._growth.prices import price_of

BFS = """\
from collections import deque
def search(graph, start):
    seen, queue = {start}, deque([start])
    while queue:
        node = queue.popleft()
        for other in graph[node]:
            if other not in seen:
                seen.add(other)
                queue.append(other)
    return seen
"""
LIST_SEEN = BFS.replace("{start}", "[start]").replace("seen.add", "seen.append")
POP_FRONT = BFS.replace("deque([start])", "[start]").replace("popleft()", "pop(0)")
RESCAN = """\
def search(graph, start):
    distance, ring = {start: 0}, 0
    while ring in distance.values():
        for node in graph:
            if distance.get(node) == ring:
                for other in graph[node]:
                    distance.setdefault(other, ring + 1)
        ring += 1
"""
LATE = BFS.replace("seen.add(other)", "seen.add(node)")


def typed(code):
    """The last thing that a cell defines."""
    name = f"<cell {abs(hash(code))}>"
    linecache.cache[name] = len(code), None, code.splitlines(True), name
    space = {"__name__": "__main__"}
    exec(compile(code, name, "exec"), space)
    return list(space.values())[-1]


def said(explorer):
    return unescape(sub("<.*?>", "", explorer.status.value))


def a_number(n):
    return (n,)


def a_list(n):
    return ([(7 * i) % n for i in range(n)],)


def test_a_plain_search_is_linear_and_that_is_called_no_proof():
    found = explorers.growth(typed(BFS))
    assert found.exponent == pytest.approx(1, abs=0.06)
    assert "grows like n." in said(found) and "not a proof" in said(found)


def test_a_list_of_nodes_seen_is_blamed():
    found = explorers.growth(typed(LIST_SEEN))
    assert found.exponent == pytest.approx(2, abs=0.1)
    assert found.hot_line == "if other not in seen:"
    blame = "Line 7, if other not in seen, does 99% of the work, as seen is a list"
    assert blame in said(found)


def test_popping_the_front_of_a_list_shows_on_a_wide_graph_only():
    found = explorers.growth(typed(POP_FRONT))
    assert found.exponent > 1.7 and found.hot_line == "node = queue.pop(0)"
    assert "On a star" in said(found) and "moves every later item" in said(found)
    found.controls["shape"].value = "a chain"
    assert said(found).startswith("On a chain, the work grows like n.")


def test_a_rescan_for_each_ring_shows_on_a_chain():
    found = explorers.growth(typed(RESCAN))
    assert said(found).startswith("On a chain, the work grows like n². That is the")


@pytest.mark.parametrize(
    ("body", "rate"),
    [
        ("return items[0]", "hardly grows"),
        ("n = len(items)\n    while n:\n        n //= 2", "like log n."),
        ("return [x for x in items]", "like n."),
        ("yield from (x + 1 for x in items)", "like n."),
        ("return sorted(items)", "like n log n."),
        ("return [items.count(x) for x in items]", "like n²."),
        ("return [min(items[i:]) for i in range(len(items))]", "like n²."),
        ("done = []\n    for x in items:\n        done = done + [x]", "like n²."),
        ("return list(map(lambda x: x in items, items))", "like n²."),
        ("return [a for a in items for b in items if sum(items)]", "like n³."),
    ],
)
def test_rates(body, rate):
    assert rate in said(explorers.growth(typed(f"def f(items):\n    {body}\n"), a_list))


def test_the_librarys_functions_can_be_measured_and_are_left_as_they_were():
    codes = search.bfs.__code__, weighted.dijkstra.__code__
    assert explorers.growth(search.bfs).exponent < 1.06
    assert "n or n log n" in said(explorers.growth(weighted.dijkstra))
    assert (search.bfs.__code__, weighted.dijkstra.__code__) == codes


FIBONACCI = "def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\n"


@pytest.mark.parametrize(
    ("code", "make", "words"),
    [
        (FIBONACCI, a_number, "may be exponential"),
        (
            "from itertools import permutations\n"
            "def f(items):\n    return list(permutations(items))\n",
            a_list,
            "stopped after 300,",
        ),
        (LATE, None, "may be exponential"),
        ("def f(n):\n    while True:\n        pass\n", a_number, "never ends"),
        ("def f(n):\n    while n != 0:\n        n -= 3\n", a_number, "never end"),
        (
            "from itertools import count\ndef f(n):\n    return sum(count())\n",
            a_number,
            "never ends",
        ),
    ],
)
def test_work_that_runs_away_gets_a_sentence(code, make, words):
    found = explorers.growth(typed(code), make)
    assert found.exponent == inf and words in said(found)


HEAD = "import copy, heapq, operator, random, re\nfrom collections import *\n"
HEAD += "from functools import *\nfrom itertools import *\n"


def exponent_of(body):
    """`items`, `whole`, `table`, `line`, `text` and `long` each hold n things."""
    code = f"{HEAD}def f(items, whole, table, line, text, long):\n    {body}\n"

    def make(n):
        items = list(range(1, n + 1))
        table = dict.fromkeys(items, 0)
        return items, set(items), table, deque(items), "a" * n, tuple(items)

    return explorers.growth(typed(code), make).exponent


@pytest.mark.parametrize(
    "step",
    [
        *["copy.copy(items)", "copy.deepcopy(table)", "all(items)", "repr(text)"],
        *["whole.intersection(whole)", "whole <= whole", "whole & whole"],
        *["table.keys() - table.keys()", "{**table}", "table | table"],
        *["items == items[:]", "long in table", "table.get(long)", "hash(long)"],
        *["text.upper()", "text.find('b')", "'b' in text", "f'{items}'"],
        *["line[len(line) // 2]", "line.count(x)", "items[:] = long"],
        *["first, *rest = items", "long += ()", "random.shuffle(items[:])"],
        *["0 in map(abs, items)", "next(filter(bool, [0] * x), 0)"],
        *["items.__contains__(0)", "operator.contains(items, 0)"],
        *["partial(items.count, x)()", "list.count(items, x)"],
        *["Counter(items).most_common(1)", "heapq.nsmallest(2, items)"],
        "max([x], key=items.count)",
        "sum([[0]] * 9, items)",
    ],
)
def test_a_step_that_reads_it_all_makes_a_loop_quadratic(step):
    assert exponent_of(f"for x in items: {step}") == pytest.approx(2, abs=0.12)


@pytest.mark.parametrize(
    "step",
    [
        *["any(items)", "whole & {x}", "{x} - whole", "whole.isdisjoint(whole)"],
        *["items == []", "whole <= {x}", "x in table.keys()", "(x, x) in table"],
        *["line[0], line[-1]", "line.rotate()", "text.startswith('a')"],
        *["table[x] += 1", "text += 'a'", "whole |= {x}", "whole -= {x}"],
        *["items[-2:]", "next(iter(whole))", "random.choice(items)", "0 < x < 9"],
    ],
)
def test_a_step_that_takes_constant_time_leaves_it_linear(step):
    assert exponent_of(f"for x in items: {step}") == pytest.approx(1, abs=0.05)


def test_every_public_method_of_a_container_has_a_price():
    for kind in list, tuple, str, dict, set, frozenset, deque, Counter, OrderedDict:
        for name in dir(kind):
            method = getattr(kind(), name)
            if callable(method) and not name.startswith("_"):
                assert price_of(method)[0], f"{kind.__name__}.{name}"


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("return re.findall('a', str(items))", "findall on line 3"),
        ("return array.array('i', items)", "array on line 3"),
        ("return items[0] in OTHERS", "a UserList on line 3"),
        ("return eval('lambda: 0')()", "eval on line 3"),
    ],
)
def test_what_has_no_price_is_named_and_no_rate_is_claimed(body, named):
    code = "import array, collections, re; OTHERS = collections.UserList()\n"
    found = explorers.growth(typed(f"{code}def f(items):\n    {body}\n"), a_list)
    assert found.exponent is None and named in said(found)
    assert "grows" not in said(found) and "<svg" not in found.picture.value


CLASSES = """\
from dataclasses import dataclass
from queue import PriorityQueue
@dataclass
class Bag:
    items: list
    def __contains__(self, x):
        return x in self.items
    @property
    def total(self):
        return sum(self.items)
def f(items):
    bag, waiting = Bag(items), PriorityQueue()
    for x in items:
        waiting.put(x)
        STEP
"""


@pytest.mark.parametrize(
    ("step", "slope"), [("-1 in bag", 2), ("bag.total", 2), ("waiting.get()", 1)]
)
def test_a_class_is_followed_into_the_methods_that_python_calls(step, slope):
    found = explorers.growth(typed(CLASSES.replace("STEP", step)), a_list)
    assert found.exponent == pytest.approx(slope, abs=0.1)


def test_repeated_sweeps_meet_nodes_in_an_unkind_order():
    code = """\
def f(graph, start):
    reached, size = {start}, 0
    while size < len(reached):
        size = len(reached)
        for node in [*graph, *reversed(graph)]:
            if node in reached:
                reached.update(graph[node])
"""
    assert "listed out of order, the work grows like n²" in said(
        explorers.growth(typed(code))
    )


def test_an_input_that_is_left_to_chance_is_tried_several_times():
    function = typed("def f(items, x):\n    return items.index(x)\n")
    found = explorers.growth(function, lambda n: (list(range(n)), randrange(n)))
    assert found.exponent == pytest.approx(1, abs=0.1)


def test_a_quadratic_line_is_not_hidden_by_much_linear_work():
    body = "    while items:\n        items.pop(0)\n        for _ in range(15): pass\n"
    assert "like n²" in said(explorers.growth(typed(f"def f(items):\n{body}"), a_list))


def test_a_small_operation_is_never_given_as_the_reason():
    function = typed("def f(items):\n    for x in items: float('inf'), float('inf')\n")
    assert "reads every" not in said(explorers.growth(function, a_list))


def test_work_that_jumps_about_is_given_no_rate():
    function = typed("def f(n):\n    return [0] * (n * 50 if n == 400 else n)\n")
    found = explorers.growth(function, a_number)
    assert found.exponent is None and "too unevenly" in said(found)


def test_recursion_that_is_too_deep_only_for_a_big_input_is_still_measured():
    code = "def f(n):\n    return n and g(n)\ndef h(n):\n    return f(n - 1)\n"
    code += "def g(n):\n    return h(n)\ndef top(n):\n    return f(n)\n"
    found = explorers.growth(typed(code), a_number)
    assert found.exponent == pytest.approx(1, abs=0.05) and "too deep" in said(found)


def test_an_error_that_the_meter_caused_is_not_put_on_the_reader():
    code = "def f(n):\n    counts = [0]\n    counts[0] += n\n"
    found = explorers.growth(typed(f"{code}    assert len(locals()) == 2\n"), a_number)
    assert found.exponent is None and "the count itself" in said(found)


def test_time_that_is_not_counted_is_cut_short(monkeypatch):
    monkeypatch.setattr(curves, "SECONDS", 0.1)
    code = "from time import sleep\ndef f(n):\n    while True:\n        sleep(0.01)\n"
    assert explorers.growth(typed(code), a_number).exponent is None


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return 1 / (n - 25)", "with n = 25, the call ended with ZeroDivisionError"),
        ("return f(n)", "deeper than Python allows"),
        ("return input()", "input()"),
        ("raise SystemExit", "SystemExit"),
        ("raise ValueError('<b>bold</b>')", "ValueError: <b>bold</b>"),
    ],
)
def test_an_error_gets_a_sentence(body, words):
    found = explorers.growth(typed(f"def f(n):\n    {body}\n"), a_number)
    assert isnan(found.exponent) and words in said(found)


def test_a_full_cache_hides_no_work():
    cached = typed(f"from functools import cache\n@cache\n{FIBONACCI}")
    cached(100)
    assert explorers.growth(cached, a_number).exponent == pytest.approx(1, abs=0.05)


def test_the_readers_data_and_output_are_left_alone(capsys):
    function = typed("log = []\ndef f(n):\n    log.append(n)\n    print(n)\n")
    explorers.growth(function, a_number)
    assert function.__globals__["log"] == [] and capsys.readouterr().out == ""


def test_the_count_is_the_same_each_time():
    function = typed("import random\ndef f(n):\n    while random.random() > 1 / n: 0\n")
    first, second = (explorers.growth(function, a_number) for _ in "12")
    assert first.picture.value == second.picture.value


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ((42,), TypeError, "no brackets"),
        ((search.bfs, 400), TypeError, "make"),
        ((search.bfs, lambda n: [n]), TypeError, "a comma"),
        ((sorted, a_list), ValueError, "no lines to count"),
    ],
)
def test_bad_arguments(arguments, error, words):
    with pytest.raises(error, match=words):
        explorers.growth(*arguments)
