"""Solid dice in WebKit, flicked on a board that is turned."""

from selenium.webdriver import ActionChains

from e2e.hosting import with_prelude
from e2e.tapping import DICE, storing
from e2e.test_throw import PIPS
from e2e.webkit.test_families import misfits
from tests.support.tablet import Tablet

# The cubes are put at rest in a frame that is asked for just after the paint. Until then, a slow
# machine still shows them in mid-air.
AT_REST = f"""() => addEventListener("pubdice:paint", () => queueMicrotask(() => {{
  requestAnimationFrame(() => {{
    if (document.querySelector("[data-cubes]")) globalThis.pips ??= ({PIPS})();
  }});
}}))"""


def test_a_flick_lands_cubes_on_the_drawn_faces(window, host):
    tablet = Tablet()
    tablet.app.context.last_setup.between_us = True
    tablet.app.context.last_setup.save()
    tablet.start("yacht", 4).tap("main", "box-chance")
    host.files = with_prelude(host.files, storing(tablet) + DICE % 1)
    window.driver.get(host.url + tablet.address)
    assert window.outcome() == ""
    window.evaluate("() => { nextFaces.push(5, 2, 6, 1, 4) }")
    window.see("[data-facing='90'] [data-flick]")
    assert misfits(window) == []
    window.evaluate(AT_REST)

    def flicked():
        # On a busy machine the pointer may dawdle, and that is rightly no flick.
        hand = ActionChains(window.driver, duration=0).move_to_element(window.find("#dice"))
        hand.click_and_hold().move_by_offset(90, 0).move_by_offset(90, 0).release().perform()
        return not window.has("[data-flick]") or window.has("[data-tumbling]")

    window.until(flicked, "No flick threw")
    pips = window.until(lambda: window.evaluate("() => globalThis.pips"), "No cubes came to rest")
    assert sorted(pips) == [1, 2, 4, 5, 6]
