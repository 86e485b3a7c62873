"""Keep titles right in any edition: a chapter's number, and a course's name."""

from html import escape
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from steppingstones._building import contents


def _renumber(app: Sphinx, env: BuildEnvironment) -> list[str]:
    """Number a chapter by its file name, even if earlier chapters are left out."""
    for page, numbers in env.toc_secnumbers.items():
        if (number := contents.number(page)) is not None:
            numbers[""] = (number,)
            heading = next(env.tocs[page].findall(nodes.reference))
            heading["secnumber"] = env.titles[page]["secnumber"] = [number]
    return []


def _escape(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], _doctree: object
) -> None:
    """Escape the titles, which the theme would otherwise treat as HTML."""
    for name in context.keys() & {"pagetitle", "root_title"}:
        context[name] = escape(context[name])
    if page == "search":
        context["title"] = escape(context["docstitle"])


def setup(app: Sphinx) -> None:
    """Connect to Sphinx, after it has counted the chapters and the theme has run."""
    app.connect("env-get-updated", _renumber, priority=600)
    app.connect("html-page-context", _escape, priority=600)
