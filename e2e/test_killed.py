"""Chromium is really killed, and its profile is opened again."""

import os
import re
import signal
import subprocess
from contextlib import contextmanager

from playwright.sync_api import expect

from e2e import yacht_taps
from e2e.driving import visit
from e2e.storing import games
from e2e.tapping import STEADY_HAND

FIRST_FLUSH_MS = 6000
"""Chromium writes localStorage to disk after five seconds, and then not for a minute."""
COPIED = """() => new Promise((done) => {
  indexedDB.open("pubdice:/:recovery").onsuccess = ({ target }) =>
    (target.result.transaction("changes").objectStore("changes").count().onsuccess = done);
})"""


@contextmanager
def doomed(playwright, chromium_path, profile):
    """A page in a browser that gets no chance to close."""
    flags = ["--headless", "--no-sandbox", "--no-first-run", "--disable-background-networking"]
    flags += ["--disable-component-update", "--touch-events=enabled", "--window-size=1180,960"]
    command = [chromium_path, *flags, "--remote-debugging-port=0", f"--user-data-dir={profile}"]
    with subprocess.Popen(
        [*command, "about:blank"], stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        try:
            address = next(
                found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line))
            )
            page = playwright.chromium.connect_over_cdp(address).contexts[0].new_page()
            page.add_init_script(STEADY_HAND)
            yield page
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def start_yacht(page):
    page.click("#card-yacht")
    page.click("#page-setup #main")
    page.click(yacht_taps.ROLL)
    page.wait_for_selector(yacht_taps.OPEN_BOX)


def test_a_killed_browser_loses_no_move_and_brings_nothing_back(
    playwright, chromium_path, server, tmp_path
):
    with doomed(playwright, chromium_path, tmp_path) as page:
        visit(page, server.url)
        start_yacht(page)
        first = games(page)
        page.evaluate(COPIED)

    with doomed(playwright, chromium_path, tmp_path) as page:
        visit(page, server.url)
        assert games(page) == first
        page.wait_for_timeout(FIRST_FLUSH_MS)
        page.click("#waiting a")
        for control in ("#to-menu", "#ask", "#abandon"):
            page.click(control)
        start_yacht(page)
        page.locator(yacht_taps.OPEN_BOX).first.click()
        second = games(page)
        page.evaluate(COPIED)
        assert len(second) == 1 and second.keys() != first.keys()

    with doomed(playwright, chromium_path, tmp_path) as page:
        page.goto(server.url + "third-party.txt")
        assert games(page) == first, "The browser lost nothing, so this shows nothing"
        visit(page, server.url)
        assert games(page) == second
        expect(page.locator("#waiting li")).to_have_count(1)

        page.evaluate("() => localStorage.clear()")
        page.close()
        page = page.context.new_page()
        visit(page, server.url)
        assert games(page) == {}
