"""Calls that take more than plain arguments: objects, files, typing or watched reads.

A driver runs beside the student's code. It is given the answer and plain arguments, and
returns what it saw. It judges nothing. A replay shows its last call of `answer`, and
none of `answer.__wrapped__`, which is the student's function itself.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from .. import coursework
from .._running.nodes import fields
from .._running.watched import Watched
from .bytecode import division_in
from .plain import Opaque, plain

Links = dict[str, list[str]]


def division(answer: Any) -> str | None:
    """A way of dividing that the answer's code uses."""
    return division_in(answer.__wrapped__)


def nodes_read(answer: Any, graph: Any, *others: Any) -> tuple[Any, int]:
    """The result, and how many nodes had their edges asked for."""
    watched = Watched(graph)
    return answer(watched, *others), len(watched.asked)


class _Sliced(str):
    looks = 0

    def __getitem__(self, where: Any) -> str:
        self.looks += 1
        return str.__getitem__(self, where)


def slices_taken(answer: Any, word: str, packed: str) -> tuple[Any, int]:
    """The result, and how often the packed words were sliced."""
    watched = _Sliced(packed)
    return answer(word, watched), watched.looks


def if_accepted(answer: Any, *args: Any) -> Any:
    """For input that breaks the task's promise, which a function is free to refuse."""
    try:
        return answer(*args)
    except Exception:
        return None


def node_methods(answer: Any, lines: list[str]) -> Any:
    """Make the nodes a, b and c, evaluate the lines, and give the last one's value."""
    nodes = {name: answer.__wrapped__(name) for name in "abc"}
    *_, last = [eval(compile(line, __file__, "eval"), dict(nodes)) for line in lines]
    named = (f"the node {name}" for name in nodes if nodes[name] is last)
    return next(map(Opaque, named), last)


def name_kept(answer: Any, name: str) -> bool:
    """Whether a node that has been used still holds its name, anywhere."""
    node, other = answer.__wrapped__(name), answer.__wrapped__("other")
    node.setDistance(1)
    node.setParent(other)
    held = [getattr(node, "name", None), *fields(node).values()]
    return repr(name) in repr([plain(each) for each in held])


def as_objects(links: Links) -> tuple[coursework.Graph, dict[str, coursework.Node]]:
    """The same graph in the course's classes, and its nodes by name."""
    graph, nodes = coursework.Graph(), {name: coursework.Node(name) for name in links}
    for node in nodes.values():
        graph.addNode(node)
    for name, others in links.items():
        graph.adjacencyLists[nodes[name]] += [nodes[other] for other in others]
    return graph, nodes


def _name(node: object) -> object:
    """A node goes by its name. Anything else but None is put in a list, to tell it."""
    if isinstance(node, coursework.Node):
        return node.name
    return None if node is None else [node]


def searched(
    answer: Any, links: Links, names: list[str], earlier: str | None, start: str
) -> dict[str, tuple[Any, Any]]:
    """Each node's distance and parent. A change to the graph shows in the arguments."""
    graph, nodes = as_objects(links)
    if earlier:
        answer.__wrapped__(graph, nodes[earlier])
    answer(graph, nodes[start])
    lists: Any = graph.adjacencyLists
    after: Any = {_name(node): list(map(_name, lists[node])) for node in lists}
    links.clear()
    links.update(after)
    names[:] = [str(_name(node)) for node in graph.nodes]
    return {n: (nodes[n].getDistance(), _name(nodes[n].getParent())) for n in nodes}


def extracted(
    answer: Any, links: Links, start: str, marks: dict[str, Any], end: str
) -> Any:
    """The result, on nodes with these marks. A change to them shows in `marks`."""
    _, nodes = as_objects(links)
    for name, node in nodes.items():
        vars(node).update(marks[name], parent=nodes.get(marks[name]["parent"]))
    result = answer(nodes[end])
    for name, node in nodes.items():
        marks[name] = vars(node) | {"parent": _name(node.parent)}
    return result


@contextmanager
def _word_file(text: str) -> Iterator[str]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, "words.txt")
        path.write_text(text, "utf-8")
        yield str(path)


def built(answer: Any, text: str) -> Any:
    """Each node's name, with its neighbours'. The classes may be a student's own."""
    with _word_file(text) as path:
        graph = answer(path)
    if graph is None:
        return None
    if not hasattr(graph, "neighborsOf"):
        return Opaque(f"a {type(graph).__name__} object")
    return [
        {node.getName(): [other.getName() for other in graph.neighborsOf(node)]}
        for node in graph.nodes
    ]


def conversed(answer: Any, text: str, lines: list[str]) -> tuple[str, str]:
    """What is printed if all the lines but the last are typed, and if all are."""
    console: Any = sys.stdout
    with _word_file(text) as path:
        if lines:
            console.unread = [*lines[:-1], "q"]
            answer.__wrapped__(path)
        before = console.getvalue()
        console.kept, console.size, console.unread = [], 0, [*lines, "q"]
        answer(path)
    return before, console.getvalue()
