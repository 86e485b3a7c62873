"""Start Firefox and WebKitGTK, as Debian packages them, under Selenium."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

NO_FIREFOX = (
    "the journey in Firefox needs Firefox (`apt install firefox-esr`) and, on PATH or "
    "in .venv/bin, geckodriver (from Mozilla, Homebrew or conda-forge)"
)
NO_WEBKIT = "the journey in WebKit needs Linux and `apt install webkit2gtk-driver xvfb`"


def _find(*names):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def _environment(home):
    """Keep the browser out of this user's own folders."""
    folders = {f"XDG_{kind}_HOME": str(home) for kind in ("CACHE", "CONFIG", "DATA")}
    return os.environ | folders | {"LIBGL_ALWAYS_SOFTWARE": "1", "NO_AT_BRIDGE": "1"}


@contextmanager
def firefox(home, unavailable):
    mac = "/Applications/Firefox.app/Contents/MacOS/firefox"
    program, driver = _find("firefox-esr", "firefox", mac), _find("geckodriver")
    if not (program and driver):
        unavailable(NO_FIREFOX, needed_in_ci=True)
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # No host but this computer.
    # Given a driver, Selenium neither downloads one nor reports its use.
    service = webdriver.FirefoxService(driver, env=_environment(home))
    with webdriver.Firefox(options=options, service=service) as browser:
        yield browser


@contextmanager
def _screen(xvfb):
    """Give the name of a display that is in memory only."""
    command = [
        xvfb,
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1280x900x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit(home, unavailable):
    program = next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"), None)
    driver, xvfb = _find("WebKitWebDriver"), _find("Xvfb")
    if not (program and driver and xvfb):
        unavailable(NO_WEBKIT, needed_in_ci=True)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(program)
    options.add_argument("--automation")
    with _screen(xvfb) as display:
        screen = {"DISPLAY": display, "GDK_BACKEND": "x11"}
        # With no graphics card, plain painting is quicker than imitating one.
        screen["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        screen["WEBKIT_SKIA_ENABLE_CPU_RENDERING"] = "1"
        service = webdriver.WebKitGTKService(driver, env=_environment(home) | screen)
        with webdriver.WebKitGTK(options=options, service=service) as browser:
            yield browser
