"""Who is here, and which night a game counts for, where other features meet them."""

import pytest

from pubdice_site.storage.chairs import Chair
from tests.support.nights import begin, play, points, table_order, tap_name
from tests.support.stores import backup_of, choose_file, rename, take_in, twin
from tests.support.tablet import NAMES, Tablet, text_of


def next_table(tablet):
    tablet.open("#/")
    tablet.open("#/chicago")
    tablet.tap("main")
    return table_order(tablet)


def bring(tablet, link, name):
    tablet.tap("to-menu", link)
    tablet.type("name", name)
    tablet.tap("main")


def night_points(tablet, finale):
    tablet.open(finale)
    return {row.player.name: row.points for row in tablet.app.screen.summary.rows}


@pytest.mark.parametrize("by_correcting", [False, True])
def test_a_game_that_is_opened_again_and_finished_stays_in_a_night_that_is_over(by_correcting):
    tablet = begin(NAMES[:2]).start("farkl", 2, {"target": 500}, pad=True)
    game = tablet.address
    for step in ("0bank:500", "1farkl"):
        tablet.send("enter", step)
    tablet.open("#/night/end")
    finale = tablet.address
    tablet.open(game)
    if by_correcting:
        tablet.send("correct", "0")
        tablet.send("enter", "0farkl")
    else:
        tablet.tap("undo")
    assert "It counts this game again once it is finished" in tablet.text
    tablet.reload()
    tablet.app.context.nights.remove_empty()
    if by_correcting:
        tablet.send("correct", "0")
    tablet.send("enter", "0bank:500" if by_correcting else "1farkl")
    assert night_points(tablet, finale) == {"Ann": "1", "Bo": "0"}


@pytest.mark.parametrize("change", ["leave", "take-over", "deal-in"])
@pytest.mark.parametrize("in_a_night", [True, False])
def test_undoing_a_change_of_seats_puts_the_next_table_back(change, in_a_night):
    tablet = begin() if in_a_night else Tablet()
    tablet.start("farkl", 3).app.context.attendance.seat([Chair(name) for name in NAMES[:3]])
    if change == "leave":
        tablet.tap("to-menu", "seat-1", "change-leave", "main")
    else:
        bring(tablet, "seat-1" if change == "take-over" else "deal-in", "Dev")
    changed = next_table(twin(tablet))
    assert (
        changed
        == {
            "leave": ["Ann", "Cleo"],
            "take-over": ["Ann", "Dev", "Cleo"],
            "deal-in": ["Ann", "Bo", "Cleo", "Dev"],
        }[change]
    )
    tablet.reload()
    tablet.tap("undo")
    assert next_table(tablet) == ["Ann", "Bo", "Cleo"]


def test_somebody_who_was_watching_is_still_here_when_their_deal_in_is_taken_back():
    tablet = begin(NAMES[:4]).start("farkl", 3)
    bring(tablet, "deal-in", "Dev")
    tablet.tap("undo")
    assert next_table(tablet) == list(NAMES[:4])


def change_bos_seat(tablet, newcomer):
    if newcomer:
        bring(tablet, "seat-1", newcomer)
    else:
        tablet.tap("to-menu", "seat-1", "change-leave", "main")


@pytest.mark.parametrize("newcomer", ["", "Dev"])
def test_undo_does_not_bring_back_somebody_who_had_already_gone_home(newcomer):
    tablet = begin().start("farkl", 3)
    game = tablet.address
    tablet.open("#/night")
    tap_name(tablet, "here", "Bo")
    tablet.open(game)
    change_bos_seat(tablet, newcomer)
    tablet.reload()
    tablet.tap("undo")
    assert next_table(tablet) == ["Ann", "Cleo"]


@pytest.mark.parametrize(
    ("newcomer", "changed"),
    [
        ("", ["Cleo", "Dev", "Ann"]),
        ("Eli", ["Cleo", "Eli", "Dev", "Ann"]),
        ("Dev", ["Cleo", "Dev", "Ann"]),
    ],
)
def test_a_change_of_seats_and_its_undo_move_nobody_else(newcomer, changed):
    tablet, table = Tablet().start("farkl", 3), ["Cleo", "Bo", "Dev", "Ann"]
    tablet.app.context.attendance.seat([Chair(name) for name in table])
    change_bos_seat(tablet, newcomer)
    assert next_table(twin(tablet)) == changed
    tablet.reload()
    tablet.tap("undo")
    assert next_table(tablet) == table


