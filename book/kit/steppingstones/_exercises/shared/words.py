"""Word files to read, and the mistakes that are made with neighbours."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

WORD_GRAPHS = (
    "ladders.word_graph",
    "ladders.graph_by_pairs",
    "ladders.graph_by_letters",
    "ladders.graph_by_buckets",
)
WORDS_FOR_STEPS = (
    "counting words, not steps",
    "A ladder has one step fewer than it has words.",
)

OWN_NEIGHBOUR = (
    "a word counted as its own neighbour",
    "Neighbours differ in exactly one place, and a word differs from itself in none.",
)


@contextmanager
def word_file(text: str) -> Iterator[str]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, "words.txt")
        path.write_text(text, "utf-8")
        yield str(path)
