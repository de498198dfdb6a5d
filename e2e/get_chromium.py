"""Installs a browser for the tests if the machine has none. `make test` runs this."""

import os
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from e2e.driving import NO_CHROMIUM, find_chromium

WHOLE = "--whole" in sys.argv
"""The benchmark measures the browser that people have, and not the headless shell."""


def found():
    with sync_playwright() as playwright:
        return find_chromium(playwright, WHOLE)


def install():
    system = Path("/etc/os-release")
    if os.geteuid() == 0 and system.exists() and "ID=debian" in system.read_text().split():
        subprocess.run(["apt-get", "update", "-qq"])
        quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for package in ("chromium-headless-shell", "chromium")[WHOLE:]:
            if not subprocess.run(
                ["apt-get", "install", "-qq", "-y", package], env=quietly
            ).returncode:
                break
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])


if __name__ == "__main__" and not found():
    if not os.environ.get("PUBDICE_BROWSER"):
        install()
    sys.exit(None if found() else NO_CHROMIUM)
