"""The blank pad in the browser, and the fit and access of its screens."""

import pytest
from playwright.sync_api import expect

from e2e.driving import reload, visit
from e2e.static_render import PHONE, TABLET_SIZES
from e2e.tapping import controls, seed_dice, stored_game, throws
from e2e.test_access import violations  # noqa: F401
from e2e.test_night import add
from pubdice_tools import catalogues
from tests.support.blank_pad import boards, pages
from tests.support.tablet import LONG_NAMES, NAMES


def set_up(page, name, who_wins):
    page.evaluate("location.hash = '#/own-dice'")
    page.get_by_role("link", name="Leerer Block").tap()
    page.get_by_label("Was spielt ihr?").fill(name)
    page.get_by_role("button", name=who_wins).tap()


def type_in(page, *keys):
    for key in keys:
        page.tap("#sign" if key == "-" else f"#digit-{key}")
    page.tap("#main")


def test_kniffel_is_found_in_german_and_a_turn_of_it_is_scored(new_page):
    page = new_page(locale="de-DE")
    seed_dice(page)
    page.goto("./")
    page.get_by_role("textbox").fill("kniffel")
    page.tap("#found-0")
    expect(page.locator("main")).to_contain_text("Kniffel")
    page.tap("#main")
    expect(page.locator("#page-play")).to_be_visible()
    throws(page, 6, 6, 6, 2, 2)
    page.tap("#main")
    controls(page)
    page.tap("#box-full-house")
    controls(page)
    save = stored_game(page)
    assert (save["game"], save["rules"]["upper-bonus"], save["scores"]) == ("yacht", "on", [25, 0])


def test_a_night_in_german_with_a_game_of_lives_and_a_game_of_points(new_page):
    page = new_page(locale="de-DE")
    totals = page.locator(".tally-face b")
    seed_dice(page)
    visit(page)
    page.tap("#to-night")
    for name in NAMES[:3]:
        add(page, name)
    page.tap("#main")

    set_up(page, "Schocken", "Wer übrig bleibt")
    page.tap("#main")
    page.get_by_role("button", name="Würfel", exact=True).tap()
    throws(page, 1, 1, 4)
    page.tap("#main")
    controls(page)
    page.tap("#die-0")
    for name in ("Bo", "Cleo", "Bo", "Bo"):
        page.get_by_role("button", name=f"Eins weniger für {name}").tap()
    reload(page)
    expect(totals).to_have_text(["3", "0", "2"])
    expect(page.locator(".lane.kept .die")).to_have_attribute("data-face", "1")
    page.tap("#player-2")
    type_in(page, "2")
    expect(page.locator("#verdict")).to_have_text("Ann gewinnt!")

    set_up(page, "Zehn <hoch>", "Höchster Stand")
    page.fill("#pad-target", "100")
    page.tap("#main")
    for seat, keys in ((1, "12"), (0, "-5"), (2, "40")):
        page.tap(f"#player-{seat}")
        type_in(page, *keys)
    page.tap("#entry-0")
    type_in(page, *"120")
    reload(page)
    expect(totals).to_have_text(["−5", "120", "40"])
    expect(page.locator("#main")).to_have_text("Beenden")
    page.tap("#main")
    expect(page.locator("#verdict")).to_have_text("Bo gewinnt!")

    page.tap("#to-night")
    expect(page.locator("#standings th.game")).to_have_text(["Schocken", "Zehn <hoch>"])
    rows = page.locator("#standings tbody tr").all_inner_texts()
    assert sorted(" ".join(row.split()) for row in rows) == [
        "1 A Ann 2 2 0",
        "1 B Bo 2 0 2",
        "1 C Cleo 2 1 1",
    ]


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        page.wait_for_selector("html:not([data-telling])", state="attached")


def test_digits_and_enter_go_to_the_player_or_the_score_that_was_chosen(new_page):
    page = new_page()
    visit(page, "#/any-game")
    page.tap("#main")
    page.focus("#player-1")
    press(page, "Enter", "7", "Enter")
    expect(page.locator(".tally-face b")).to_have_text(["0", "7"])

    page.evaluate("location.hash = '#/own-dice'")
    page.get_by_role("link", name="Farkl").tap()
    page.tap("#main")
    type_in(page, *"600")
    page.focus("#entry-1-0")
    press(page, "Enter", *"900", "Enter")
    expect(page.locator("#entry-1-0 b")).to_have_text("900")


@pytest.mark.parametrize(("players", "code"), [(1, "en"), (2, "fr"), (4, "es"), (8, "de")])
def test_its_screens_fit(studio, players, code):
    names = LONG_NAMES[:players]
    with catalogues.speaking(code), studio.marked_as(code):
        played, others = list(boards(names)), list(pages(names)) if players > 1 else []
        found = [
            (size, number, fault)
            for sizes, shown, scrolls in (
                ((*TABLET_SIZES, PHONE), played, False),
                ((TABLET_SIZES[1], PHONE), others, True),
            )
            for size in sizes
            for number, faults in enumerate(studio.misfits_of_each(shown, size, scrolls))
            for fault in faults
        ]
    assert not found, "\n".join(map(str, found))


def test_its_screens_are_accessible(violations):  # noqa: F811
    played = list(boards(NAMES[:3]))
    own = [html for html in pages(NAMES[:3]) if "page-own-dice" in html or "pad-form" in html]
    for html in (played[3], played[6], played[8], own[0], own[-1]):
        assert violations(html) == violations(html, bright=True) == []
