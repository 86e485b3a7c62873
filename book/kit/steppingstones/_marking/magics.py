"""Turn what Jupyter runs, and what it exports as a script, into plain Python."""

import ast
import re

from IPython.core.inputtransformer2 import TransformerManager

_LONGEST_CELL = 100_000  # IPython reads a cell again for each magic in it.
_MAGIC = re.compile(
    r"^([ \t]*(?:\w+ = )?)get_ipython\(\)\.run_(cell|line)_magic(\(.*\))$", re.MULTILINE
)


def from_cell(source: str) -> str:
    """IPython takes away a whole cell's indentation, and prompts such as >>>."""
    if len(source) > _LONGEST_CELL:
        return source
    try:
        return from_script(TransformerManager().transform_cell(source))
    except SyntaxError:
        return source


def from_script(source: str) -> str:
    """IPython writes a magic as a call. Put back the Python that it holds."""
    return _MAGIC.sub(_inside, source)


def _inside(call: re.Match[str]) -> str:
    start, kind, arguments = call.groups()
    try:
        magic, *_, code = map(str, ast.literal_eval(arguments))
    except (SyntaxError, ValueError, TypeError):
        return call[0]
    if kind == "cell":
        return from_cell(code)
    return start + (code if magic == "time" else "None")
