"""Work as students hand it in. The benchmark uses these too."""

import csv
import io
import json
import zipfile

from tests.contents import CHAPTERS, ROOT
from tests.exercises.printed_exercises import printed

# The original homework, written as its students write it.
HOMEWORK = {
    "hw8/q1.py": """\
import matplotlib.pyplot as plt

def q1(numerator, denominator):
    n, d, result, c = numerator, denominator, [], 1
    while n > 0:
        if n * c >= d:
            result.append(c)
            n, d = n * c - d, d * c
        c += 1
    terms = " + ".join("1/{}".format(x) for x in result)
    print("{}/{} = {}".format(numerator, denominator, terms))
    return result

q1(5, 121)
q1(int(input("top? ")), int(input("bottom? ")))
""",
    "hw8/basicgraph.py": """\
class Node:
    def __init__(self, name):
        self.name, self.status = name, "unseen"
        self.distance = self.parent = None
    def getName(self): return self.name
    def getStatus(self): return self.status
    def setStatus(self, status): self.status = status
    def getDistance(self): return self.distance
    def setDistance(self, distance): self.distance = distance
    def getParent(self): return self.parent
    def setParent(self, parent): self.parent = parent

class Graph:
    def __init__(self):
        self.nodes, self.adjacencyLists = [], {}
    def addNode(self, node):
        self.nodes.append(node)
        self.adjacencyLists[node] = []
    def addEdge(self, a, b):
        self.adjacencyLists[a].append(b)
        self.adjacencyLists[b].append(a)
    def neighborsOf(self, node): return self.adjacencyLists[node]
    def getNode(self, name):
        for node in self.nodes:
            if node.getName() == name:
                return node
""",
    "hw8/bfs.py": """\
from basicgraph import *
from queue1210 import *

def bfs(graph, startNode):
    for node in graph.nodes:
        node.setStatus("unseen")
        node.setDistance(None)
        node.setParent(None)
    q = Queue()
    startNode.setStatus("seen")
    startNode.setDistance(0)
    q.enqueue(startNode)
    while not q.isEmpty():
        current = q.dequeue()
        for node in graph.neighborsOf(current):
            if node.getStatus() == "unseen":
                node.setStatus("seen")
                node.setDistance(current.getDistance() + 1)
                node.setParent(current)
                q.enqueue(node)
""",
    "hw8/wordLadderStart.py": """\
from basicgraph import *
from bfs import *
from numpy import *

def shouldHaveEdge(word1, word2):
    return len([i for i in range(5) if word1[i] != word2[i]]) == 1

def buildWordGraph(wordsFile="words5.text"):
    graph = Graph()
    for line in open(wordsFile):
        node = Node(line.strip())
        graph.addNode(node)
        for other in graph.nodes:
            if shouldHaveEdge(node.getName(), other.getName()):
                graph.addEdge(node, other)
    return graph

def extractWordLadder(endNode):
    ladder = []
    while endNode is not None and endNode.getDistance() is not None:
        ladder.insert(0, endNode.getName())
        endNode = endNode.getParent()
    return ladder

def wordLadders(wordsFile="words5.text"):
    graph = buildWordGraph(wordsFile)
    while (words := input("Words? ").split()) != ["q"]:
        start = graph.getNode(words[0])
        if start is None:
            print("The start word is not in the dictionary.")
            continue
        bfs(graph, start)
        reached = [n for n in graph.nodes if n.getDistance() is not None]
        far = max(reached, key=Node.getDistance)
        end = graph.getNode(words[1]) if len(words) > 1 else far
        if end is None:
            print("The end word is not in the dictionary.")
        elif ladder := extractWordLadder(end):
            print(ladder, "has length", len(ladder) - 1)
        else:
            print("There is no ladder.")

wordLadders()
""",
}


def solved(name):
    """An exercise's cell, with the printed solution in it."""
    return f"{printed()[name].solution}\n{printed()[name].check_line}"


def export(edits, claimed=(), **more):
    pages = {}
    for name in [*edits, *claimed]:
        exercise = printed().get(name.removesuffix(":drawing"))
        page = CHAPTERS[exercise.chapter - 1 if exercise else 0]
        work = pages.setdefault(page, {"edits": {}, "solved": []})
        if name in edits:
            work["edits"][name] = edits[name]
        else:
            work["solved"].append(name)
    head = {"format": "stepping-stones-work", "version": 1}
    return json.dumps(head | more | {"pages": pages})


def notebook(chapter, edits, *extra, ids=True):
    """A chapter's notebook, with its stored outputs, and more cells at its end."""
    book = json.loads((ROOT / f"{CHAPTERS[chapter - 1]}.ipynb").read_text("utf-8"))
    book["cells"] += [{"cell_type": "code", "id": "x", "source": s} for s in extra]
    for number, cell in enumerate(book["cells"]):
        cell["source"] = edits.get(cell["id"], cell["source"])
        if not ids:
            cell["id"] = f"changed-{number}"
    return json.dumps(book)


def cells(*sources, kind="code", id="first"):
    """A student's own notebook. Its first cell has this kind and this id."""
    made = [{"cell_type": "code", "source": source} for source in sources]
    made[0] |= {"cell_type": kind, "id": id}
    return json.dumps({"nbformat": 4, "cells": made})


def rows_in(out):
    """The rows of marks.csv, by student."""
    with (out / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def zip_of(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        data = content.encode() if isinstance(content, str) else content
        (folder / name).write_bytes(data)
    return folder
