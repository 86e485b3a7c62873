"""Find Deno, the program in which the sandbox runs."""

import os
import shutil
import sysconfig
from functools import cache
from pathlib import Path

from .._building.packages import cached, pip


@cache
def deno() -> str:
    """Return the path of Deno, which only marking needs.

    It has no wheel for some systems, so to depend on it would stop the book from
    installing there. Those systems may have a Deno of their own.
    """
    pin = Path(__file__).with_name("deno.txt")

    def fill(folder: Path) -> None:
        pip("install", "--requirement", pin, "--target", folder)

    try:
        folder = cached("deno", [pin], fill)
        places = [str(folder / "bin"), str(folder / "Scripts")]
    except OSError:
        places = [sysconfig.get_path("scripts"), *os.get_exec_path()]
    if found := shutil.which("deno", path=os.pathsep.join(places)):
        return os.path.abspath(found)
    raise OSError(
        "Marking needs Deno 2.7 or later, and pip could not fetch it. Either there is "
        "no network connection, or Deno has no wheel for this system. Install it from "
        "deno.com or with your package manager, so that the command deno works."
    )
