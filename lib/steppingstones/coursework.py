"""The assignments' own names, each a thin layer over the book's algorithms."""

import os
from collections.abc import Sequence
from functools import cache

from . import search
from ._support.checks import brief, size_in_words
from ._support.graphs import require_ends
from .backtracking import is_word
from .dialogue import converse
from .egyptian import equation, greedy
from .friends import Person, most_popular
from .ladders import differences, word_graph
from .random_graphs import random_digraph
from .wordlist import load_words, tidy

__all__ = [
    "Graph", "Node", "bfs", "buildWordGraph", "diffCt", "extractWordLadder",
    "findShortestPath", "genRandomDirectedGraph", "isWord", "mostPopular", "q1",
    "shouldHaveEdge", "wordLadders",
]  # fmt: skip

_File = str | os.PathLike[str] | None


def q1(numerator: int, denominator: int) -> list[int]:
    """Print a fraction as a sum of unit fractions, and return their denominators.

    >>> q1(4, 5)
    4/5 = 1/2 + 1/4 + 1/20
    [2, 4, 20]
    """
    denominators = greedy(numerator, denominator)
    print(equation(numerator, denominator, denominators))
    return denominators


class Node:
    """A named node that remembers what the last search found out about it."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.status = "unseen"
        self.distance: int | None = None
        self.parent: Node | None = None

    def __repr__(self) -> str:
        return f"Node({self.name!r})"

    def getName(self) -> str:
        """The name that the node was given."""
        return self.name

    def getStatus(self) -> str:
        """Either "unseen" or, once a search has reached the node, "processed"."""
        return self.status

    def setStatus(self, status: str) -> None:
        """Record how far a search has got with this node."""
        self.status = status

    def getDistance(self) -> int | None:
        """The number of steps from the start, or None if it was not reached."""
        return self.distance

    def setDistance(self, distance: int | None) -> None:
        """Record the number of steps from the start."""
        self.distance = distance

    def getParent(self) -> "Node | None":
        """The node from which this one was found, if any."""
        return self.parent

    def setParent(self, parent: "Node | None") -> None:
        """Record the node from which this one was found."""
        self.parent = parent


class Graph:
    """Nodes joined by edges that go both ways.

    `nodes` lists the nodes, and `adjacencyLists` gives each its list of neighbours.

    >>> graph, a, b = Graph(), Node("A"), Node("B")
    >>> graph.addNode(a)
    >>> graph.addNode(b)
    >>> graph.addEdge(a, b)
    >>> graph.neighborsOf(graph.getNode("B"))
    [Node('A')]
    """

    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self.adjacencyLists: dict[Node, list[Node]] = {}
        self._named: dict[str, Node] = {}

    def __repr__(self) -> str:
        edges = sum(map(len, self.adjacencyLists.values())) // 2
        return f"<Graph with {size_in_words(len(self.nodes), edges)}>"

    def addNode(self, node: Node) -> None:
        """Add a node. No two nodes may have the same name."""
        _check_node(node)
        if self.getNode(node.name) is not None:
            raise ValueError(f"The graph already has a node named {brief(node.name)}.")
        self.nodes.append(node)
        self.adjacencyLists[node] = []
        self._named[node.name] = node

    def addEdge(self, node1: Node, node2: Node) -> None:
        """Join two different nodes of the graph, unless they are joined already."""
        _check_node(node1, self)
        _check_node(node2, self)
        if node1 is node2:
            raise ValueError(f"An edge cannot join {node1} to itself.")
        # Look in the shorter list, or each edge of a hub would read all the others.
        fewer, more = sorted([node1, node2], key=lambda n: len(self.adjacencyLists[n]))
        if not self.hasEdge(fewer, more):
            self.adjacencyLists[node1].append(node2)
            self.adjacencyLists[node2].append(node1)

    def getNode(self, name: str) -> Node | None:
        """The node with this name, or None if there is none."""
        return self._named.get(name)

    def hasNode(self, node: Node) -> bool:
        """Is this node in the graph?"""
        _check_node(node)
        return node in self.adjacencyLists

    def hasEdge(self, node1: Node, node2: Node) -> bool:
        """Are these two nodes joined?"""
        _check_node(node2)
        return self.hasNode(node1) and node2 in self.adjacencyLists[node1]

    def neighborsOf(self, node: Node) -> list[Node]:
        """The nodes joined to this one, in the order that their edges were added."""
        _check_node(node, self)
        return list(self.adjacencyLists[node])


def bfs(graph: Graph, startNode: Node) -> None:
    """Search from `startNode`, and set every node's status, distance and parent."""
    if not hasattr(graph, "neighborsOf"):
        raise TypeError(
            f"This bfs takes a Graph, not {brief(graph)}. "
            "For a dictionary, use bfs from steppingstones.search."
        )
    _check_node(startNode, graph)
    adjacent = {node: graph.neighborsOf(node) for node in graph.nodes}
    tree = search.bfs(adjacent, startNode)
    for node in graph.nodes:
        node.setStatus("processed" if node in tree.distance else "unseen")
        node.setDistance(tree.distance.get(node))
        node.setParent(tree.parent.get(node))


