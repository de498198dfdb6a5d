"""One WebKit for each worker. Every `host` is a new origin, so it starts with nothing cached."""

import os
from pathlib import Path

import pytest

from e2e.static_render import TABLET_SIZES
from e2e.webdriving import Window, webkit

SHOTS = Path("build/webkit")


@pytest.fixture(scope="session")
def driver(thorough):
    if not thorough:
        # Optimising the WebAssembly takes half of each start, on a core that another test needs.
        os.environ["JSC_useOMGJIT"] = "0"  # noqa: SIM112
    with webkit() as driver:
        Window(driver).resize(*TABLET_SIZES[0])
        yield driver


@pytest.fixture
def window(driver, host, request):
    yield Window(driver)
    SHOTS.mkdir(parents=True, exist_ok=True)
    driver.save_screenshot(SHOTS / f"{request.node.originalname}.png")
    driver.get("about:blank")


@pytest.fixture
def own_window(driver):
    """A window in a browser that has run no other test, with the same settings as `driver`."""
    with webkit() as own:
        window = Window(own)
        window.resize(*TABLET_SIZES[0])
        yield window
