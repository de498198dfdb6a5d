"""A browser with a profile of its own on disk, as a tablet's has."""

import tempfile
from contextlib import contextmanager

from e2e.driving import TABLET, find_chromium

# Resolves once the frame after now has been drawn.
NEXT_FRAME = """globalThis.nextFrame = () => new Promise((done) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => done(performance.now());
  port2.postMessage(0);
}));"""


class Lab:
    def __init__(self, playwright, throttle):
        self._playwright = playwright
        self.throttle = throttle

    @contextmanager
    def profile(self, **options):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            path = find_chromium(self._playwright)
            launch = self._playwright.chromium.launch_persistent_context
            context = launch(folder, executable_path=path, **TABLET, **options)
            context.set_default_timeout(300_000)
            context.pages[0].wait_for_timeout(1500)  # The browser's own start-up is not ours.
            yield context
            context.close()

    @contextmanager
    def tab(self, context, script="", throttled=True):
        page = context.new_page()
        page.add_init_script(f"{NEXT_FRAME}\n{script}")
        rate = self.throttle if throttled else 1
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})
        page.wait_for_timeout(500)
        yield page
        page.close()
