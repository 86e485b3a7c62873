"""How a chart is shown: PNG in a notebook, and SVG that follows the theme on the site.

nbval compares SVG byte for byte, which matplotlib does not keep from one release to
the next. It ignores a PNG, and compares the description that comes with it.
"""

import os
import re
from base64 import b64encode
from dataclasses import dataclass
from io import BytesIO

import matplotlib
from IPython.display import display
from matplotlib.figure import Figure

from .._drawing.canvas import svg
from ..pictures import Picture, figure

INK = "#1d2731"


@dataclass
class Chart:
    """A matplotlib figure, with its description and its caption."""

    figure: Figure
    alt: str
    caption: str

    def _ipython_display_(self) -> None:
        if os.environ.get("STEPPINGSTONES_SITE") == "1":
            display(figure(self._drawing(), caption=self.caption))
            return
        image = b64encode(self._save("png", dpi=108, metadata={"Software": None}))
        bundle = {"image/png": image.decode(), "text/plain": self.alt}
        display(
            bundle, raw=True, metadata={"image/png": {"width": 440, "alt": self.alt}}
        )
        display(figure(caption=self.caption))

    def _drawing(self) -> Picture:
        with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": self.alt}):
            drawn = self._save("svg", transparent=True).decode()
        shapes = drawn[drawn.index('<g id="figure_1">') : drawn.rindex("</svg>")]
        shapes = re.sub(r'<g id="[^"]*"', "<g", shapes).replace(INK, "currentColor")
        shapes = re.sub(r"font(-family)?:[^;\"]*;?", "", shapes)
        width, height = self.figure.get_size_inches() * 72
        return svg(width, height, self.alt, [shapes])

    def _save(self, kind: str, **options: object) -> bytes:
        file = BytesIO()
        self.figure.savefig(file, format=kind, **options)  # type: ignore[arg-type]
        return file.getvalue()
