"""Computers, hints and the review in the browser, with the server stopped."""

from playwright.sync_api import expect

from e2e.driving import reload, visit
from e2e.tapping import HURRY, seed_dice, stored_game, tap_to_the_result
from pubdice.saves import from_document, replay

OTHER_FAMILIES = ("farkl", "shut-the-box", "chicago", "hazard", "aces-in-the-pot")


def test_offline_against_computers_with_a_hint_and_a_review(new_page, host):
    page = new_page(base_url=host.url, service_workers="allow")
    page.add_init_script(HURRY)
    seed_dice(page)
    visit(page)
    expect(page.locator("#offline")).to_have_text("ready offline", timeout=60_000)
    host.stop()
    reload(page)

    page.tap("#card-crag")
    page.select_option("#level-1", "expert")
    page.tap("#unfold")
    page.tap("#setting-hints-on")
    page.tap("#main")
    page.tap("#main")
    page.tap("#hint")
    expect(page.locator("#hint-1")).to_contain_text("better than the next")
    page.tap("#hint-1")
    tap_to_the_result(page)
    page.tap("#to-review")
    expect(page.locator(".review section").last).to_contain_text("Best move in")
    expect(page.locator(".review section").first).to_contain_text("Par 149.8")

    for game_id in OTHER_FAMILIES:
        page.tap("#to-home")
        page.tap(f"#card-{game_id}")
        if game_id == "farkl":
            page.tap("#unfold")
            page.fill("#rule-target", "2500")
            page.tap("#to-house-rules")
            page.fill("#rule-three-1s", "750")
            page.tap("#back")
        page.tap("#main")
        tap_to_the_result(page)
        save = from_document(stored_game(page))
        assert save.players[1].computer == "expert" and replay(save).over
