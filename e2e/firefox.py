"""Plays a game offline in Firefox. `make test-firefox` runs this."""

from e2e.hosting import Host
from e2e.webdriving import Window, firefox, play_offline
from pubdice_tools.builder.site import build

if __name__ == "__main__":
    with firefox() as driver:
        window = Window(driver)
        window.resize(1180, 820)
        verdict = play_offline(window, Host(build(), "/pub/dice/"))
        print(f"Firefox {driver.capabilities['browserVersion']} finished offline. {verdict}")
