"""Random inputs for each exercise, and what matters in an answer. No judge is used.

`INPUTS[name](random)` gives arguments that the printed task allows. `GIST[name]` calls
an answer, and keeps what every right answer has in common. By default, that is all.
An exercise that is not here has `trial(random)`, and perhaps `gist`, in its own file.
"""

import builtins
import io
import re
from contextlib import redirect_stdout
from fractions import Fraction
from itertools import combinations, pairwise, product
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import networkx as nx

from steppingstones import coursework
from steppingstones._exercises.names import ANY_NODES, NUMBERS, TOWNS


def words(r, length=None):
    length = length or r.randint(2, 6)
    letters = r.sample("abcdefghijklmnopqrstuvwxyz", 3)
    found = ["".join(r.choices(letters, k=length))]
    while len(found) < 3 or (len(found) < 8 and r.random() < 0.9):
        word, i = r.choice(found), r.randrange(length)
        word = word[:i] + r.choice(letters) + word[i + 1 :]
        if r.random() < 0.1:
            word = "".join(r.choices(letters, k=length))
        found += [word] * (word not in found)
    return r.sample(found, len(found))


def links_of(known):
    apart = lambda a, b: sum(x != y for x, y in zip(a, b, strict=True))  # noqa: E731
    return {a: [b for b in known if apart(a, b) == 1] for a in known}


def graph(r, nodes=None, one_way=False):
    nodes = nodes or [f"n{i}" for i in r.sample(range(30), r.randint(1, 7))]
    made = nx.gnp_random_graph(len(nodes), r.random() * 0.7, r, directed=one_way)
    return {
        nodes[a]: [nodes[b] for b in r.sample(list(made[a]), len(made[a]))]
        for a in made
    }


def numbers(r):
    return r.sample(range(40), r.randint(1, 9))


def arrows(r):
    return graph(r, numbers(r), one_way=True)


def network(r):
    return {person: set(others) for person, others in graph(r, numbers(r)).items()}


def with_nodes(r, links, how_many):
    return (links, *r.choices(list(links), k=how_many))


def fraction(r, largest):
    d = r.randint(1, largest)
    return r.randint(1, d), d


def quick_fraction(r):
    """A fraction whose pieces can be reached by counting."""
    pieces = [r.randint(2, 9), r.randint(90, 400)][: r.randint(1, 2)]
    n, d = r.choice([sum(Fraction(1, c) for c in pieces), 1]).as_integer_ratio()
    scale = r.randint(1, 20)
    return n * scale, d * scale


def scribe(r):
    pieces = r.choices(range(2, 15), k=r.randint(1, 6))
    total = sum(Fraction(1, c) for c in pieces if r.random() < 0.9) or 1
    return (*r.choice([total.as_integer_ratio(), fraction(r, 9)]), pieces)


def nodes_and_pairs(r, nodes):
    pairs = [r.sample(pair, 2) for pair in combinations(nodes, 2) if r.random() < 0.35]
    return nodes, [tuple(pair) for pair in r.sample(pairs, len(pairs))]


def walk(r, links, start, repeats=True):
    path = [start]
    for _ in range(r.randint(0, 8)):
        if choices := [n for n in links[path[-1]] if repeats or n not in path]:
            path.append(r.choice(choices))
    return path


def with_walk(r, links, repeats):
    return links, walk(r, links, r.choice(list(links)), repeats)


def doubtful_ladder(r):
    links, ladder = with_walk(r, links_of(words(r)), r.random() < 0.4)
    if r.random() < 0.4:
        ladder[r.randrange(len(ladder))] = r.choice(list(links))
    return links, ladder


def ladder_and_word(r):
    links = links_of(words(r))
    _, ladder = with_walk(r, links, False)
    return (ladder, r.choice(links[ladder[-1]])) if ladder[1:] else ladder_and_word(r)


def packed(r):
    known = words(r)
    return r.choice(known), "".join(sorted(known[: r.randint(1, len(known))]))


def puzzle(r, known):
    return (known, *r.sample(list(known), 2), r.randint(0, 7))


def sizes(r, least):
    n = r.randint(2, 10)
    return n, r.randint(least, n - 1)


def dialogue(r):
    known = words(r, 5)
    lines = [r.choices([*known, "zzzzy"], k=r.randint(1, 2)) for _ in range(4)]
    return known, r.choice(["", "\n"]), [" ".join(line) for line in lines]


