"""Keeping only the scores, through the app's own controls."""

import pytest

from pubdice_site.backups.file import gather, read_backup, write_backup
from pubdice_site.storage.endings import counting
from tests.engine.test_pads import PADDED
from tests.site.games.test_every_game import check_page
from tests.support.pseudo import NAMES, pseudo_language, unmarked
from tests.support.tablet import Tablet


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
    assert tablet.open_game.save.scores_only
    tablet.open("#/chicago")
    assert "Just the scores" not in tablet.text
    tablet.tap("main")
    assert tablet.open_game.save.real_dice and not tablet.open_game.save.scores_only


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


def test_a_correction_asks_before_it_rubs_out_later_entries():
    tablet = enter(Tablet().start("farkl", rules={"target": 2000}, pad=True), 500, 600, 50, 100)
    tablet.tap("entry-1-0")
    enter(tablet, 5000)
    assert "the last 2 entries would be rubbed out" in tablet.text and scores(tablet) == [550, 700]
    tablet.tap("main")
    assert scores(tablet) == [5000, 600] and tablet.match.over
    tablet.tap("entry-1-0")
    enter(tablet, 500)
    assert "the game goes on" in tablet.text and tablet.store.keys("playing/")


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
            elif tablet.open_game.pad_entry.complete:
                tablet.tap("main")
            else:
                tablet.tap_something()
        tablet.tap("to-replay")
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
