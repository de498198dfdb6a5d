"""What the boards of the token games say at the moments that matter."""

import re

import pytest

from pubdice.records import read_record
from pubdice.traits import Phase, Progress
from tests.support.tablet import Tablet


def thrown(tablet, *throws):
    for faces in throws:
        tablet.throws(*faces).tap("main")
    return tablet


def test_seven_up_gives_the_stakes_and_then_flies_the_tokens():
    tablet = thrown(Tablet().start("seven-up", 3, {"starting-tokens": 4}), (4, 5))
    assert "A 7 takes 2 from the pot. 17% chance of going out." in tablet.text
    assert "Out Out −3 −2 −1 +2 −1 −2 −3 Out Out" in tablet.text
    assert len(re.findall(r'data-from="purse-0"\s+data-to="purse-pot"', tablet.html)) == 2
    thrown(tablet, (6, 6))
    assert "pays the 4 tokens they have left. Bo is out first, and is the loser." in tablet.text


def test_eleven_up_can_be_stopped_and_the_stop_undone():
    tablet = thrown(Tablet().start("eleven-up"), (2, 6), (6, 6))
    assert "Bo throws 12 and doubles the pot with 3 tokens." in tablet.text
    tablet.tap("other-0")
    assert "It’s a tie!" in tablet.text and "6 tokens left in the pot went to nobody" in tablet.text
    tablet.tap("undo")
    assert "An 11 takes the pot of 6." in tablet.text


def test_help_your_neighbor_shows_owners_and_explains_a_void_throw():
    assert "Ann Bo Cleo Dev Nobody Nobody" in Tablet().start("help-your-neighbor", 4).text
    tablet = Tablet().start("help-your-neighbor", 2, {"starting-tokens": 3})
    thrown(tablet, (1, 1, 4), (1, 4, 4))
    assert "Ann and Bo would run out together, so nobody pays. Bo throws again." in tablet.text


def test_aces_in_the_pot_counts_down_the_finale():
    tablet = thrown(Tablet().start("aces-in-the-pot"), (1, 1), (1, 1), (2, 3))
    assert "2 more throws with no 6 win the pot. A 6 passes the token to Ann." in tablet.text
    assert 'aria-label="1 of 3 throws with no 6"' in tablet.html


def test_bouncer_names_the_number_to_beat_and_the_throws_that_end_it():
    tablet = thrown(Tablet().start("bouncer", 3, {"starting-tokens": 3}), (6,))
    assert "Bo goes out on a 1 or 2" in tablet.text and "To beat 6 A" in tablet.text
    assert "Ends it Ends it −3 −2 −1 0" in tablet.text
    thrown(tablet, (4,))
    assert "4 loses to 6: Bo pays 2 to Ann." in tablet.text
    thrown(tablet, (6,))
    assert "6 beats 4: Bo owes 2 to Cleo. Bo is 1 short, which ends the game." in tablet.text


@pytest.mark.parametrize(
    ("game_id", "options", "steps", "progress"),
    [
        ("seven-up", "starting-tokens=3", "6-6", Progress(Phase.STILL_IN, 2)),
        ("eleven-up", "", "5-5; 5-5; 5-5", Progress(Phase.ROUND, 2, 10)),
        ("eleven-up", "rounds=unlimited", "", Progress(Phase.ROUND, 1)),
        ("eleven-up", "rounds=1 starting-tokens=3", "1-1; 1-1; 1-1", Progress(Phase.PLAY_OFF)),
        ("help-your-neighbor", "", "1-3-5", Progress(Phase.TOKENS_IN_PLAY, 27)),
        ("aces-in-the-pot", "", "1-1", Progress(Phase.TOKENS_IN_PLAY, 4)),
        ("aces-in-the-pot", "", "1-1; 1-1; 1-1", Progress(Phase.FINALE)),
    ],
)
def test_a_game_says_where_it_stands(game_id, options, steps, progress):
    match = read_record(f"game: {game_id}\nplayers: 3\noptions: {options}\n{steps}").match
    assert match.game.progress(match.state) == progress
