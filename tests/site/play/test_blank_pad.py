"""The blank pad, and the way in for a table that has its own dice."""

import json
from html import escape

import pytest

from pubdice.match import Match
from pubdice.saves import Dice
from pubdice_site.storage.chairs import Chair
from pubdice_site.storage.habits import favourites
from pubdice_site.storage.named_games import remembered_names
from tests.support import nights
from tests.support.blank_pad import (
    LIVES,
    LOWEST,
    begin,
    correct,
    enter,
    finish,
    long_game,
    table_of,
)
from tests.support.stores import backup_of, saves, take_in
from tests.support.tablet import Tablet


def scores(tablet):
    return tablet.open_game.save.scores


def test_a_game_from_our_own_dice_is_on_its_pad_and_the_next_from_home_is_not():
    tablet = table_of()
    tablet.open("#/own-dice")
    assert sum(control.id.startswith("pad-of-") for control in tablet.controls()) == 9
    tablet.tap("pad-of-yacht", "to-rules", "back", "main")
    assert tablet.open_game.save.dice is Dice.NONE
    tablet.open("#/yacht")
    tablet.tap("main")
    assert tablet.open_game.save.dice is Dice.APP
    for address in ("#/crag/scores", "#/", "#/crag"):
        tablet.open(address)
    tablet.tap("main")
    assert tablet.open_game.save.dice is Dice.APP


@pytest.mark.parametrize("way_in", ["blank-pad", "pad-of-farkl"])
def test_a_computer_sits_a_pad_out_and_stays_at_the_table(way_in):
    tablet, chairs = Tablet(), [Chair("Ann"), Chair("Bo"), Chair("Rob", "expert")]
    tablet.app.context.last_setup.seat(chairs)
    tablet.open("#/own-dice")
    assert "add-computer" not in tablet.tap(way_in).html
    tablet.tap("main")
    assert tablet.open_game.names == ["Ann", "Bo"]
    assert tablet.app.context.attendance.chairs == chairs


def test_a_named_game_is_remembered_with_its_settings_even_from_a_backup():
    first = finish(enter(begin(table_of(), "Mäxchen", LIVES, start=5), (0, -1)))
    begin(first, "421", LOWEST, target="1.000")
    tablet = Tablet()
    take_in(tablet, backup_of(first))
    assert remembered_names(tablet.app.context.saved_games) == ["421", "Mäxchen"]
    tablet.open("#/own-dice")
    tablet.tap("named-0", "main")
    assert tablet.open_game.save.rules == {"winner": "lowest", "start": 0, "target": 1000}
    assert scores(begin(tablet, "MAXCHEN")) == (5, 5, 5)
    tablet.open("#/any-game")
    tablet.type("pad-title", "maxchen")
    assert tablet.control("pad-start").attributes["value"] == "5"
    assert favourites(saves(tablet)) == []


@pytest.mark.parametrize(
    ("name", "way", "figures", "cause"),
    [
        ("x" * 25, None, {}, "24 letters at most"),
        ("", None, {"start": "2.5"}, "Type a whole number"),
        ("", None, {"target": "1000000"}, "-999,999 to 999,999"),
        ("", LIVES, {"start": 0}, "must start with 1 or more"),
        ("", None, {"target": 0}, "must differ"),
    ],
)
def test_set_up_says_what_is_wrong_and_keeps_it(name, way, figures, cause):
    tablet = begin(table_of(), name, way, **figures)
    assert cause in tablet.text and not saves(tablet)
    assert tablet.control(tablet.frame.focus).attributes["value"] == str(
        *figures.values() or [name]
    )


def test_entries_come_in_any_order_and_half_of_one_outlasts_a_reload():
    tablet = enter(begin(table_of()), (2, 30), (2, -45), (0, 7))
    tablet.tap("plus-1", "plus-1", "minus-0", "player-1", "digit-4")
    tablet.reload()
    tablet.tap("digit-2", "digit-9", "rub-out", "main")
    assert scores(tablet) == (6, 44, -15)
    tablet.tap("player-0", *["digit-9"] * 7)
    assert "numbers from -999,999 to 999,999" in tablet.text
    assert "That would make 1,000,005" in tablet.tap("main").html
    tablet.tap("undo", "undo")
    assert scores(tablet) == (6, 2, -15) and "Bo gets 42" in tablet.open_game.told


