"""All that the project offers today, in the form of the lines of promises.txt."""

import argparse
import ast
import importlib
import inspect
import pkgutil
import re

import steppingstones
from steppingstones._cli.parser import make_parser
from tests import contents


def public(names):
    return [name for name in dict.fromkeys(names) if not name.startswith("_")]


def ours(thing):
    return (getattr(thing, "__module__", None) or "").startswith("steppingstones.")


def names_in(module):
    """What a module exports, and what it defines whether it exports it or not."""
    yield from getattr(module, "__all__", ())
    for statement in ast.parse(inspect.getsource(module)).body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            yield statement.name
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            for node in ast.walk(statement):
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                    yield node.id


def members_of(kind):
    """A class's methods, properties and fields, and what its methods set on self."""
    for base in filter(ours, kind.__mro__):
        yield from vars(base)
        yield from inspect.get_annotations(base)
        yield from re.findall(r"self\.(\w+)(?::[^=\n]+)? = ", inspect.getsource(base))


def describe(name, thing):
    is_class = inspect.isclass(thing) and ours(thing)
    called = thing.__init__ if is_class else thing
    if inspect.isroutine(called) and ours(called):
        yield ("name", name), list(inspect.signature(thing).parameters)
    else:
        yield ("value", name), []
    for member in public(members_of(thing)) if is_class else ():
        yield from describe(f"{name}.{member}", getattr(thing, member, None))


def library():
    cells = [c for page in contents.NOTEBOOKS for c in contents.notebook(page).cells]
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    found = pkgutil.iter_modules(steppingstones.__path__)
    for topic in public(
        each.name for each in found if each.name not in ("cli", "classroom")
    ):
        module = importlib.import_module(f"steppingstones.{topic}")
        for name in public(names_in(module)):
            yield from describe(f"{topic}.{name}", getattr(module, name))
        # A chapter that names something private makes a promise of it.
        for name in re.findall(rf"\b{topic}(?:\.| import .*?\b)(_[a-z]\w*)", code):
            yield from describe(f"{topic}.{name}", getattr(module, name))


def commands():
    actions = make_parser()._actions
    [choice] = [a for a in actions if isinstance(a, argparse._SubParsersAction)]
    for name, parser in choice.choices.items():
        words = [w for a in parser._actions for w in a.option_strings or [a.metavar]]
        yield ("command", name), [w for w in words if w not in ("-h", "--help")]


def pages():
    for page in contents.PAGES:
        if page in contents.NOTEBOOKS:
            cells = contents.code_cells(page)
            editable = [c.id for c in cells if "remove-input" not in contents.tags(c)]
            yield ("page", f"{page}.ipynb"), editable
        else:
            yield ("page", f"{page}.md"), []


def offered():
    """From the first two words of each line, to the rest."""
    return dict([*library(), *commands(), *pages()])
