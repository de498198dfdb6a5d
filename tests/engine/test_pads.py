"""Score pads referee as the dice would, and any entry can be corrected."""

import random
from dataclasses import replace

import pytest

from pubdice import GAME_IDS, Refused, new_match, play, read_match, write_record
from pubdice.catalog import find_game
from pubdice.corrections import correct, turns
from pubdice.match import Match
from pubdice.pads import find_pad
from pubdice.protocol import Play
from tests.support import playing

PADDED = [game_id for game_id in GAME_IDS if find_pad(game_id)]
every_pad = pytest.mark.parametrize("game_id", PADDED)


def test_which_games_have_one():
    sheets, one_number = "yacht crag general hooligan", "ship-captain shut-the-box"
    assert " ".join(PADDED) == f"{sheets} farkl {one_number} bowling drop-dead"
    with pytest.raises(Refused, match="Chicago cannot be played by its scores alone"):
        read_match("game: chicago; players: 2; entry: scores")


@every_pad
def test_random_pads_pass_every_check(game_id):
    game, rng = find_game(game_id), random.Random(0)
    for _ in range(8):
        setup = replace(playing.random_setup(game, rng), scores_only=True)
        assert playing.check_match(game, setup, rng).over


def entries_for(moment):
    """What somebody with a pencil would write for a play with dice."""
    kinds = {event.kind: event.facts for event in moment.events}
    ball = next((facts for facts in kinds.values() if "fallen" in facts), None)
    if ball:
        return f"pins {ball['count']}"
    if "banked" in kinds:
        return f"{'hot-dice' if 'hot-dice' in kinds else 'bank'} {kinds['banked']['points']}"
    if "box" in (scored := kinds.get("scored", {})):
        return f"{'extra' if 'extra' in kinds else 'score'} {scored['box']} {scored['points']}"
    if hasattr(moment.after, "scores") and moment.after.scores != moment.before.scores:
        return f"score {moment.after.scores[moment.play.seat][-1]}"
    return next((verb for verb in ("farkl", "big-general") if verb in kinds), "")


@every_pad
def test_whatever_dice_score_can_be_entered_and_comes_to_the_same(game_id):
    for seed in range(30):
        thrown = playing.random_match(game_id, seed)
        pad = Match(thrown.game, replace(thrown.setup, scores_only=True))
        play(pad, "; ".join(map(entries_for, thrown.history())))
        assert (pad.over, pad.standings) == (True, thrown.standings)


@pytest.mark.parametrize(
    ("header", "step", "reason"),
    [
        ("farkl", "bank 450", "A first bank takes 500 points, not 450"),
        ("farkl", "bank 575", "No dice add up to 575"),
        ("farkl", "bank 0", "is a Farkl"),
        ("yacht", "score fours 13", "cannot hold 13. It takes: 0, 4, 8, 12, 16, 20"),
        ("yacht", "score chance 31", "No hand scores 31"),
        ("ship-captain", "score 13", "2 to 12, not 13"),
        ("shut-the-box", "score 46", "add up to 45"),
        ("bowling", "pins 11", "at most 10"),
    ],
)
def test_a_value_that_cannot_be_scored_is_refused_with_the_reason(header, step, reason):
    with pytest.raises(Refused, match=reason):
        read_match(f"game: {header}; players: 2; entry: scores; {step}")


def corrected(game_id, steps, turn, *entries, **rules):
    match = new_match(game_id, 2, rules, scores_only=True)
    play(match, steps)
    found = turns(match)[turn]
    return correct(match, found, [Play(found.seat, verb, tuple(args)) for verb, *args in entries])


def scores(match):
    return [standing.score for standing in match.standings]


def test_an_opening_that_is_taken_away_voids_what_hung_on_it_until_it_is_put_back():
    match, dropped = corrected("farkl", "bank 550; farkl; bank 300; farkl; bank 600", 0, ("farkl",))
    assert (scores(match), dropped) == ([600, 0], [])
    match = read_match(write_record(match))
    assert scores(correct(match, turns(match)[0], [Play(0, "bank", (500,))]).match) == [1400, 0]


def test_a_correction_can_end_a_game_sooner_or_open_it_again():
    steps = "bank 500; bank 600; bank 500; farkl"
    match, dropped = corrected("farkl", steps, 0, ("bank", 1000), target=1000)
    assert (match.over, scores(match), len(dropped)) == (True, [1000, 600], 2)
    match, dropped = corrected("farkl", steps, 2, ("bank", 50), target=1000)
    assert (match.over, scores(match), dropped) == (False, [550, 600], [])


def test_a_strike_becomes_two_balls():
    match, _ = corrected("bowling", "pins 10; pins 10; pins 3; pins 4", 0, ("pins", 9), ("pins", 1))
    assert (scores(match), match.next_seat) == ([20, 0], 1)


def test_extra_yachts_go_with_the_first():
    steps = "score yacht 50; score ones 1; extra sixes 30"
    match, _ = corrected("yacht", steps, 0, ("score", "yacht", 0), **{"extra-yachts": "on"})
    assert scores(match) == [30, 1]
