"""`import pubdice`, and the page that describes it."""

import copy
import doctest
import pickle
import random
from pathlib import Path

import pytest

import pubdice
from pubdice.games.chicago import Hit
from pubdice.protocol import Event, Play

PAGE = Path(__file__).parents[2] / "docs" / "engine.md"


def test_the_examples_on_its_page_run():
    text = PAGE.read_text("utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, PAGE.name, str(PAGE), 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert not failed and tried > 10
    assert all(f"`{name}" in text for name in pubdice.__all__)


@pytest.mark.parametrize("game_id", pubdice.GAME_IDS)
def test_every_game_can_be_played_by_its_legal_steps_and_read_back(game_id):
    rng, match = random.Random(0), pubdice.new_match(game_id, 3)
    while not match.over and len(match.plays) < 150:
        pubdice.play(match, rng.choice(pubdice.legal_steps(match)), rng)
    assert pubdice.read_match(pubdice.write_record(match)).plays == match.plays != []


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("1-2-3; reroll 1", "pass an rng"),
        ("1-2-3; score ones; bank", "must come next"),
        ("1-2-9", "9"),
    ],
)
def test_steps_that_are_refused_change_nothing(steps, cause):
    match = pubdice.new_match("crag", 2)
    with pytest.raises(pubdice.Refused, match=cause):
        pubdice.play(match, steps)
    assert (match.plays, pubdice.legal_steps(match)) == ([], ["roll"])


def test_an_rng_throws_only_the_dice_that_are_left_out():
    match = pubdice.new_match("crag", 1)
    pubdice.play(match, "roll; 1-2-3; reroll 1-2; score threes", random.Random(0))
    assert [len(play.faces) for play in match.plays] == [3, 2, 0] and match.plays[0].faces == (
        1,
        2,
        3,
    )


@pytest.mark.parametrize("face", [1.5, 2.0, True, "3", None])
def test_a_face_is_a_whole_number(face):
    match = pubdice.new_match("chicago", 2)
    with pytest.raises(pubdice.Refused, match="No die shows"):
        match.record(Play(0, "roll", faces=(1, face)))
    assert match.plays == []


def test_a_resumed_match_writes_no_record_and_has_a_history_of_its_own():
    begun, resumed = pubdice.new_match("chicago", 2), pubdice.new_match("chicago", 2)
    pubdice.play(begun, "1-1")
    resumed.resume(begun.state)
    pubdice.play(resumed, "1-2; 1-2")
    with pytest.raises(pubdice.Refused, match="resumed"):
        pubdice.write_record(resumed)
    assert [moment.play.seat for moment in resumed.history()] == [1, 0]
    resumed.rewind(0)
    assert resumed.state == begun.state


def test_a_typed_event_is_still_the_tuple_that_it_was():
    (event,) = pubdice.play(pubdice.new_match("chicago", 2), "1-1")
    assert event == Event("hit", 0, {"target": 2, "total": 2, "points": 2}) and event.points == 2
    for twin in (copy.deepcopy(event), pickle.loads(pickle.dumps(event)), event._replace(seat=0)):
        assert type(twin) is Hit and twin == event


def test_a_refusal_reads_in_english_and_keeps_its_parts():
    with pytest.raises(pubdice.Refused) as caught:
        pubdice.new_match("farkl", 1)
    assert str(caught.value) == "Farkl takes 2 to 8 players, not 1."
    assert caught.value.values["fewest"] == 2
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
    assert str(pubdice.Refused("{as it is}")) == "{as it is}"
