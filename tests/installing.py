"""Install the project away from the checkout.

Each environment gets the package alone, and borrows its dependencies from the
environment that runs the tests.
"""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from steppingstones._building.sources import cache_folder
from steppingstones._support.files import root


def run(*command, cwd, typed=""):
    """Run a command that has to succeed."""
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        command, cwd=cwd, env=env, input=typed, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def copy_source(copy):
    """The project as it now stands, with the litter of a well-used checkout."""
    litter = shutil.ignore_patterns("node_modules", "__pycache__")
    for name in "lib", "book", "chapters", "data":
        shutil.copytree(root() / name, copy / name, ignore=litter)
    for pattern in "*.toml", "*.yml", "*.md", "LICENSE", ".gitignore":
        for path in root().glob(pattern):
            shutil.copy(path, copy)
    for name in "book/runtime/node_modules", "chapters/.ipynb_checkpoints":
        (copy / name).mkdir(exist_ok=True)
        (copy / name / "litter.txt").write_text("litter")
    return copy


def make_wheel(source, out):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", source, cwd=out)
    [path] = out.glob("*.whl")
    return path


def install(what, folder):
    """Make an environment with the package in it, and return its folder of commands."""
    venv.create(folder, symlinks=os.name == "posix")
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    pip = [sys.executable, "-m", "pip", "--python", folder]
    run(*pip, "install", "--no-deps", what, cwd=folder)
    # Python does not follow the .pth files in there, so the checkout stays unseen.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return Path(paths["scripts"])


def carried(commands):
    """Every file of the installed package, with its contents."""
    [package] = commands.parent.glob("**/site-packages/steppingstones")
    files = [path for path in package.rglob("*") if path.is_file()]
    return {p.relative_to(package): p.read_bytes() for p in files if p.suffix != ".pyc"}


def build_site(commands, folder, course=None):
    """Build the book or a course with no warning, in a copy that is then deleted."""
    options = ["--course", course] if course else []
    which = f"Path({str(course)!r})" if course else ""
    script = (
        f"from steppingstones._cli.workshop import *; print(Workshop({which}).folder)"
    )
    workshop = Path(run(commands / "python", "-c", script, cwd=folder).stdout.strip())
    assert workshop.parent == cache_folder()
    try:
        done = run(
            commands / "steppingstones", "build", "--out", "site", *options, cwd=folder
        )
    finally:
        shutil.rmtree(workshop, ignore_errors=True)
    # The command builds quietly, so whatever Sphinx still says is a complaint.
    assert not re.search("warning|error|critical", done.stderr, re.I), done.stderr
    return folder / "site"
