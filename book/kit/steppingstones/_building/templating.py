"""The templates of the pages that are written for a teacher."""

from jinja2 import Environment, PackageLoader


def environment(package: str) -> Environment:
    """Reads a package's `templates/`, and escapes whatever is put into them."""
    return Environment(
        loader=PackageLoader(package),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
