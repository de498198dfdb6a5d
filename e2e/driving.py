"""Finding Chromium, and opening the app in it."""

import os
import shutil
from pathlib import Path

TABLET = {"viewport": {"width": 1180, "height": 820}, "has_touch": True}
PLAIN_HOST = "tablet.test"
"""A name for loopback that Chromium treats as it would an address on a home network."""

FLAGS = [
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
    # A test is over before optimised WebAssembly would pay for its compiling.
    "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up",
]
# The shell comes first: the whole browser also builds a toolbar for every new window.
NAMES = (
    *("chromium-headless-shell", "chromium", "chromium-browser"),
    *("google-chrome", "google-chrome-stable", "chrome"),
)
NO_CHROMIUM = (
    "No Chromium found: install it, run `playwright install chromium`, "
    "or set PUBDICE_BROWSER to the path of Chromium or Chrome."
)


def find_chromium(playwright, whole=False):
    """The browser in PUBDICE_BROWSER, else one on PATH, else Playwright's own, else None.

    With `whole`, the headless shell will not do.
    """
    if chosen := os.environ.get("PUBDICE_BROWSER"):
        return shutil.which(chosen)
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES[whole:])), own if Path(own).exists() else None)


def ready(page):
    """Wait until Python has painted the page."""
    page.wait_for_selector("html[data-ready]", state="attached", timeout=90_000)


def visit(page, url="./"):
    """Open the app, as in `visit(page, "#/yacht")`, and wait for it."""
    page.goto(url)
    ready(page)


def reload(page):
    page.reload()
    ready(page)
