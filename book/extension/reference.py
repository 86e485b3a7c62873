"""Give the reference a section for every public module, and readable signatures."""

import pkgutil
import re
from importlib import import_module
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config

_FUNCTION = re.compile(r"<function (?:(\w+)|[\w.]*<lambda>)>")
_SECTION = """
## {title}

`{module}`

```{{eval-rst}}
.. automodule:: {module}
   :members:
```
"""


def _find_modules(app: Sphinx, config: Config) -> None:
    found = pkgutil.iter_modules(import_module("steppingstones").__path__)
    names = {each.name for each in found if each.name[0] != "_"}
    config.public_modules = [f"steppingstones.{name}" for name in sorted(names)]


def _add_sections(app: Sphinx, page: str, source: list[str]) -> None:
    """Add a section at the end for each public module that the page does not list."""
    if page == "book/reference":
        for module in app.config.public_modules:
            if f"automodule:: {module}\n" not in source[0]:
                title = module.rpartition(".")[2].replace("_", " ").capitalize()
                source[0] += _SECTION.format(title=title, module=module)


def _name_defaults(app: Sphinx, *details: Any) -> tuple[str | None, str | None]:
    """Show a default that is a function by name, since Sphinx cannot parse it."""
    *_, signature, returns = details
    if signature and signature.startswith("(_"):  # A class that only the library makes.
        return "", None
    return signature and _FUNCTION.sub(lambda m: m[1] or "...", signature), returns


def setup(app: Sphinx) -> None:
    """Connect to Sphinx."""
    app.setup_extension("sphinx.ext.autodoc")
    app.add_config_value("public_modules", [], "env")
    app.connect("config-inited", _find_modules)
    app.connect("source-read", _add_sections)
    app.connect("autodoc-process-signature", _name_defaults)
