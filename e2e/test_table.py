"""What goes wrong at a real table: double taps, reloads, Back, a sleepy screen."""

import pytest
from playwright.sync_api import expect

from e2e.driving import reload, visit
from e2e.tapping import controls, prepared, seed_dice, started, stored_game, throws
from tests.tablet import Tablet

FACES = "() => [...document.querySelectorAll('#dice .die')].map((die) => die.className)"
SPY_ON_SOUND = """globalThis.sounds = 0;
  const start = AudioScheduledSourceNode.prototype.start;
  for (const kind of [OscillatorNode, AudioBufferSourceNode]) {
    kind.prototype.start = function (at) { sounds++; start.call(this, at) };
  }"""
SPY_ON_WAKE_LOCK = """globalThis.locks = [];
  navigator.wakeLock.request = async () => {
    const lock = new EventTarget();
    lock.release = async () => { lock.released = true; lock.dispatchEvent(new Event("release")) };
    locks.push(lock);
    return lock;
  };"""
LOCKS_HELD = "() => locks.filter((lock) => !lock.released).length"


def plays(page):
    return stored_game(page)["log"].split()


def stop_the_clock(page):
    page.clock.pause_at(page.evaluate("() => Date.now()") / 1000 + 60)


def tap_at(page, selector):
    box = page.locator(selector).bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.touchscreen.tap(*spot)
    return spot


def test_two_taps_on_roll_are_one_throw(page):
    page.clock.install()
    started(page, "seven-up")
    stop_the_clock(page)
    spot = tap_at(page, "#main")
    page.clock.run_for(120)
    page.touchscreen.tap(*spot)
    page.keyboard.press("Enter")
    page.clock.run_for(1000)
    assert len(plays(page)) == 1
    expect(page.locator("#headline")).to_contain_text("Bo’s turn")


def test_two_taps_on_bank_do_not_roll_for_the_next_player(page):
    page.clock.install()
    seed_dice(page)
    tablet = Tablet().start("farkl").throws(1, 2, 3, 4, 5, 6)
    tablet.tap("main")
    prepared(page, tablet)
    stop_the_clock(page)
    tap_at(page, ".act button:has-text('Bank')")
    page.clock.run_for(120)
    tap_at(page, "#main")
    page.clock.run_for(1000)
    assert plays(page)[-1] == "0bank"


def test_the_verdict_waits_for_the_dice_but_the_save_does_not(page):
    page.clock.install()
    started(page, "seven-up")
    stop_the_clock(page)
    throws(page, 4, 5)
    tap_at(page, "#main")
    assert plays(page) == ["0=45"]
    assert "pays 2" not in page.inner_text("body") and "Ann’s turn" in page.inner_text("#headline")
    page.clock.run_for(600)
    expect(page.locator(".said")).to_have_text("Ann throws 9 and pays 2 tokens.")
    announced = page.locator("#live p")
    expect(announced).to_have_text("Ann rolls 4 and 5. Ann throws 9 and pays 2 tokens. Bo’s turn.")


@pytest.mark.parametrize(
    ("motion", "animation"), [("no-preference", "tumble"), ("reduce", "appear")]
)
def test_the_same_face_again_is_seen_and_heard_as_a_new_throw(new_page, motion, animation):
    page = new_page(reduced_motion=motion)
    page.add_init_script(SPY_ON_SOUND)
    page.add_init_script("""globalThis.seen = [];
      addEventListener("animationstart", (event) => {
        if (event.pseudoElement || !event.target.matches("#dice .die")) return;
        seen.push(event.animationName);
      });""")
    page.clock.install()
    started(page, "bouncer", 3)
    stop_the_clock(page)
    for count in (1, 2):
        page.evaluate("() => { sounds = 0 }")
        throws(page, 4)
        tap_at(page, "#main")
        while len(page.evaluate("() => seen")) < count:
            page.wait_for_timeout(20)
        page.clock.run_for(600)
        page.screenshot()  # A frame passes between the two throws.
    assert page.evaluate("() => seen") == [animation] * 2
    assert page.evaluate("() => sounds") > 0


def test_a_bust_stands_through_undo_back_and_reload(page):
    seed_dice(page)
    visit(page)
    page.tap("#card-farkl")
    page.tap("#main")
    throws(page, 2, 2, 3, 3, 4, 6)
    page.tap("#main")
    expect(page.locator("#headline")).to_contain_text("Player 2")
    expect(page.locator("#undo")).to_be_disabled()
    page.go_back()
    page.get_by_role("link", name="Carry on").tap()
    reload(page)
    assert plays(page) == ["0=223346"]
    expect(page.locator("#headline")).to_contain_text("Player 2")
    expect(page.locator(".said")).to_contain_text("Farkl")


