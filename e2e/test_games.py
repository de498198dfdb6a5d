"""Every game, from the home screen to its result, through the controls that a person taps."""

import json
import random

import pytest
from playwright.sync_api import expect

from e2e.driving import TABLET, visit
from e2e.tapping import (
    HURRY,
    STEADY_HAND,
    controls,
    flick_to_the_result,
    prepared,
    seed_dice,
    started,
    stored_game,
    tap_to_the_result,
)
from pubdice.catalog import GAME_IDS
from pubdice.saves.documents import from_document
from pubdice.saves.log import replay
from pubdice_site.board.view import find_view
from tests.support.sampling import UNLIKE_EACH_OTHER, sampled
from tests.support.tablet import Tablet, choose_tap

ONE_OF_EACH_FAMILY = {
    "crag": (1, {}),
    "ship-captain": (2, {"rounds": 3}),
    "shut-the-box": (2, {}),
    "bowling": (1, {}),
    "aces-in-the-pot": (2, {}),
}
"""With its players and house rules."""
# Letter Rip takes typing, and is played in test_letter_rip.py.
TAPPED = [game for game in GAME_IDS if game != "letter-rip"]
KEYED = {
    "general": (1, {}),
    "ship-captain": (2, {"rounds": 2}),
    "bowling": (1, {}),
    "shut-the-box": (2, {}),
    "aces-in-the-pot": (2, {}),
}
LONG_FOR_TWO = ("yacht", "crag", "general", "hooligan", "bowling")
WATCH = """;globalThis.ways = new Set();
addEventListener("pubdice:paint", () => {
  const found = document.querySelector(%s);
  if (found) ways.add(found.dataset.facing ?? found.classList[1]);
})"""
FOCUSED = "() => document.activeElement.id"


@pytest.fixture
def still_page(new_page):
    """Drawing animations takes most of a game's time here. The games by flicks have them all."""
    return new_page(reduced_motion="reduce")


def check_result(page):
    save = from_document(stored_game(page))
    match = replay(save)
    assert match.over
    view, shown = find_view(save.game), page.locator(".podium li, .also-ran li, #verdict")
    for seat, player in enumerate(save.players):
        own = shown.filter(has_text=player.name).last
        expect(own).to_contain_text(view.result_of(save, seat))
    return match


@pytest.mark.parametrize("game_id", sampled(TAPPED, (*UNLIKE_EACH_OTHER, "pig")))
def test_tapped_to_the_result(still_page, thorough, game_id):
    page = still_page
    page.add_init_script(HURRY)
    seed_dice(page)
    tablet, view = Tablet(), find_view(game_id)
    if not thorough:
        last_setup = tablet.app.context.last_setup
        last_setup.choose_rules(view.game, [{}, *view.about.shorter][-1])
        last_setup.save()
    prepared(page, tablet)
    page.tap(f"#card-{game_id}")
    if game_id in LONG_FOR_TWO and not thorough:
        page.tap("#remove-1")
    page.get_by_role("button", name="Start").tap()
    tap_to_the_result(page)
    assert check_result(page).game.id == game_id


@pytest.mark.parametrize("game_id", sampled(KEYED, ["ship-captain", "bowling"]))
def test_real_dice_in_each_family(still_page, game_id):
    page = still_page
    page.add_init_script(HURRY)
    started(page, game_id, *KEYED[game_id], real_dice=True)
    page.evaluate("() => { crypto.getRandomValues = () => { throw new Error('App dice') } }")
    taps = tap_to_the_result(page)
    assert taps >= sum(len(play.faces) for play in check_result(page).plays) > 0


@pytest.mark.parametrize("game_id", ONE_OF_EACH_FAMILY)
def test_by_flicks_in_each_family(page, game_id):
    page.add_init_script(HURRY)
    started(page, game_id, *ONE_OF_EACH_FAMILY[game_id])
    flicks = flick_to_the_result(page)
    assert flicks >= sum(play.verb == "roll" for play in check_result(page).plays) and flicks > 2


@pytest.mark.parametrize(
    ("game_id", "rules", "sign"),
    [("seven-up", {"starting-tokens": 6}, ".rim.lit"), ("shut-the-box", {}, "[data-facing]")],
)
def test_four_round_the_table(page, game_id, rules, sign):
    page.add_init_script(HURRY + WATCH % json.dumps(sign))
    seed_dice(page)
    tablet = Tablet()
    tablet.open(f"#/{game_id}")
    tablet.tap("between-us-switch-on")
    prepared(page, tablet.start(game_id, 4, rules))
    assert flick_to_the_result(page) >= 4
    check_result(page)
    assert len(page.evaluate("() => [...ways]")) == (4 if game_id == "seven-up" else 3)


def go_to(page, control_id):
    """By the arrows, round a board's choices, or else by Tab."""
    among_choices = page.locator(
        f"#choices[aria-owns~={control_id}], #choices #{control_id}"
    ).count()
    for _ in range(80):
        if page.evaluate(FOCUSED) == control_id:
            return
        page.keyboard.press("ArrowDown" if among_choices else "Tab")
    raise AssertionError(f"The keys never reach {control_id}")


@pytest.mark.parametrize("game_id", ["yacht", "shut-the-box"])
def test_by_keyboard_alone(still_page, game_id):
    page = still_page
    page.add_init_script(HURRY)
    seed_dice(page)
    visit(page)
    for control_id in (f"card-{game_id}", "remove-1", "main"):
        go_to(page, control_id)
        page.keyboard.press("Enter")
    rng = random.Random(0)
    while (found := controls(page)) is not None:
        assert page.evaluate(FOCUSED), "Focus was lost"
        go_to(page, choose_tap(found, rng)[0])
        page.keyboard.press(rng.choice(("Enter", "Space")))
    check_result(page)


def test_a_key_that_cannot_be_used_is_answered_and_escape_leaves_the_list_of_keys(still_page):
    page, tablet = still_page, Tablet().start("shut-the-box").throws(1, 2)
    tablet.tap("main")
    prepared(page, tablet)
    page.keyboard.press("9")
    expect(page.locator("#live")).to_contain_text("The dice show 1 and 2.")
    page.keyboard.press("?")
    expect(page.locator("#page-keys")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#page-play")).to_be_visible()


def test_a_farkl_is_played_to_its_result_with_the_optimiser_on(playwright, chromium_path, server):
    """The other tests turn it off, and people's browsers do not."""
    browser = playwright.chromium.launch(executable_path=chromium_path)
    page = browser.new_page(base_url=server.url, **TABLET)
    for script in (HURRY, STEADY_HAND):
        page.add_init_script(script)
    started(page, "farkl", 2, {"target": 2000})
    tap_to_the_result(page)
    assert "wins" in page.inner_text("#verdict")
    browser.close()
