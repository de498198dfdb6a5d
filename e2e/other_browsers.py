"""Plays the built site in WebKitGTK and Firefox. `make test-browsers` runs this.

In each: start, play half a game, stop the server, reload, and play to the result.
Name one browser to run it alone. Screenshots go to build/browsers/.
"""

import os
import shutil
import sys
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from e2e.hosting import Host
from e2e.yacht_taps import OPEN_BOX, ROLL
from pubdice_tools.builder.site import build

SHOTS = Path("build/browsers")
PATIENCE = 120
TURNS_ONLINE = 3
PASSING = (ElementClickInterceptedException, NoSuchElementException, StaleElementReferenceException)


def program(*names):
    path = os.pathsep.join([".tools/bin", os.environ["PATH"]])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    return found or sys.exit(f"{names[0]} is not installed. See docs/building.md, Other browsers.")


def webkit():
    options = webdriver.WebKitGTKOptions()
    driver = program("WebKitWebDriver")
    installed = map(str, Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"))
    options.binary_location = program("MiniBrowser", *installed)
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options=options, service=webdriver.WebKitGTKService(driver))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(program("geckodriver"))
    return webdriver.Firefox(options=options, service=service)


class Player:
    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(driver, PATIENCE, 0.1, PASSING)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def see(self, selector):
        return self.wait.until(lambda _: self.find(selector), f"never saw {selector}")

    def tap(self, selector):
        self.wait.until(lambda _: self.find(selector).click() or True, f"cannot tap {selector}")

    def roll(self):
        """Returns whether there was a turn left. After the last, the button opens the result."""
        self.tap(f"{ROLL}, #verdict")
        return self.see(f"{OPEN_BOX}, #verdict").get_attribute("id") != "verdict"

    def score(self):
        self.tap(OPEN_BOX)
        self.wait.until(lambda _: not self.driver.find_elements(By.CSS_SELECTOR, OPEN_BOX))

    def sheet(self):
        return self.see(".sheet").get_attribute("textContent")


def play(name, driver, host):
    player = Player(driver)
    driver.set_window_size(1180, 900)
    driver.get(host.url)
    player.wait.until(lambda _: player.find("#offline").text == "ready offline", "never stored")
    driver.save_screenshot(SHOTS / f"{name}-home.png")
    player.tap("#card-yacht")
    player.tap("#page-setup #main")
    for _ in range(TURNS_ONLINE):
        player.roll()
        player.score()
    player.roll()
    sheet = player.sheet()

    host.stop()
    # Not driver.refresh(): in Firefox that is a forced reload, which skips the service worker.
    driver.execute_script("document.documentElement.dataset.stale = ''; location.reload()")
    player.see("html[data-ready]:not([data-stale])")
    assert player.sheet() == sheet, "the reload changed the game"
    driver.save_screenshot(SHOTS / f"{name}-offline.png")
    player.score()
    while player.roll():
        player.score()
    return player.see("#verdict").get_attribute("textContent")


def main(names):
    browsers = {"webkit": webkit, "firefox": firefox}
    if not set(names) <= browsers.keys():
        sys.exit(f"The browsers are {' and '.join(browsers)}.")
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    SHOTS.mkdir(parents=True, exist_ok=True)
    files = build()
    for name in names or browsers:
        with browsers[name]() as driver:
            try:
                verdict = play(name, driver, Host(files, "/pub/dice/"))
            finally:
                driver.save_screenshot(SHOTS / f"{name}-last.png")
            print(f"{name} {driver.capabilities['browserVersion']}: finished offline. {verdict}")


if __name__ == "__main__":
    main(sys.argv[1:])
