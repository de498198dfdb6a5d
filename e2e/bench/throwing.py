"""The throw: how soon it starts, and how smoothly it runs."""

from statistics import median

from e2e.bench import baselines
from e2e.bench.playing import SETTLED, TIME_TAPS, WARM_UP, timed_tap
from e2e.tapping import centre, controls, prepared, seed_dice
from tests.support.tablet import Tablet

THROWS = 12
PAUSE_MS = 500
# Frames a second for as long as the dice are solid, or with nothing to draw.
_COUNT_FRAMES = """globalThis.frameRate = async (goingOn) => {
  const frame = () => new Promise(requestAnimationFrame);
  const began = await frame();
  let [frames, now] = [0, began];
  for (; goingOn(now - began); frames++) now = await frame();
  return (1000 * frames) / (now - began);
};
addEventListener("click", (event) => {
  globalThis.tapped = nextFrame().then((drawn) => drawn - timeOf(event));
  globalThis.thrown = frameRate(() => document.querySelector("[data-cubes]"));
}, true);"""
_SOLID = "() => document.querySelectorAll('.cube').length"


def _tap_after_a_pause(page, spot):
    """A tap that comes while frames are being drawn waits for one, so both pages are let rest."""
    page.wait_for_timeout(PAUSE_MS)
    return timed_tap(page, spot)


def five_dice(lab, site):
    """Medians over throws of all five dice, by the brass button, in eight-player Yacht."""
    firsts, rates, idle, screens = [], [], [], []
    with lab.alone(site, _COUNT_FRAMES) as page:
        seed_dice(page)
        prepared(page, Tablet().start("yacht", 8))
        spot = centre(page, "#main")
        while len(firsts) < WARM_UP + THROWS:
            controls(page)
            if not page.locator("#main[data-throws]").count():
                page.locator(".offer").last.tap()
                continue
            screens.append(page.evaluate(SETTLED))
            idle.append(page.evaluate("() => frameRate((ms) => ms < 500)"))
            firsts.append(_tap_after_a_pause(page, spot))
            # A device that has dropped to the light throw draws no frames of this one.
            rates.append(page.evaluate("() => thrown") if page.evaluate(_SOLID) else 0)
    plain = []
    with lab.alone(baselines.plain(site, [*screens, screens[0]]), TIME_TAPS) as page:
        page.goto("./")
        for _screen in screens:
            page.evaluate(SETTLED)
            plain.append(_tap_after_a_pause(page, spot))
    series = {"throw": firsts, "plain, throw": plain, "frames": rates, "idle frames": idle}
    return {name: median(values[WARM_UP:]) for name, values in series.items()}
