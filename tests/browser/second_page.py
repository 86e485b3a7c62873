"""The tiny book's second page: drawings, two exercises, and things to lecture from."""

from tests.tiny_book import code, text

SECOND, BOARD, DRAWN = "chapters/second", "board", "break-late-marking"

_DRAWN = f"""\
from IPython.display import display

from steppingstones import explorers

attempt = explorers.sketch(
    {{"A": ["B", "C"], "B": ["A", "D"], "C": ["A", "D"], "D": ["B", "C"]}}
)
display(attempt)

check("{DRAWN}", attempt)"""
_TERM = '**<a href="https://example.org/glossary.html#queue">queue</a>**'
_FOLDED = "hide-input", "explorer"

CELLS = [
    text("title", f"# Second\n\nA {_TERM} serves the oldest first.\n\nPlain prose."),
    text("proof", "**Claim.** It ends.\n\n1. It shrinks.\n2. It is whole.", "slide"),
    text("trace", "| Take | Left |\n|---|---|\n| A | 2 |\n| B | 1 |\n| C | 0 |"),
    code("first", "size = 6"),
    code("second", "area = size * size"),
    text("prompt", "The square has side 6. What will this print?"),
    code("third", "area + 1"),
    code("scratch", "print('hello')"),
    code("imports", "from steppingstones import explorers, search"),
    text("drawing", "## Drawings\n\nA\\* is the cheapest. Is C reached?"),
    code(
        BOARD,
        "drawing = explorers.sketch({'A': ['B'], 'B': ['A'], 'C': []})\ndrawing",
        *_FOLDED,
        "reveal",
    ),
    code("edges", "len(drawing.graph['A'])"),
    text("racing", "## Depth-first search\n\nIt needs no heaps, nor a constructor."),
    code("maze", "explorers.maze(search.bfs, search.bfs)", *_FOLDED),
    code("rules", "rules = {'First': None}"),
    code(
        "talks",
        "explorers.greedy_rules([(8, 10), (12, 16)], lambda e, _: e[:1], rules)",
        *_FOLDED,
    ),
    code("check-import", "from steppingstones.exercises import check", "hide-input"),
    text(
        "task",
        "## Exercise 2.1: Write\n\n"
        'Write it<span class="screen-only"> and press Run</span>.',
        "exercise",
    ),
    code(
        "shouldHaveEdge",
        'def shouldHaveEdge(a, b): ...\ncheck("shouldHaveEdge", shouldHaveEdge)',
        "starter",
    ),
    text("drawn-task", "## Exercise 2.2: Break\n\nDraw a graph.", "exercise"),
    code(DRAWN, _DRAWN, "starter"),
    text("end", "## The end"),
    code("last", "size"),
]
