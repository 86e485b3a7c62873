"""The tiny book's third page: lines to put in order, a proof, and words to look for."""

from tests.contents import CHAPTERS, notebook
from tests.tiny_book import text

THIRD, PROOF = "chapters/third", "prove-cut-property"


def _borrowed(chapter, *names):
    return [cell for cell in notebook(chapter).cells if cell.id in names]


CHECK, *LINES = _borrowed(
    CHAPTERS[3], "check-import", "diffCt", "diffCt-hints", "diffCt-solution"
)
[PROOF_CELL] = _borrowed(CHAPTERS[11], PROOF)

CELLS = [
    text("title", "# Third\n\nEach neighbour has a licence."),
    CHECK,
    text("lines-task", "## Exercise 3.1: Count\n\nCount the differences.", "exercise"),
    *LINES,
    text("proof-task", "## Exercise 3.2: Prove\n\nProve the cut property.", "exercise"),
    PROOF_CELL,
    text("summary", "## Summary\n\nThat is all."),
]
