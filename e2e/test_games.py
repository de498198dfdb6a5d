"""Every game, from the home screen to its result, through the controls that a person taps."""

import random

import pytest
from playwright.sync_api import expect

from e2e.driving import visit
from e2e.tapping import HURRY, controls, seed_dice, started, stored_game, tap_to_the_result
from pubdice.catalog import GAME_IDS
from pubdice.saves import from_document, replay
from tests.support.tablet import choose_tap

SHORTER = {"farkl": "#rule-target-2500"}
FOCUSED = "() => document.activeElement.id"


def check_result(page):
    save = from_document(stored_game(page))
    match = replay(save)
    assert match.over
    shown = page.locator(".podium li, .also-ran li")
    for player, (score, _) in zip(save.players, match.standings, strict=True):
        expect(shown.filter(has_text=player.name)).to_contain_text(f"{score:,} {match.game.unit}")
    return match


# Letter Rip takes typing, and is played in test_letter_rip.py.
@pytest.mark.parametrize("game_id", [game for game in GAME_IDS if game != "letter-rip"])
def test_tapped_to_the_result(page, game_id):
    page.add_init_script(HURRY)
    seed_dice(page)
    visit(page)
    page.tap(f"#card-{game_id}")
    if game_id in SHORTER:
        page.tap(SHORTER[game_id])
    page.get_by_role("button", name="Start").tap()
    tap_to_the_result(page)
    assert check_result(page).game.id == game_id


@pytest.mark.parametrize(
    ("game_id", "players", "rules"),
    [
        ("general", 1, {}),
        ("ship-captain", 2, {"rounds": 2}),
        ("bowling", 1, {}),
        ("shut-the-box", 2, {}),
        ("aces-in-the-pot", 2, {}),
    ],
)
def test_real_dice_in_each_family(page, game_id, players, rules):
    page.add_init_script(HURRY)
    started(page, game_id, players, rules, real_dice=True)
    page.evaluate("() => { crypto.getRandomValues = () => { throw new Error('App dice') } }")
    taps = tap_to_the_result(page)
    assert taps >= sum(len(play.faces) for play in check_result(page).plays) > 0


def tab_to(page, control_id):
    for _ in range(80):
        if page.evaluate(FOCUSED) == control_id:
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control_id}")


@pytest.mark.parametrize("game_id", ["yacht", "shut-the-box"])
def test_by_keyboard_alone(page, game_id):
    page.add_init_script(HURRY)
    seed_dice(page)
    visit(page)
    for control_id in (f"card-{game_id}", "remove-1", "main"):
        tab_to(page, control_id)
        page.keyboard.press("Enter")
    rng = random.Random(0)
    while (found := controls(page)) is not None:
        assert page.evaluate(FOCUSED), "Focus was lost"
        tab_to(page, choose_tap(found, rng)[0])
        page.keyboard.press(rng.choice(("Enter", "Space")))
    check_result(page)
