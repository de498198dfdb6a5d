"""Today's game: one attempt, without help, and streaks that clocks and merges cannot upset."""

import json
import time
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from pubdice.asides import LAST_ORDERS
from pubdice.challenges.days import GAMES
from pubdice.protocol import TABLE, Play, Refused
from pubdice.stats.careers import career
from pubdice.stats.fairness import tallies
from pubdice_site.backups.merging.joining import join_players
from pubdice_site.language.dates import day_number
from pubdice_site.screens.today_tile import today
from pubdice_site.storage import saved_games
from pubdice_site.storage.saved_games import FINISHED, SavedGames
from pubdice_site.templating import environment
from tests.frozen.coverage import FOLDER
from tests.support.same_dice import DAY, finish, named, play_today
from tests.support.stores import backup_of, names, saves, take_in
from tests.support.tablet import MemoryStore, Tablet, text_of


def tile(tablet):
    return today(tablet.app.context)


def tile_words(tablet):
    return text_of(environment().get_template("widgets/today.html").module.today_tile(tile(tablet)))


@pytest.fixture
def local(monkeypatch):
    """Moves the tablet to a zone, and gives the moment at which its clocks show a time."""

    def local(zone, when):
        monkeypatch.setenv("TZ", zone)
        time.tzset()
        return datetime.fromisoformat(when).replace(tzinfo=ZoneInfo(zone)).timestamp()

    yield local
    monkeypatch.undo()
    time.tzset()


def at(tablet, moment):
    tablet.time = moment
    return tablet


def test_every_days_game_starts_in_one_tap_and_ends_in_a_full_result():
    tablet, played = Tablet(), set()
    for day in range(1, 7):
        tablet.time += DAY
        assert not tile(tablet).done
        played.add(play_today(tablet).open_game.save.game)
        for words in ("Expert, same dice", "Best move in", "cost most", "Try it again"):
            assert words in tablet.text
        assert tile(tablet)[1:3] == (True, day)
    assert played == set(GAMES) and names(tablet) == ["Player 1"]
    assert tile_words(tablet) == "Today’s game Done for today · 6 days in a row"
    assert "page-retry" in tablet.tap("retry").html
    assert tallies(saves(tablet)) == []


def test_the_early_tile_has_no_date():
    tablet = Tablet()
    tablet.app.context.early = True
    assert tile_words(tablet) == "Today’s game The same dice for everyone"


def test_the_message_has_a_mark_for_each_turn():
    tablet = play_today(Tablet())
    tablet.tap("main")
    marks = tablet.effects("share-link")[0]["words"].splitlines()[2]
    assert set(marks) <= set("🟢🟨🔻")
    assert len(marks) == tablet.match.game.progress(tablet.match.state).of


def test_nothing_helps_and_nobody_else_can_play():
    tablet = Tablet()
    tablet.app.context.settings.choose("help", "coach")
    tablet.open("#/today/play")
    tablet.tap("main")
    session, help = tablet.session, tablet.app.screen.variables["position"].help
    assert 'id="hint"' not in tablet.html and not (help.coach or help.tables)
    for meddle in (
        lambda: session.hand_over(0, "expert"),
        lambda: session.aside(Play(TABLE, LAST_ORDERS)),
        lambda: session.submit([Play(TABLE, LAST_ORDERS)]),
    ):
        with pytest.raises(Refused):
            meddle()
    tablet.tap("to-menu")
    assert not {"seat-0", "last-orders"} & {control.id for control in tablet.controls()}
    assert "page-play" in tablet.open(f"#/seat/{session.save.id}/1").html


def test_a_reload_resumes_and_a_finished_attempt_stands():
    tablet = Tablet()
    tablet.open("#/today/play")
    tablet.tap("main")
    log = tablet.open_game.save.log
    tablet.reload()
    tablet.open("#/today/play")
    assert tablet.open_game.save.log == log and tile(tablet).under_way
    save = finish(tablet).open_game.save
    tablet.open(f"#/play/{save.id}")
    tablet.send("undo")
    assert "page-today" in tablet.open("#/today/play").html
    assert [one.over for one in saves(tablet)] == [True]


@pytest.mark.parametrize("merged", [False, True])
def test_deleting_gives_no_second_attempt(merged):
    tablet = named("Ann")
    tablet.tap("main", "main", "to-menu", "ask", "abandon")
    if merged:
        backup, tablet = backup_of(tablet), Tablet(5).start("crag", ["Ann"])
        take_in(tablet, backup)
    tablet.open("#/today/play")
    assert "That attempt was deleted" in tablet.text and tile(tablet).done
    assert "counts for nothing" in play_today(tablet).text
    assert tile(tablet).streak == 0
    assert not career(saves(tablet), tablet.app.context.roster.named("Ann").id).records


def test_a_deletion_can_be_taken_back():
    tablet = play_today(Tablet())
    tablet.tap("to-story", "ask", "delete", "take-back")
    assert tile(tablet).streak == 1 and not tablet.app.context.roster.people.spent


def test_the_player_can_be_changed_and_each_has_an_attempt():
    tablet = Tablet().start("crag", ["Ann", "Bo"]).start("crag", ["Bo"])
    tablet.open("#/today/play")
    assert "Not Bo?" in tablet.text
    tablet.tap("not-me")
    tablet.type("who", "Ann")
    play_today(tablet).tap("to-today")
    assert [save.players[0].name for save in saves(tablet) if save.deal] == ["Ann"]
    tablet.type("who", "Bo")
    assert play_today(tablet).open_game.save.deal.attempt == "on-the-day"