CUBE = links_of(["".join(state) for state in product("EW", repeat=3)])
MEALS = [{"EEE", "WEE"}, {"EEE", "EEW"}, {"EWW", "WWW"}, {"WWE", "WWW"}]
LEGAL = {a: [b for b in CUBE[a] if {a, b} not in MEALS] for a in CUBE}

INPUTS = {
    "take_piece": lambda r: fraction(r, 300),
    "q1": quick_fraction,
    "is_egyptian": scribe,
    "fast_piece": lambda r: (r.randint(1, 50), r.randint(1, 10 ** r.randint(1, 20))),
    "two_pieces": lambda r: fraction(r, 90),
    "to_graph": lambda r: nodes_and_pairs(r, list(graph(r))),
    "steps_from": lambda r: with_nodes(r, graph(r), 1),
    "Node": lambda r: [
        [(r.randrange(3), r.choice(["Distance", "Parent"]), r.randrange(-1, 9))]
        for _ in range(r.randint(0, 6))
    ],
    "bfs": lambda r: with_nodes(r, graph(r), 2),
    "count_shortest": lambda r: with_nodes(r, graph(r), 2),
    "shouldHaveEdge": lambda r: r.choices(words(r), k=2),
    "one_away": lambda r: (r.choice(known := words(r)), set(known[1:])),
    "buildWordGraph": lambda r: (words(r, 5), r.choice(["", "\n"])),
    "extractWordLadder": lambda r: with_nodes(r, links_of(words(r)), 2),
    "wordLadders": dialogue,
    "diffCt": lambda r: r.choices(words(r, r.randint(1, 9)), k=2),
    "okToUse": ladder_and_word,
    "count_ladders": lambda r: (*puzzle(r, links_of(words(r))), set()),
    "isWord": packed,
    "find_ladders": lambda r: puzzle(r, words(r)),
    "is_ladder": doubtful_ladder,
    "trim": lambda r: with_nodes(r, graph(r), 2),
    "add_detours": lambda r: with_walk(r, graph(r), False),
    "longest_of_all": lambda r: with_nodes(r, graph(r), 2),
    "nothing_eaten": lambda r: ["".join(r.choices("EW", k=4))],
    "cargo_links": lambda r: [r.randint(1, 6)],
    "who_is_eaten": lambda r: (state := r.choice(list(CUBE)), r.choice(CUBE[state])),
    "put_man_back": lambda r: [walk(r, LEGAL, "EEE")],
    "fewest_crossings": lambda r: (
        *nodes_and_pairs(r, list(graph(r))[:5]),
        r.randint(1, 4),
    ),
    "turn_round": lambda r: [arrows(r)],
    "genRandomDirectedGraph": lambda r: sizes(r, 0),
    "findShortestPath": lambda r: with_nodes(r, arrows(r), 2),
    "stranded": lambda r: with_nodes(r, arrows(r), 1),
    "connected_digraph": lambda r: sizes(r, 1),
    "without": lambda r: with_nodes(r, network(r), 1),
    "mostPopular": lambda r: [network(r)],
    "make_friends": lambda r: (n := r.randint(2, 9), r.randint(0, n * (n - 1) // 2)),
    "count_triangles": lambda r: [network(r)],
    "network_with": lambda r: [
        [r.randint(0, n - 1) for n in [r.randint(1, 8)] for _ in range(n)]
    ],
}

# An answer may pass, with a remark, if it suits just what the assignment promises.
AS_ASSIGNED = {
    "shouldHaveEdge": lambda r: r.choices(words(r, 5), k=2),
    "findShortestPath": lambda r: with_nodes(r, graph(r, range(7), one_way=True), 2),
    "mostPopular": lambda r: [{p: {*f} for p, f in graph(r, range(7)).items()}],
}

# Any other task that gives a graph allows strings, numbers and tuples as its nodes.
FEWER_KINDS = {
    "count_ladders": [],  # Its nodes are words.
    "is_ladder": [],
    "count_triangles": [NUMBERS],  # "The people are numbers."
    "cheapest_water": [TOWNS],  # "The villages are strings."
    "cheapest_route": [TOWNS],  # "Nodes are strings."
}


def node_names(name):
    return FEWER_KINDS.get(name, ANY_NODES)


def printed_by(function, *args):
    with redirect_stdout(io.StringIO()) as out:
        return function(*args), out.getvalue()


def unordered(function, *args):
    return {node: sorted(others) for node, others in function(*args).items()}


def in_any_order(function, *args):
    return sorted(function(*args))


def is_path(links, path, start, end):
    ends = (path[0], path[-1]) == (start, end)
    linked = all(b in links.get(a, ()) for a, b in pairwise(path))
    return ends and linked and len(set(path)) == len(path)


def best_path(function, links, start, end):
    path = function(links, start, end)
    return path and (len(path), is_path(links, path, start, end))


def objects(links):
    made = coursework.Graph()
    for name in links:
        made.addNode(coursework.Node(name))
    for a in links:
        for b in links[a]:
            made.addEdge(made.getNode(a), made.getNode(b))
    return made


def remembered(cls, *steps):
    nodes = [cls(name) for name in "xyz"]
    for [(who, field, value)] in steps:
        given = value if field == "Distance" else nodes[value % 3]
        getattr(nodes[who], f"set{field}")(None if value < 0 else given)
    return [(n.getDistance(), [*nodes, None].index(n.getParent())) for n in nodes]


def searched(function, links, *starts):
    made = objects(links)
    for start in starts:
        function(made, made.getNode(start))
    return [
        (n.distance, n.parent and (n.parent.distance, made.hasEdge(n, n.parent)))
        for n in made.nodes
    ]


def extracted(function, links, start, end):
    made = objects(links)
    coursework.bfs(made, made.getNode(start))
    return function(made.getNode(end)) or [start] * (start == end)


def on_file(function, known, ending):
    with TemporaryDirectory() as folder:
        Path(folder, "list").write_text("\n".join(known) + ending)
        return function(str(Path(folder, "list")))


def built(function, known, ending):
    lists = on_file(function, known, ending).adjacencyLists
    return {node.name: sorted(n.name for n in lists[node]) for node in lists}


def conversed(function, known, ending, lines):
    with patch.object(builtins, "input", side_effect=[*lines, "q"]):
        _, said = printed_by(on_file, function, known, ending)
    links, gists = links_of(known), []
    for line, reply in zip(lines, said.splitlines(), strict=True):
        asked, rungs = line.split(), [w for w in reply.split() if w in links]
        if {*asked} <= {*links} and (asked[1:] == asked[:1] or not links[asked[0]]):
            continue  # a word by itself may be called a ladder, or no ladder
        end = (asked[1:] or rungs)[-1:]
        true = rungs and is_path(links, rungs, asked[0], *end)
        gists.append(
            (re.findall(r"-?\d+|start|end|no ladder", reply), len(rungs), true)
        )
    return gists


def detoured(function, links, path):
    new = function(links, path)
    room = any({*links[a]} & {*links[b]} - {*new} for a, b in pairwise(new))
    return [n for n in new if n in path], is_path(links, new, path[0], path[-1]), room


def paired(function, n, d):
    pair = function(n, d)
    return pair and (len(set(pair)), sum(Fraction(1, c) for c in pair))


def taken(function, n, d):
    c, top, bottom = function(n, d)
    return c, Fraction(top, bottom)


def degrees(links):
    made = nx.DiGraph(links)
    return {n: (len(links[n]), len(made[n]), n in links[n]) for n in made}


def connected(function, n, m):
    links = function(n, m)
    return degrees(links), nx.is_strongly_connected(nx.DiGraph(links))


def befriended(function, people, links):
    made = nx.DiGraph(function(people, links))
    return sorted(made), made.size(), made.to_undirected().size()


def to_order(function, wanted):
    made = function(wanted)
    return made and (degrees(made), all(a in made[b] for a in made for b in made[a]))


GIST = {
    "take_piece": taken,
    "q1": printed_by,
    "two_pieces": paired,
    "Node": remembered,
    "bfs": searched,
    "buildWordGraph": built,
    "extractWordLadder": extracted,
    "wordLadders": conversed,
    "add_detours": detoured,
    "genRandomDirectedGraph": lambda function, n, m: degrees(function(n, m)),
    "connected_digraph": connected,
    "make_friends": befriended,
    "network_with": to_order,
    **dict.fromkeys(["longest_of_all", "findShortestPath"], best_path),
    **dict.fromkeys(["to_graph", "trim", "cargo_links", "turn_round"], unordered),
    **dict.fromkeys(["one_away", "find_ladders", "stranded"], in_any_order),
    "mostPopular": in_any_order,
}