def test_an_entry_can_change_its_number_or_its_player_or_go():
    tablet = enter(begin(table_of()), (0, 10), *[(1, 1)] * 6)
    tablet.tap("earlier")
    correct(tablet, 0, -20)
    assert scores(tablet) == (-20, 6, 0) and "−20" in tablet.text.partition("Tap a score")[2]
    tablet.tap("later", "entry-3", "player-2", "main")
    assert scores(tablet) == (-20, 5, 1)
    tablet.tap("entry-3", "other-1")
    assert scores(tablet) == (-20, 5, 0)
    tablet.reload()
    tablet.tap("undo", "undo", "undo")
    assert scores(tablet) == (10, 6, 0)


def test_plus_and_minus_rest_while_a_number_is_typed():
    tablet = begin(table_of())
    tablet.tap("player-0", "digit-2")
    assert not tablet.control("plus-0").do and not tablet.control("minus-1").do
    tablet.tap("rub-out", "plus-0", "entry-0")
    assert scores(tablet) == (1, 0, 0) and "Correcting Ann" in tablet.frame.announcement


def test_a_correction_can_end_the_game_and_correcting_back_restores_it():
    tablet = enter(begin(table_of(), way=LIVES), (0, -3), (1, -1), (2, -2))
    log = tablet.open_game.save.log
    correct(tablet, 1, -3)
    assert tablet.match.over and "A later entry no longer counts" in tablet.text
    tablet.reload()
    correct(tablet, 1, -1)
    assert tablet.open_game.save.log == log and not tablet.match.over


def test_a_latecomer_starts_as_the_others_did_and_gets_no_earlier_entry():
    tablet = enter(begin(table_of(), way=LIVES), (0, -2))
    tablet.tap("to-menu", "deal-in")
    assert "Start at 3" in tablet.text and "At the lowest total, 1" in tablet.text
    tablet.type("name", "Dev")
    tablet.tap("main", "entry-0", "player-3", "main")
    assert "not in the game at that point" in tablet.text and scores(tablet) == (1, 3, 3, 3)
    tablet.tap("other-0")
    for seat in range(3):
        tablet.tap("to-menu", f"seat-{seat}", "change-leave", "main")
    assert "Dev wins!" in finish(tablet).text


def test_the_tray_is_hidden_until_asked_for_outlasts_everything_and_decides_nothing():
    tablet = begin(table_of())
    assert "tray-1" not in tablet.html
    tablet.tap("other-0", "tray-4")
    tablet.throws(6, 1, 2, 3).tap("main", "die-0")
    assert len(tablet.throws(5, 5, 4).tap("main").solid["dice"]) == 3
    assert not tablet.match.plays
    correct(enter(tablet, (0, 1), (0, 1)), 0, 2)
    tablet.tap("undo", "undo")
    tablet.reload()
    faces = [tablet.control(f"die-{at}").attributes["aria-label"][-1] for at in range(4)]
    assert faces == list("6554") and tablet.control("die-0").attributes["aria-pressed"] == "true"
    assert "die-0" not in tablet.tap("other-0").html


def test_nobody_starts_and_playing_again_keeps_the_name_and_the_seats():
    tablet = table_of()
    assert "starts" not in tablet.open("#/any-game").html
    finish(enter(begin(tablet, "Bunco", LOWEST), (0, 1))).tap("main")
    save = tablet.open_game.save
    assert (save.name, save.head, save.rules["winner"]) == ("Bunco", 0, "lowest")