def test_undo_keeps_the_ticks_that_were_changed_after_the_seats():
    tablet = begin(NAMES[:4]).start("farkl", 3)
    game = tablet.address
    change_bos_seat(tablet, "Dev")
    tablet.open("#/night")
    tap_name(tablet, "here", "Dev")
    tablet.open(game)
    tablet.tap("undo")
    assert next_table(tablet) == ["Ann", "Bo", "Cleo"]


@pytest.mark.parametrize("corrected", [["0pins:8", "0pins:2"], ["0pins:10"]])
def test_a_take_over_between_two_balls_is_still_there_when_they_are_corrected_back(corrected):
    tablet = Tablet().start("bowling", 2, pad=True)
    tablet.send("enter", "0pins:9")
    bring(tablet, "seat-0", "Cleo")
    tablet.send("enter", "0pins:1")
    log = tablet.open_game.save.log
    for balls in (corrected, ["0pins:9", "0pins:1"]):
        tablet.send("correct", "0")
        for ball in balls:
            tablet.send("enter", ball)
        assert tablet.open_game.save.log.split() == [balls[0], "Ttake-over:1", *balls[1:]]
    assert tablet.open_game.save.log == log


@pytest.mark.parametrize("six", [False, True])
def test_a_set_up_that_is_backed_out_of_changes_nothing(six):
    tablet = begin(NAMES[:3], "length-60", "main").finish()
    tablet.open("#/")
    tablet.type("how-many", "6" if six else "0")
    tablet.open("#/yacht")
    tablet.tap("remove-0")
    assert tablet.reload().html.count('data-input="name"') == (5 if six else 2)
    tablet.open("#/night")
    tablet.tap("main", "main")
    assert table_order(tablet) == ["Ann", "Bo", "Cleo"]


def test_names_that_were_typed_are_kept_for_another_game():
    tablet = Tablet()
    tablet.open("#/yacht")
    tablet.type("name-0", "Zoë")
    assert next_table(tablet) == ["Zoë", "Player 2"]


def test_a_night_made_of_a_game_does_not_seat_its_leaver():
    tablet = Tablet().start("farkl", 3, {"target": 1000})
    tablet.tap("to-menu", "seat-1", "change-leave", "main")
    tablet.finish().tap("begin-night")
    assert next_table(tablet) == ["Ann", "Cleo"]


def test_one_person_left_in_a_night_is_told_that_it_takes_two():
    tablet = begin(NAMES[:2], "length-60").finish()
    tablet.open("#/night")
    tap_name(tablet, "here", "Bo")
    tablet.tap("main")
    assert "page-setup" in tablet.html and "It takes two to count towards tonight" in tablet.text


def test_whoever_gave_up_a_seat_cannot_be_joined_to_somebody_whom_they_played():
    tablet = Tablet().start("farkl", 2)
    bring(tablet, "seat-0", "Cleo")
    tablet.open("#/players")
    tap_name(tablet, "edit", "Ann")
    assert 'id="twin"' not in tablet.html


def test_a_player_cannot_take_the_name_of_a_computer_in_their_game():
    tablet = Tablet().start("crag", ("Ann", "Ace"), computers={1: "novice"})
    rename(tablet, "Ann", "Ace")
    assert "There is already a Ace" in tablet.text


def test_an_imported_name_reaches_an_unfinished_game():
    tablet = Tablet().start("crag", 2)
    other = twin(tablet)
    other.store.pop(other.store.keys("playing/")[0])
    rename(other, "Ann", "Annie")
    take_in(tablet, backup_of(other))
    assert "Annie" in tablet.open("#/").html


def test_a_player_whose_only_game_was_cut_short_is_not_told_that_they_have_played_none():
    tablet = Tablet().start("chicago", 2)
    tablet.tap("to-menu", "last-orders")
    ann = tablet.finish().open_game.save.players[0].id
    assert "Ann has played, but only a whole game" in text_of(tablet.open(f"#/player/{ann}").html)
    assert "No games yet" not in tablet.open("#/players").html


def test_an_import_says_that_tonight_goes_on_though_the_other_tablet_has_ended_it():
    tablet = begin(NAMES[:2])
    play(tablet, "66666", "11111")
    other = twin(tablet)
    other.time += 60
    other.open("#/night/end")
    choose_file(tablet, backup_of(other))
    assert "Keep tonight going here, though the other tablet has ended it." in tablet.text
    tablet.tap("confirm-import")
    assert points(tablet) == {"Ann": "1", "Bo": "0"}