def test_an_earlier_day_mends_no_streak():
    tablet = play_today(Tablet())
    for attempt in ("first", "practice"):
        tablet.tap("to-today", "day-1")
        assert finish(tablet).open_game.save.deal.attempt == attempt
    assert tile(tablet).streak == 1


def test_a_game_begun_at_a_minute_to_midnight_counts_for_that_day(local):
    tablet = at(Tablet(), local("Europe/London", "2027-07-01 23:59"))
    play_today(tablet)
    assert tablet.time > local("Europe/London", "2027-07-02 00:00")
    assert tile(tablet)[1:3] == (False, 1)
    assert tile(play_today(tablet))[1:3] == (True, 2)


@pytest.mark.parametrize("days", [("03-27", "03-28", "03-29"), ("10-30", "10-31", "11-01")])
def test_the_days_on_which_clocks_change_are_one_day_each(local, days):
    for day in days:
        for hour in ("00:00", "01:30", "23:59"):
            number = day_number(local("Europe/London", f"2027-{day} {hour}"))
            assert number == (date.fromisoformat(f"2027-{day}") - date(1970, 1, 1)).days


def test_far_zones_share_the_dice_of_a_date(local):
    logs = set()
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kathmandu"):
        for hour in ("00:01", "23:58"):
            tablet = at(Tablet(), local(zone, f"2028-02-29 {hour}"))
            tablet.open("#/today/play")
            tablet.tap("main")
            logs.add((tablet.open_game.save.deal.seed, tablet.open_game.save.log))
    assert [seed for seed, _log in logs] == ["day-21243"]


def test_a_page_left_open_overnight_starts_the_new_day():
    tablet = Tablet()
    tablet.open("#/today/play")
    tablet.open("#/today")
    tablet.time += DAY
    tablet.tap("main")
    assert [save.deal.seed for save in saves(tablet)] == [f"day-{day_number(tablet.time)}"]


def test_a_wrong_clock_that_is_put_right_costs_nothing():
    tablet = play_today(Tablet())
    right = tablet.time
    for wrong in (right + 400 * DAY, right - 4000 * DAY):
        play_today(at(tablet, wrong))
    assert tile(at(tablet, right + DAY))[1:3] == (False, 1)
    assert tile(play_today(tablet)).streak == 2
    assert tile(at(tablet, right + 3 * DAY)).streak == 0


def test_joining_and_renaming_keep_a_streak():
    tablet = play_today(named("Ann"))
    tablet.time += DAY
    tablet.tap("to-today")
    tablet.type("who", "")
    tablet.type("name", "Annie")
    context = play_today(tablet).app.context
    assert tile(tablet).streak == 1
    join_players(*context.roster.players, context.roster, context.storage)
    context.start_over()
    context.roster.update(context.roster.players[0]._replace(name="Anne"))
    assert tile(tablet)[1:3] == (True, 2)


def test_home_parses_few_games_however_long_the_streak(monkeypatch):
    tablet = play_today(Tablet())
    (key,) = tablet.store.keys("finished/")
    first, text = day_number(tablet.time), tablet.store[key]
    for day in range(first - 200, first):
        tablet.store[key.replace(str(first), str(day))] = text.replace(f"-{first}", f"-{day}")
    read, real = [], saved_games.from_document
    monkeypatch.setattr(saved_games, "from_document", lambda one: read.append(1) or real(one))
    assert tile(tablet).streak == 201 and len(read) < 5


@pytest.mark.parametrize("imported", [False, True])
def test_the_frozen_tablet_opens_whole(imported, local):
    local("UTC", "2027-01-01")
    stored = json.loads((FOLDER / "format-1/tablet-same-dice.json").read_text())
    tablet = Tablet(store=MemoryStore({} if imported else stored))
    tablet.time += 3 * DAY + 3600
    if imported:
        take_in(tablet, (FOLDER / "format-1/backup-same-dice.json").read_bytes())
    assert tile(tablet).streak == 2 and tablet.app.context.roster.people.spent
    assert tile(play_today(tablet)).streak == 3
    tablet.open(f"#/result/{saves(tablet)[0].id}")
    assert "Against Bo: won" in tablet.text


def test_any_game_alone_shows_par_and_the_best_so_far():
    tablet = Tablet().start("crag", 1)
    assert "Par 150" in tablet.text and "Your best" not in tablet.text
    score = tablet.finish().open_game.save.scores[0]
    tablet.tap("main")
    assert f"Par 150 · Your best {score}" in tablet.text
    assert "Par" not in tablet.start("crag", 2).text


def test_the_best_so_far_is_found_without_reading_games_played_in_company(monkeypatch):
    tablet = Tablet()
    alone = tablet.start("crag", 1).finish().open_game.save
    tablet.start("crag", 2).finish()
    read, load = [], SavedGames._load
    monkeypatch.setattr(SavedGames, "_load", lambda self, key: read.append(key) or load(self, key))
    assert [save.id for save in tablet.app.context.saved_games.played_alone(alone)] == [alone.id]
    assert read == [FINISHED + alone.id]
