"""Typeset formulas while building, so that they need no JavaScript in the page."""

import json

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError
from sphinx.writers.html5 import HTML5Translator

from steppingstones._building.packages import run_tool


def _typeset(app: Sphinx, doctree: nodes.document) -> None:
    formulas = [*doctree.findall(nodes.math), *doctree.findall(nodes.math_block)]
    if not formulas:
        return
    asked = [
        {"tex": node.astext(), "block": isinstance(node, nodes.math_block)}
        for node in formulas
    ]
    answers = json.loads(run_tool("typeset.js", given=json.dumps(asked)))
    for node, answer in zip(formulas, answers, strict=True):
        if "error" in answer:
            raise ExtensionError(f"A formula in {app.env.docname}: {answer['error']}")
        node["html"] = answer["html"]


def _write_inline(writer: HTML5Translator, node: nodes.math) -> None:
    writer.body.append(node["html"])
    raise nodes.SkipNode


def _write_block(writer: HTML5Translator, node: nodes.math_block) -> None:
    # A wide formula scrolls, so it must take focus for the keyboard to scroll it.
    writer.body.append(f'<div class="formula" tabindex="0">{node["html"]}</div>')
    raise nodes.SkipNode


def setup(app: Sphinx) -> None:
    """Connect to Sphinx, which prefers any other renderer to its own MathJax."""
    app.add_html_math_renderer("katex", (_write_inline, None), (_write_block, None))
    # Before Sphinx copies the headings into tables of contents.
    app.connect("doctree-read", _typeset, priority=400)
