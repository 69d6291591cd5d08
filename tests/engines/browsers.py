"""Firefox and WebKit under Selenium. Their proxy is a closed port, so they reach nothing but loopback."""

import os
import subprocess
import tempfile
import warnings
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy

from tests.support.tools import PATIENCE, free_port, need

WINDOW = (500, 900)  # About as narrow as a desktop browser goes.
# In English, and apart from any desktop that the tests run on.
_ALONE = {"LC_ALL": "C.UTF-8", "DBUS_SESSION_BUS_ADDRESS": "disabled:", "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
# Drawing without a graphics card, and processes started ahead of need, would take much of the time.
_FIREFOX = {
    "intl.accept_languages": "en-GB",
    "layout.frame_rate": 20,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "extensions.webextensions.remote": False,
}
_WEBKIT = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
_WEBKIT_FOLDERS = [*Path("/usr/lib").glob("*/webkit2gtk-4.*"), *Path("/usr/libexec").glob("webkit2gtk-4.*")]


@contextmanager
def firefox(preferences=None):
    options = webdriver.FirefoxOptions()
    options.binary_location = need("firefox-esr", "firefox")
    options.add_argument("-headless")
    closed = f"127.0.0.1:{free_port()}"
    options.proxy = Proxy({"httpProxy": closed, "sslProxy": closed})  # Firefox exempts loopback by itself.
    for name, value in (_FIREFOX | (preferences or {})).items():
        options.set_preference(name, value)
    with _driving(webdriver.Firefox, webdriver.FirefoxService, need("geckodriver"), options) as driver:
        yield driver


@contextmanager
def webkit():
    program = need("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = need("MiniBrowser", also_in=_WEBKIT_FOLDERS)
    # Given a proxy through `options.proxy`, MiniBrowser dies at its start.
    for argument in ("--automation", f"--proxy=http://127.0.0.1:{free_port()}", "--ignore-host=127.0.0.1"):
        options.add_argument(argument)
    with (
        _screen() as display,
        _driving(
            webdriver.WebKitGTK, webdriver.WebKitGTKService, program, options, DISPLAY=display, **_WEBKIT
        ) as driver,
    ):
        yield driver


@contextmanager
def _driving(browser, service, program, options, **variables):
    with (
        tempfile.TemporaryDirectory(prefix="qwirkle-browser-", ignore_cleanup_errors=True) as home,
        patch.dict(os.environ, SE_OFFLINE="true", SE_AVOID_STATS="true"),
    ):
        env = os.environ | _ALONE | {"HOME": home} | variables
        with warnings.catch_warnings():  # Selenium warns of a call that its own WebKit driver makes.
            warnings.filterwarnings("ignore", "setting remote_server_addr", DeprecationWarning)
            driver = browser(options=options, service=service(program, port=free_port(), env=env))
        with driver:
            driver.set_page_load_timeout(PATIENCE)
            driver.set_window_size(*WINDOW)
            yield driver


@contextmanager
def _screen():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number once it is ready."""
    command = [need("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()