def test_the_name_is_text_wherever_a_games_name_shows():
    name = '<i>10,000</i> & "{x}"/%'
    tablet = begin(nights.begin(), name)
    save_id, player = tablet.open_game.save.id, tablet.open_game.save.players[0].id

    def check(*pages):
        for page in pages:
            shown = tablet.open(f"#/{page}").html.replace("&#34;", "&quot;")
            assert escape(name) in shown and "<i>10" not in shown, page

    check("", "night/end", f"menu/{save_id}", f"seat/{save_id}/1", f"play/{save_id}")
    finish(enter(tablet, (0, 50), (1, 20)))
    check(*(f"{page}/{save_id}" for page in ("result", "story", "replay", "print")))
    check("night", "history", "own-dice", f"player/{player}")
    tablet.open(f"#/result/{save_id}")
    tablet.send("share", "text")
    (shared,) = tablet.effects("share")
    assert shared["text"].startswith(name) and shared["name"].startswith("i-10000-i-x-")
    tablet.open("#/night")
    tablet.tap("last-game")
    assert tablet.address == "#/next"
    nights.end(tablet)
    assert f"in one turn of {name}" in tablet.text


def test_records_and_history_go_by_the_name_whatever_its_case_or_accents():
    tablet = table_of()
    for name, points in (("Mäxchen", 30), ("Bunco", 5), ("MAXCHEN", -10)):
        finish(enter(begin(tablet, name, LOWEST), (0, points), (1, 40), (2, 50)))
    assert "A personal best for Ann (-10, was 30)" in tablet.text
    chart, player = tablet.app.screen.chart, tablet.open_game.save.players[0].id
    assert all(0 <= y <= 100 for trace in chart.traces for _x, y in trace.points)
    assert "came back" not in tablet.text
    tablet.open("#/")
    assert "Ann won the last game of MAXCHEN." in tablet.text
    tablet.open(f"#/player/{player}")
    rows = [
        (row.name, len(row.record.scores), row.record.best[0]) for row in tablet.app.screen.rows
    ]
    assert rows == [("Bunco", 1, 5), ("MAXCHEN", 2, -10)]
    tablet.open("#/history")
    (kind,) = (kind for kind in tablet.app.screen.kinds.values() if kind.name == "MAXCHEN")
    tablet.type("filter-game", kind.id)
    assert tablet.app.screen.total == 2 and "Bunco" in tablet.text
    tablet.type("filter-game", "any-game")
    assert tablet.app.screen.total == 3


@pytest.mark.parametrize(
    "draft", [{"seat": "7"}, {"seat": "0", "typed": "x"}, {"seat": "0", "correcting": "9"}]
)
def test_a_draft_that_does_not_fit_is_dropped(draft):
    tablet = enter(begin(table_of()), (0, 1))
    (key,) = tablet.store.keys("playing/")
    tablet.store[key] = json.dumps(json.loads(tablet.store[key]) | {"draft": draft})
    assert "Ann leads" in tablet.reload().html and tablet.open_game.save.draft == {}


def test_in_a_long_game_a_tap_replays_nothing_and_shows_no_more(monkeypatch):
    short, long = long_game(10), long_game(1000)
    monkeypatch.setattr(Match, "_replay", lambda *_: pytest.fail("The game was replayed"))
    for tablet in (short, long):
        enter(tablet, (3, 12)).tap("plus-0", "earlier", "undo")
    assert long.html.count("<") == short.html.count("<")


@pytest.mark.parametrize(("game_id", "lives"), [("mia", 3), ("liars-dice", 5)])
def test_a_bluffing_game_with_real_dice_has_its_lives_counted(game_id, lives):
    tablet = Tablet()
    tablet.open("#/yacht")
    tablet.tap("dice-kind-real")
    tablet.open(f"#/{game_id}")
    tablet.tap("main")
    assert tablet.open_game.save.dice == "app"
    name = tablet.match.game.name
    tablet.open(f"#/{game_id}")
    tablet.tap("to-lives-pad", "main")
    assert tablet.open_game.save.name == name
    assert (tablet.match.state.winner, tablet.match.state.totals) == ("last-left", (lives, lives))


def test_minus_takes_no_life_from_a_player_who_is_out():
    tablet = begin(table_of(), "Schocken", LIVES, start=1)
    tablet.tap("minus-0")
    assert not tablet.control("minus-0").do
    tablet.tap("plus-0")
    assert tablet.match.state.totals[0] == 1
