"""The bluffing games in a real browser: holding a cup, and whole games upright and lying flat."""

import pytest
from playwright.sync_api import expect

from e2e.driving import reload
from e2e.tapping import (
    HURRY,
    Finger,
    centre,
    controls,
    prepared,
    seed_dice,
    stored_game,
    tap_to_the_result,
    throws,
)
from e2e.test_games import check_result
from tests.support.sampling import sampled
from tests.support.tablet import Tablet

SHORT = {"mia": {"lives": 1}, "liars-dice": {"dice": 2}}
TABLES = [f"{game_id} {held_as}" for game_id in SHORT for held_as in ("upright", "flat")]
FACES = "() => [...document.querySelectorAll('#peeked .die')].map((die) => +die.dataset.face)"
HIDE = "() => document.dispatchEvent(new Event('visibilitychange'))"


def shaken(page, game_id, flat):
    seed_dice(page)
    tablet = Tablet()
    tablet.app.context.last_setup.between_us = flat
    tablet.app.context.last_setup.save()
    prepared(page, tablet.start(game_id, 3, SHORT[game_id]))
    throws(page, 5, 3)
    page.tap("#main")
    controls(page)


def held(page, cup):
    finger = Finger(page).down(centre(page, cup))
    expect(page.locator("#peeked")).to_be_visible()
    assert page.evaluate(FACES) == [5, 3]
    return finger


@pytest.mark.parametrize("table", sampled(TABLES, ["mia upright", "liars-dice flat"]))
def test_played_to_the_result_with_a_reload_under_the_cup(new_page, table):
    game_id, held_as = table.split()
    page = new_page(reduced_motion="reduce")
    page.add_init_script(HURRY)
    shaken(page, game_id, flat=held_as == "flat")
    finger, log = held(page, "#cup-0"), stored_game(page)["log"]
    reload(page)
    finger.up()
    assert page.evaluate(FACES) == [] and stored_game(page)["log"] == log
    held(page, "#cup-0").up()
    tap_to_the_result(page)
    check_result(page)


def test_a_cup_is_up_only_while_it_is_held_and_a_call_holds_back_its_verdict(page):
    shaken(page, "mia", flat=False)
    peeked = page.locator("#peeked")
    held(page, "#cup").up()
    expect(peeked).to_have_count(0)

    finger = held(page, "#cup").move(500, 0)
    expect(peeked).to_have_count(0)
    finger.up()

    finger = held(page, "#cup")
    page.evaluate(HIDE)
    expect(peeked).to_have_count(0)
    finger.up()

    page.focus("#cup")
    page.keyboard.down("Space")
    assert page.evaluate(FACES) == [5, 3] and page.inner_text("#live").startswith("Ann is peeking.")
    assert "5" not in page.inner_text("#live")
    page.keyboard.up("Space")
    expect(peeked).to_have_count(0)

    spoken = """() => {
      document.getElementById("whisper-0").click();
      return [...live.children].map((node) => node.textContent);
    }"""
    assert page.evaluate(spoken) == ["Ann is peeking. 5 and 3"]
    expect(page.locator("#live")).not_to_contain_text("5 and 3")

    page.tap("#claim-66")
    controls(page)
    call = """() => {
      document.getElementById("other-1").click();
      return [".showdown", ".shout", ".lives .gone"].map((part) => !!document.querySelector(part));
    }"""
    assert page.evaluate(call) == [True, False, False]
    expect(page.locator(".lives .gone")).to_have_count(1)
