"""Keeping only the scores, through the app's own controls."""

import pytest

from pubdice.protocol import Play
from pubdice_site.backups.file import gather, read_backup, write_backup
from pubdice_site.storage.endings import counting
from tests.engine.test_pads import PADDED
from tests.site.games.test_every_game import check_page
from tests.support.pseudo import NAMES, pseudo_language, unmarked
from tests.support.tablet import Tablet, text_of


def enter(tablet, *turns):
    for points in turns:
        tablet.tap(*(f"digit-{digit}" for digit in str(points)), "main")
    return tablet


def scores(tablet):
    return list(tablet.open_game.save.scores)


def test_set_up_offers_the_pad_only_where_there_is_one_and_not_to_computers():
    tablet = Tablet()
    tablet.open("#/farkl")
    tablet.tap("add-computer", "dice-kind-scores", "main")
    assert "A computer must see the dice" in tablet.text
    tablet.tap("remove-2", "main")
    assert tablet.open_game.save.dice == "scores"
    tablet.open("#/chicago")
    assert "Just the scores" not in tablet.text
    tablet.tap("main")
    assert tablet.open_game.save.dice == "real"


def test_a_refused_number_stays_to_be_mended():
    tablet = enter(Tablet().start("farkl", pad=True), 575)
    assert "No dice add up to 575" in tablet.text
    tablet.reload()
    tablet.tap("rub-out", "rub-out", "digit-50", "main")
    assert scores(tablet) == [550, 0] and "Bo’s turn" in tablet.text


def test_a_correction_that_changes_the_winner_says_so_and_can_be_undone():
    tablet = enter(Tablet().start("farkl", rules={"target": 1000}, pad=True), 1000, 950)
    finished_at = tablet.open_game.save.updated
    tablet.time += 3600
    tablet.tap("entry-1-1")
    tablet.reload()
    assert "Turn 1 says 950" in tablet.text
    enter(tablet, 1950)
    assert "That changes the result. Bo wins! It was Ann." in tablet.text
    assert tablet.open_game.save.updated == finished_at
    tablet.tap("undo")
    assert scores(tablet) == [1000, 950] and "Ann wins!" in tablet.text


def test_entries_that_a_correction_leaves_over_come_back_when_it_is_corrected_back():
    tablet = enter(Tablet().start("farkl", rules={"target": 2000}, pad=True), 500, 600, 50, 100)
    tablet.tap("entry-1-0")
    enter(tablet, 5000)
    assert "2 later entries no longer count" in tablet.text and "undoable" not in tablet.html
    assert scores(tablet) == [5000, 600] and tablet.match.over
    tablet.reload()
    tablet.tap("entry-1-0")
    enter(tablet, 500)
    assert "2 later entries count again" in tablet.text and scores(tablet) == [550, 700]


@pytest.mark.parametrize("away", ["to-menu", "to-rules", None])
def test_undo_takes_back_the_correction_wherever_the_table_has_looked_since(away):
    tablet = enter(Tablet().start("farkl", pad=True), 500, 600, 50)
    tablet.tap("entry-1-0")
    enter(tablet, 800)
    tablet.tap(away, "back") if away else tablet.reload()
    before = tablet.control("undo").attributes["data-about"]
    tablet.tap("undo")
    assert scores(tablet) == [550, 600] and "Took back the correction to Ann’s score" in tablet.text
    # So the second half of a double tap is ignored.
    assert tablet.control("undo").attributes["data-about"] != before
    assert "Taken back: “Ann banks 50" in text_of(tablet.tap("undo").html)


def test_digits_outlast_a_correction_that_is_cancelled():
    tablet = enter(Tablet().start("farkl", pad=True), 500)
    tablet.tap("digit-6", "digit-50", "entry-1-0", "digit-9", "other-0", "main")
    assert scores(tablet) == [500, 650]


def test_undo_drops_a_correction_and_then_the_digits_before_it_takes_back_an_entry():
    tablet = enter(Tablet().start("farkl", pad=True), 500)
    tablet.tap("digit-7", "entry-1-0", "digit-6")
    meanings = []
    for draft in ({"typed": "7"}, {}):
        meanings.append(tablet.control("undo").attributes["data-about"])
        tablet.reload()
        tablet.tap("undo")
        assert "Dropped what was being entered." in tablet.text
        assert tablet.open_game.save.draft == draft and scores(tablet) == [500, 0]
    # Each means something new, so a double tap makes only one.
    assert len({*meanings, tablet.control("undo").attributes["data-about"]}) == 3
    tablet.tap("undo")
    assert scores(tablet) == [0, 0]


def test_undo_on_the_result_drops_a_correction_that_was_begun_and_not_the_last_entry():
    tablet = enter(Tablet().start("farkl", rules={"target": 1000}, pad=True), 1000, 950)
    tablet.tap("entry-1-1", "digit-6")
    tablet.open(f"#/result/{tablet.open_game.save.id}")
    tablet.tap("undo")
    assert scores(tablet) == [1000, 950] and "Ann wins!" in tablet.text


