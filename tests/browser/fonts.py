"""Give Chromium on Linux the same fonts everywhere, whichever are installed.

They are matplotlib's DejaVu. It is a wide font, and so a hard test of what fits.
"""

import os
from html import escape
from pathlib import Path

import matplotlib

_CONFIG = """<fontconfig>
  <dir>{fonts}</dir>
  <cachedir>{cache}</cachedir>
  <selectfont>
    <rejectfont><glob>*</glob></rejectfont>
    <acceptfont><glob>*/DejaVu*</glob></acceptfont>
  </selectfont>
  <alias><family>serif</family><prefer><family>DejaVu Serif</family></prefer></alias>
  <alias>
    <family>monospace</family><prefer><family>DejaVu Sans Mono</family></prefer>
  </alias>
  <match>
    <edit name="family" mode="append_last"><string>DejaVu Sans</string></edit>
  </match>
</fontconfig>"""


def pinned(folder):
    """Return an environment in which fontconfig knows no other fonts."""
    fonts = Path(matplotlib.get_data_path(), "fonts", "ttf")
    config = _CONFIG.format(fonts=escape(str(fonts)), cache=escape(str(folder)))
    (folder / "fonts.conf").write_text(config, "utf-8")
    return os.environ | {"FONTCONFIG_FILE": str(folder / "fonts.conf")}