def test_reloads_in_mid_tumble_keep_dice_kept_dice_and_player(page):
    started(page, "yacht", 2, {"rule-set": "score-card"})
    throws(page, 6, 6, 1, 2, 3)
    page.tap("#main")
    page.tap("#die-0")
    page.tap("#die-1")
    throws(page, 2, 5, 5)
    page.tap("#main")
    for _ in range(2):
        reload(page)
        expect(page.locator("#headline")).to_contain_text("Ann’s turn")
        expect(page.locator(".lane.kept .pips-6")).to_have_count(2)
        expect(page.locator(".lane:not(.kept) .pips-5")).to_have_count(2)
    page.tap("#die-4")
    reload(page)
    expect(page.locator("#main")).to_contain_text("Roll 2 dice")


def test_tokens_fly_when_they_are_paid_and_not_again_on_a_reload(page):
    page.add_init_script("""globalThis.flights = 0;
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...how) { flights++; return animate.apply(this, how) };
    """)
    started(page, "seven-up")
    throws(page, 4, 5)
    page.tap("#main")
    controls(page)
    assert page.evaluate("() => flights") == 2
    reload(page)
    assert page.evaluate("() => flights") == 0


def test_back_leads_where_people_expect(page):
    visit(page)
    page.tap("#card-yacht")
    page.tap("#to-rules")
    page.tap("#back")
    page.get_by_role("button", name="Start").tap()
    page.tap("#to-rules")
    page.tap("#back")
    expect(page.locator("#page-play")).to_be_visible()
    page.go_back()
    expect(page.locator("#page-home")).to_be_visible()
    page.go_forward()
    expect(page.locator("#headline")).to_contain_text("Player 1’s turn")


def test_typed_names_survive_typing_reordering_and_a_reload(page):
    visit(page, "#/yacht")
    page.tap("#name-0")
    page.keyboard.type("Zoë <b>")
    page.keyboard.press("Enter")
    page.keyboard.type("王 {{x}}")
    page.tap("#raise-1")
    expect(page.locator("#name-0")).to_have_value("王 {{x}}")
    reload(page)
    expect(page.locator("#name-1")).to_have_value("Zoë <b>")
    page.tap("#main")
    expect(page.get_by_role("columnheader", name="Zoë <b>")).to_be_visible()


def test_rotating_loses_nothing(page):
    started(page, "yacht")
    page.tap("#main")
    page.tap("#die-2")
    before = page.evaluate(FACES)
    page.set_viewport_size({"width": 820, "height": 1180})
    assert page.evaluate(FACES) == before
    expect(page.locator("#die-2")).to_have_attribute("aria-pressed", "true")
    assert "main" in [control[0] for control in controls(page)]


def test_the_on_screen_keyboard_hides_no_field(page):
    tablet = Tablet()
    tablet.open("#/yacht")
    tablet.tap(*["add"] * 6)
    prepared(page, tablet)
    page.tap("#name-7")
    page.evaluate("""() => {
      Object.defineProperty(visualViewport, "height", { value: 400 });
      visualViewport.dispatchEvent(new Event("resize"));
    }""")
    box = page.locator("#name-7").bounding_box()
    assert box["y"] + box["height"] <= 400
    expect(page.locator("#name-7")).to_be_in_viewport(ratio=0.95)


def test_the_screen_stays_lit_during_a_game_only(page):
    page.add_init_script(SPY_ON_WAKE_LOCK)
    page.clock.install()
    started(page, "yacht")
    page.clock.run_for(180_000)
    assert page.evaluate(LOCKS_HELD) == 1
    # Switching apps makes the browser let go.
    page.evaluate("() => locks[0].release()")
    page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate(LOCKS_HELD) == 1
    page.tap("#to-home")
    expect(page.locator("#page-home")).to_be_visible()
    assert page.evaluate(LOCKS_HELD) == 0


def test_mute_is_remembered_and_the_caller_speaks_the_announcement(page):
    page.add_init_script(SPY_ON_SOUND)
    page.add_init_script("speechSynthesis.speak = (words) => { globalThis.spoken = words.text }")
    started(page, "seven-up")
    page.tap("#to-menu")
    page.tap("#setting-sound-off")
    page.tap("#setting-caller-on")
    page.tap("#back")
    expect(page.locator("#page-play")).to_be_visible()
    reload(page)
    page.tap("#main")
    expect(page.locator("#live")).to_contain_text("Ann rolls")
    assert page.evaluate("() => [sounds, spoken]") == [0, page.text_content("#live")]
