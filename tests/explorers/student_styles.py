"""Weighted searches, orders and forests, as different students would write them."""

import heapq
from collections import defaultdict, deque, namedtuple
from dataclasses import dataclass, field
from math import inf

NAMED = {
    "A": {"B": 4, "D": 2, "E": 6},
    "B": {"A": 4, "C": 7, "E": 5},
    "C": {"B": 7, "E": 9},
    "D": {"A": 2, "E": 3},
    "E": {"A": 6, "B": 5, "C": 9, "D": 3},
}
EDGES = [(1, 0, 1), (2, 1, 2), (3, 0, 2), (1, 2, 3), (4, 3, 4), (2, 1, 4)]
CHAIN = {0: [1], 1: [0, 2], 2: [1, 3], 3: [2]}
PAIRS = {a: list(NAMED[a].items()) for a in NAMED}
NEEDS = {"a": ["b", "c"], "b": ["d"], "c": ["d"], "d": []}
Edge = namedtuple("Edge", "weight one other")


class Vertex:
    def __init__(self, label):
        self.label, self.dist, self.prev, self.edges = label, inf, None, []


def vertices(graph):
    made = {name: Vertex(name) for name in graph}
    for a in graph:
        made[a].edges = [(made[b], weight) for b, weight in graph[a].items()]
    return made


def with_vertices(graph, start):
    table = vertices(graph)
    from_vertex(table[start])
    return {name: vertex.dist for name, vertex in table.items()}


def from_vertex(source):
    source.dist = 0
    todo = [source]
    while todo:
        u = min(todo, key=lambda vertex: vertex.dist)
        todo.remove(u)
        for v, weight in u.edges:
            if u.dist + weight < v.dist:
                v.dist, v.prev = u.dist + weight, u
                todo.append(v)


def heap_of_paths(graph, start, end):
    heap, done = [(0, start, [start])], set()
    while heap:
        cost, here, route = heapq.heappop(heap)
        if here == end:
            return route
        done.add(here)
        for there, weight in graph[here]:
            if there not in done:
                heapq.heappush(heap, (cost + weight, there, route + [there]))


@dataclass(order=True)
class Step:
    cost: int
    town: str
    came: "Step" = field(compare=False)


def linked_entries(graph, start):
    heap, best = [Step(0, start, None)], {}
    while heap:
        entry = heapq.heappop(heap)
        if entry.town not in best:
            best[entry.town] = entry.cost
            for town, weight in graph[entry.town].items():
                heapq.heappush(heap, Step(entry.cost + weight, town, entry))
    return best


def parallel_lists(neighbours, source):
    n = len(neighbours)
    dist, prev, visited = [-1] * n, [-1] * n, [False] * n
    dist[source], visited[source] = 0, True
    queue, rounds = deque([source]), 0
    while queue:
        u = queue.popleft()
        rounds += 1
        for v in neighbours[u]:
            if not visited[v]:
                visited[v], dist[v], prev[v] = True, dist[u] + 1, u
                queue.append(v)
    return dist


def counters(graph, start):
    heap, depth, sizes = [(0, start)], {}, []
    while heap:
        steps, node = heapq.heappop(heap)
        if node not in depth:
            depth[node] = steps
            degree = len(graph[node])
            sizes.append(degree)
            for other in graph[node]:
                heapq.heappush(heap, (steps + 1, other))
    return depth


class Sets:
    def __init__(self, n):
        self.up, self.rank = list(range(n)), [0] * n

    def find(self, x):
        while self.up[x] != x:
            x = self.up[x]
        return x

    def union(self, x, y):
        x, y = self.find(x), self.find(y)
        self.up[x] = y
        self.rank[y] += 1
        return x != y


def union_find(n, edges):
    sets, chosen = Sets(n), []
    for w, a, b in sorted(edges):
        if sets.union(a, b):
            chosen.append((w, a, b))
    return chosen


def merged_sets(graph):
    edges = sorted(Edge(w, a, b) for a in graph for b, w in graph[a].items() if a < b)
    groups, tree = [{node} for node in graph], []
    for edge in edges:
        [first] = [group for group in groups if edge.one in group]
        if edge.other not in first:
            [second] = [group for group in groups if edge.other in group]
            groups.remove(second)
            first |= second
            tree.append(edge)
    return tree


def prim(graph, start):
    inside, tree = {start}, []
    frontier = [(w, start, b) for b, w in graph[start].items()]
    while frontier:
        frontier.sort()
        w, a, b = frontier.pop(0)
        if b not in inside:
            inside.add(b)
            tree.append((a, b))
            frontier += [(w, b, c) for c, w in graph[b].items() if c not in inside]
    return tree


def colours(graph):
    colour, order = dict.fromkeys(graph, "white"), []

    def visit(node):
        colour[node] = "grey"
        for other in graph[node]:
            if colour[other] == "white":
                visit(other)
        colour[node] = "black"
        order.append(node)

    for node in graph:
        if colour[node] == "white":
            visit(node)
    return order[::-1]


def kahn(pairs):
    after, waits = defaultdict(list), defaultdict(int)
    for a, b in pairs:
        after[a].append(b)
        waits[b] += 1
    ready, order = [a for a in after if not waits[a]], []
    while ready:
        order.append(ready.pop())
        for b in after[order[-1]]:
            waits[b] -= 1
            if not waits[b]:
                ready.append(b)
    return order


def grid_walk(graph, start):
    stack, seen = [(start, None)], {}
    while stack:
        square, came = stack.pop()
        if square not in seen:
            seen[square] = came
            stack.extend((other, square) for other in graph[square])
    return len(seen)
