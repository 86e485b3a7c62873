"""What the book offers today. Run as a module, this adds it to promises.txt."""

import argparse
import inspect
import pkgutil
from importlib import import_module
from pathlib import Path

import steppingstones
from steppingstones._cli.parser import make_parser
from tests import contents

PROMISES = Path(__file__).with_name("promises.txt")


def documented(owner, home):
    """The members of a module or a class that the reference page shows."""
    for name in getattr(owner, "__all__", vars(owner)):
        thing = getattr(owner, name)
        is_code = inspect.isfunction(thing) or inspect.isclass(thing)
        is_own = is_code and (hasattr(owner, "__all__") or thing.__module__ == home)
        if name[0] != "_" and (is_own or isinstance(thing, property)) and thing.__doc__:
            yield name, thing


def arguments(thing):
    is_ours = inspect.isfunction(thing.__init__ if inspect.isclass(thing) else thing)
    found = inspect.signature(thing).parameters.values() if is_ours else []
    return [each.name for each in found if not str(each).startswith(("_", "*"))]


def names():
    for _, topic, _ in pkgutil.iter_modules(steppingstones.__path__):
        if topic[0] == "_":
            continue
        module = import_module(f"steppingstones.{topic}")
        for name, thing in documented(module, module.__name__):
            yield f"name {topic}.{name}", arguments(thing)
            if inspect.isclass(thing):
                for member, part in documented(thing, thing.__module__):
                    yield f"name {topic}.{name}.{member}", arguments(part)


def commands():
    actions = make_parser()._actions
    [choice] = [a for a in actions if isinstance(a, argparse._SubParsersAction)]
    for name, parser in choice.choices.items():
        words = [w for a in parser._actions for w in a.option_strings or [a.metavar]]
        yield f"command {name}", [w for w in words if w not in ("-h", "--help")]


def pages():
    for page in contents.PAGES:
        cells = contents.code_cells(page) if page in contents.NOTEBOOKS else []
        editable = [c.id for c in cells if "remove-input" not in contents.tags(c)]
        yield f"page {page}", editable


def offered():
    """From the first two words of each line, to the rest."""
    return dict([*names(), *commands(), *pages()])


def promised():
    lines = map(str.split, PROMISES.read_text("utf-8").splitlines())
    return {f"{kind} {name}": rest for kind, name, *rest in lines}


def with_additions():
    """The text of promises.txt, with all that is new. Nothing is taken away."""
    found = promised()
    for key, words in offered().items():
        found[key] = list(dict.fromkeys(found.get(key, []) + words))
    return "".join(" ".join([key, *found[key]]) + "\n" for key in sorted(found))


if __name__ == "__main__":
    PROMISES.write_text(with_additions(), "utf-8", newline="\n")