def shouldHaveEdge(word1: str, word2: str) -> bool:
    """Do two words differ at exactly one position?

    >>> shouldHaveEdge("black", "blank"), shouldHaveEdge("black", "black")
    (True, False)
    """
    return len(word1) == len(word2) and differences(word1, word2) == 1


def buildWordGraph(wordsFile: _File = None) -> Graph:
    """A Graph of the words in a file, or of the book's five-letter words."""
    adjacent = word_graph(_words(wordsFile))
    nodes = {word: Node(word) for word in adjacent}
    graph = Graph()
    for node in nodes.values():
        graph.addNode(node)
    for word in adjacent:
        for other in adjacent[word]:
            if word < other:  # each edge is listed at both of its ends
                graph.addEdge(nodes[word], nodes[other])
    return graph


def extractWordLadder(endNode: Node) -> list[str]:
    """After `bfs`, the words from its start to `endNode`, or [] if not reached.

    >>> graph = buildWordGraph()
    >>> bfs(graph, graph.getNode("adore"))
    >>> extractWordLadder(graph.getNode("scorn"))
    ['adore', 'adorn', 'acorn', 'scorn']
    """
    _check_node(endNode)
    if endNode.getDistance() is None:
        return []
    ladder: dict[int, str] = {}  # by id, since a reader's Node may have no hash
    node: Node | None = endNode
    while node is not None:
        _check_node(node)
        if id(node) in ladder:
            raise ValueError(f"The parents of {endNode} go round in a circle.")
        ladder[id(node)] = node.getName()
        node = node.getParent()
    return list(ladder.values())[::-1]


def wordLadders(wordsFile: _File = None) -> None:
    """Answer questions about ladders until the user types 'q'."""
    converse(word_graph(_words(wordsFile)))


def diffCt(word1: str, word2: str) -> int:
    """Count the positions at which two words of the same length differ.

    >>> diffCt("black", "block")
    1
    """
    return differences(word1, word2)


def isWord(word: str, packed: str | None = None) -> bool:
    """Look a word up by binary search, in the book's own lists or in `packed`.

    `packed` is sorted words with nothing between them, as in a WORDSn.TXT file.

    >>> isWord("ladder"), isWord("bbbbb")
    (True, False)
    """
    if packed is None:
        word = tidy(word)
        packed = _pack(len(word))
    return packed != "" and is_word(packed, word)


def genRandomDirectedGraph(
    n: int, m: int, *, seed: int | None = None
) -> dict[int, list[int]]:
    """Nodes 0 to n-1, each with edges to m of the others, chosen at random.

    >>> genRandomDirectedGraph(3, 2)
    {0: [1, 2], 1: [0, 2], 2: [0, 1]}
    """
    return random_digraph(n, m, seed=seed)


def findShortestPath(
    graph: search.Graph[search.Node],
    start: search.Node,
    end: search.Node,
    path: Sequence[search.Node] = (),
) -> list[search.Node] | None:
    """A shortest path from `start` to `end`, or None if there is none.

    `path` is the way already walked. The answer begins with it and never
    returns to it.

    >>> findShortestPath({0: [1], 1: [2], 2: [0]}, 1, 0, path=[])
    [1, 2, 0]
    """
    require_ends(graph, start, end)
    path = list(path)
    walked = set(path)
    if start in walked:
        raise ValueError(f"path must stop just before the start, {brief(start)}.")
    onward: dict[search.Node, list[search.Node]] = {start: [], end: []}
    for node in graph:
        others = search.neighbours(graph, node)
        onward[node] = [other for other in others if other not in walked]
    rest = search.shortest_path(onward, start, end)
    return None if rest is None else [*path, *rest]


def mostPopular(friends: search.Graph[Person]) -> list[Person]:
    """Everyone who has the greatest number of friends.

    >>> mostPopular({0: {1}, 1: {0}, 2: set()})
    [0, 1]
    """
    return most_popular(friends)


def _words(wordsFile: _File) -> list[str]:
    return load_words(length=5) if wordsFile is None else load_words(wordsFile)


@cache
def _pack(length: int) -> str:
    return "".join(word for word in load_words() if len(word) == length)


def _check_node(node: Node, graph: Graph | None = None) -> None:
    if not hasattr(node, "getName"):
        raise TypeError(
            f"Expected a Node, not {brief(node)}. graph.getNode(name) finds the node "
            "with a name, and gives None if the graph has no such name."
        )
    if graph is not None and not graph.hasNode(node):
        raise ValueError(f"{node} is not in the graph. Add it with addNode first.")
