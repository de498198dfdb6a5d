"""A game night in the browser, sharing its results, and the fit of their screens."""

import struct

from playwright.sync_api import expect

from e2e.driving import reload, visit
from e2e.static_render import SMALL_SIZES, TABLET_SIZES
from e2e.tapping import HURRY, controls, prepared, seed_dice, throws
from pubdice.records import read_record
from tests.support.nights import crowded_night
from tests.support.tablet import Tablet

SHARE_SHEET = """globalThis.shared = [];
  navigator.canShare = () => true;
  navigator.share = async ({ text, files }) => {
    shared.push([text ?? files[0].type, window.event?.type]);
  };"""


def add(page, name):
    page.fill("#name", name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name=name, pressed=True)).to_be_visible()
    expect(page.locator("#name")).to_have_value("")


def roll_out(page, game_id, faces, rounds=None):
    page.tap(f"#card-{game_id}")
    if rounds:
        page.tap("#unfold")
        page.select_option("#rule-rounds", rounds)
    page.get_by_role("button", name="Start").tap()
    expect(page.locator("#page-play")).to_be_visible()
    throws(page, *map(int, faces.replace(" ", "")))
    controls(page)
    page.tap("#to-menu")
    page.get_by_role("button", name="Play to the end").tap()
    page.get_by_role("button", name="See the result").tap()


def test_a_night_of_three_games_with_a_tie_a_late_arrival_and_a_reload(page):
    page.add_init_script(HURRY)
    seed_dice(page)
    visit(page)
    page.tap("#to-night")
    for name in ("Ann", "Bo", "Cleo"):
        add(page, name)
    page.tap("#main")

    # Ann 30, Bo 15, Cleo 15.
    roll_out(page, "drop-dead", "66666 22222  33333 22222  33333 22222", rounds="1")
    expect(page.locator("#tale")).to_contain_text("Ann set the score to beat, and won by 15")
    page.tap("#to-night")
    add(page, "Dev")
    reload(page)
    page.tap("#main")
    # Ann pays 1, Bo 3 and Cleo 6, and Dev takes the pot.
    roll_out(page, "eleven-up", "55 44 23 56", rounds="1")
    page.tap("#main")
    # Bo makes 2 and 4, Cleo 2 and 3, Dev 2 alone, and Ann nothing.
    roll_out(page, "chicago", "66 11 11 11  66 66 12 66  66 22 66 66" + " 11" * 32)
    page.tap("#to-night")

    worked_out = [
        # Place, player, total, then Drop Dead, Eleven-Up and Chicago.
        "1 B Bo 4½ ½ 1 3",
        "2 A Ann 4 2 2 0",
        "2 D Dev 4 · did not play 3 1",
        "4 C Cleo 2½ ½ 0 2",
    ]
    rows = page.locator("#standings tbody tr")
    expect(rows).to_have_count(4)
    assert [" ".join(row.split()) for row in rows.all_inner_texts()] == worked_out
    page.tap("#end")
    expect(page.locator("#verdict")).to_have_text("Bo wins the night!")
    expect(page.locator("#laurels")).to_contain_text(
        "Ann scored 30 points in one turn of Drop Dead"
    )
    for link, words in (("#to-history", "Bo wins the night"), ("#to-fair", "Dev")):
        page.tap(link)
        expect(page.locator("main")).to_contain_text(words)


def test_a_result_is_shared_copied_and_replayed_with_nothing_sent(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"], timezone_id="Pacific/Tahiti")
    tablet = Tablet().start("crag", 3).finish()
    prepared(page, tablet)
    # It is already Friday in Greenwich.
    expect(page.locator(".subtitle")).to_have_text("Thursday 14 January 2027")
    asked = []
    page.on("request", lambda request: asked.append(request.url))

    page.evaluate("() => { navigator.share = undefined }")
    with page.expect_download() as picture:
        page.tap("#share-picture")
    png = picture.value.path().read_bytes()
    assert picture.value.suggested_filename == "crag-2027-01-14.png"
    assert png[1:4] == b"PNG" and struct.unpack(">I", png[16:20]) == (1080,) and len(png) > 50_000
    page.tap("#show-more")
    with page.expect_download() as text:
        page.tap("#share-text")
    words = text.value.path().read_text("utf-8")
    assert tablet.open_game.verdict in words

    page.evaluate(f"() => {{ {SHARE_SHEET} }}")
    page.tap("#share-picture")
    page.tap("#share-text")
    assert page.evaluate("() => shared") == [["image/png", "click"], [words, "click"]]

    page.evaluate("() => { globalThis.clipboard = navigator.clipboard }")
    for without in ("", "Object.defineProperty(navigator, 'clipboard', { value: undefined })"):
        page.evaluate("() => clipboard.writeText('')")
        page.evaluate(f"() => {{ globalThis.toast?.remove(); {without} }}")
        page.tap("#copy")
        expect(page.locator("#toast")).to_have_text("Copied.")
        record = page.evaluate("() => clipboard.readText()")
        assert read_record(record).match.plays == tablet.match.plays

    page.tap("#to-replay")
    page.locator("#seek").fill("7")
    page.tap("#other-1")
    expect(page.locator(".prompt")).to_contain_text("Move 8 of")
    expect(page.locator("#seek")).to_have_value("8")
    page.tap("#back")
    page.tap("#to-history")
    page.tap("#to-players")
    page.get_by_role("link", name="Ann").tap()
    expect(page.locator("#records")).to_contain_text("Crag")
    expect(page.locator("#form .game-form")).to_contain_text("Crag")
    # Chromium asks for the tab's icon at every address, and loads a font when it is first used.
    files = [url.rpartition("/")[2] for url in asked if not url.endswith((".svg", ".woff2"))]
    assert files == ["crag.bin"], "only the player's recent skill needs a file"


def test_the_screens_fit(studio):
    """Lists may scroll. Results may not."""
    screens = crowded_night()
    found = {
        (name, size): studio.misfits(html, size, name[0] == "/")
        for size in (*TABLET_SIZES, SMALL_SIZES[0])
        for name, html in screens.items()
    }
    assert {where: faults for where, faults in found.items() if faults} == {}