def test_digits_do_not_outlast_a_correction_that_ends_the_game():
    tablet = enter(Tablet().start("farkl", rules={"target": 1000}, pad=True), 500, 600)
    tablet.tap("digit-7", "entry-1-0")
    assert enter(tablet, 1000).match.over
    tablet.tap("undo")
    assert scores(tablet) == [500, 600]


def test_people_enter_the_scores_of_a_computer_that_a_file_has_seated():
    tablet = Tablet().start("farkl", computers={0: "expert"}, pad=True)
    assert tablet.frame.wake_in is None
    assert scores(enter(tablet, 500)) == [500, 0]


def test_a_latecomers_start_is_on_the_sheet_and_a_change_to_it_is_told():
    tablet = enter(Tablet().start("farkl", pad=True), 500, 600)
    tablet.tap("to-menu", "deal-in", "start-lowest")
    tablet.type("name", "Cleo")
    assert "Dealt in at 500" in text_of(tablet.tap("main").html)
    tablet.tap("entry-1-0")
    assert "Cleo now has 550 points" in enter(tablet, 550).text and "Dealt in at 550" in tablet.text


def test_a_tenth_frame_is_corrected_ball_by_ball_even_while_it_is_under_way():
    tablet = Tablet().start("bowling", 1, pad=True)
    tablet.tap(*["value-0-10"] * 11, "entry-10-0", "value-0-7")
    assert "Frame 10 of 10" in tablet.text and "Ann, Frame 10 7" in tablet.text
    tablet.tap("value-0-3")
    assert tablet.match.state.frames[0][9] == (7, 3)
    tablet.tap("value-0-10", "entry-10-0")
    assert "Frame 10 of 10" in tablet.text


def test_a_long_pad_shows_a_page_of_turns_and_the_rest_a_tap_away():
    tablet = Tablet().start("farkl", pad=True).played([Play(at % 2, "farkl") for at in range(120)])
    assert tablet.html.count('data-do="correct"') == 48 and "entry-1-0" not in tablet.html
    tablet.tap("earlier", "earlier", "entry-1-0")
    assert scores(enter(tablet, 500)) == [500, 0] and "entry-1-0" in tablet.html


def test_a_score_in_the_wrong_box_is_moved_but_not_onto_a_later_one():
    tablet = Tablet().start("yacht", 1, pad=True)
    tablet.tap("entry-fours-0", "value-0-12", "entry-sixes-0", "value-0-18", "entry-fours-0")
    assert tablet.control("entry-sixes-0").do == "correct"
    tablet.tap("entry-threes-0", "value-0-9")
    assert tablet.match.state.sheets[0][2:6] == (9, None, None, 18)


def test_a_frame_is_corrected_ball_by_ball():
    tablet = Tablet().start("bowling", 1, pad=True)
    tablet.tap("value-0-10", "value-0-3", "entry-1-0", "value-0-9")
    tablet.reload()
    tablet.tap("value-0-1", "entry-2-0", "value-0-4")
    assert tablet.match.state.frames[0] == ((9, 1), (4,))


def test_the_corrected_copy_counts_when_two_tablets_meet():
    tablet = enter(Tablet().start("farkl", rules={"target": 1000}, pad=True), 1000, 950)
    before = read_backup(write_backup(gather(tablet.app.context.storage)).encode()).games[0]
    tablet.tap("entry-1-1")
    enter(tablet, 1950)
    assert counting([before, tablet.open_game.save]).scores == (1000, 1950)


@pytest.mark.parametrize("game_id", PADDED)
def test_every_pad_plays_to_a_result_replays_and_translates(game_id):
    with pseudo_language():
        rules = {"target": 2000} if game_id == "farkl" else {}
        tablet, found = Tablet().start(game_id, NAMES[:2], rules, pad=True), set()
        while "/play/" in tablet.address:
            found.update(unmarked(tablet.frame))
            if not tablet.app.context.notice:
                check_page(tablet)
            earlier = [control for control in tablet.controls() if control.do == "correct"]
            if earlier and tablet.rng.random() < 0.05:
                tablet.tap(tablet.rng.choice(earlier).id)
            else:
                tablet.tap_something()
        tablet.tap("to-story", "to-replay")
        tablet.type("seek", "3")
        assert "pad-sheet" in tablet.html and 'data-do="correct"' not in tablet.html
    assert found == set()


@pytest.mark.parametrize(("game_id", "in_fifties"), [("farkl", True), ("shut-the-box", False)])
def test_keys_for_round_numbers_are_offered_only_where_scores_are_round(game_id, in_fifties):
    tablet = Tablet()
    tablet.open(f"#/{game_id}")
    tablet.tap("dice-kind-scores", "main")
    keys = {control.arg for control in tablet.controls() if control.do == "digit"}
    assert keys == {*"0123456789", *(["00", "50"] if in_fifties else [])}
