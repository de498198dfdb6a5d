"""What a screen reader is told, and where a keyboard is led. `make test-speech` has Orca say it."""

import re

import pytest

from pubdice.catalog import GAME_IDS, find_game
from tests.support.tablet import Tablet, text_of


def said(frame):
    return f"{frame.announcement} {frame.for_reader}".strip()


def next_thing(tablet):
    """As scripts/page/focus.js finds it."""
    return next(id for id in tablet.frame.next_up if f'id="{id}"' in tablet.html)


def choices(tablet):
    """What the arrow keys go through, before the buttons."""
    live = {control.id for control in tablet.controls() if control.do}
    return [id for id in re.search(r'aria-owns="([^"]*)"', tablet.html)[1].split() if id in live]


def die(tablet, face):
    """The first loose die that shows this."""
    loose = (c for c in tablet.controls() if c.attributes.get("aria-pressed") == "false")
    return next(c.id for c in loose if c.attributes["aria-label"] == f"Die showing {face}")


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_board_leads_to_a_move_and_answers_questions(game_id):
    tablet = Tablet().start(game_id, max(2, find_game(game_id).players[0]))
    for taps in range(25):
        if tablet.match.over:
            break
        live = {control.id for control in tablet.controls() if control.do}
        assert next_thing(tablet) in live
        passed = {c.id for c in tablet.controls() if c.do and "tabindex" in c.attributes}
        assert all(id.startswith(("say-", "whisper-")) for id in passed - {*choices(tablet)})
        if taps % 8 == 0:
            stored = dict(tablet.store)
            for question in ("say-dice", "say-scores", "say-again"):
                assert said(tablet.tap(question)) and not tablet.frame.moved_on
            assert tablet.store == stored
        tablet.tap_something()


def test_a_yacht_turn():
    tablet = Tablet().start("yacht").throws(5, 2, 5, 1, 3, 6, 5, 2)
    assert next_thing(tablet) == "main"
    assert said(tablet.tap("say-dice")) == "No dice have been rolled."
    assert tablet.send("roll").moved_on and next_thing(tablet) == "box-chance"
    assert choices(tablet)[:3] == ["box-chance", "box-fives", "box-threes"]
    stops = [c.id for c in tablet.controls() if "tabindex" not in c.attributes]
    assert [id for id in stops if id.startswith("box-")] == ["box-chance"]

    tablet.tap(die(tablet, 5))
    frame = tablet.tap(die(tablet, 5))
    assert frame.for_reader == "Keeping 5 and 5: 10 in Fives."
    assert not (frame.announcement or frame.moved_on)
    one = die(tablet, 1)
    assert said(tablet.tap(one)) == "Keeping 1, 5 and 5."
    tablet.tap(one)
    throw = said(tablet.send("roll"))
    assert throw == "Ann keeps 5 and 5, and rolls 6, 5 and 2."
    assert said(tablet.tap("say-dice")).startswith(
        "The dice show 2, 5, 5, 5 and 6. 1 roll left. Keeping 5"
    )
    assert said(tablet.tap("say-again")) == throw

    ending = "Ann scores 15 in Fives. Ann has 15 points. Bo’s turn."
    assert said(tablet.tap("box-fives")) == ending == said(tablet.tap("say-again"))
    assert said(tablet.tap("say-scores")) == "Ann has 15 points. Bo has 0 points."


def test_the_key_that_rolls_makes_no_other_move():
    tablet = Tablet().start("yacht").throws(*[1, 2, 3, 4, 5] * 3)
    told = [tablet.send("roll").for_reader for _ in range(3)]
    assert told == ["", "", "No rolls left."]
    assert said(tablet.send("roll")) and len(tablet.match.plays) == 3


def test_whoever_does_their_own_sums_hears_none():
    tablet = Tablet().start("yacht").throws(5, 2, 5, 1, 3)
    tablet.tap("to-menu")
    tablet.type("setting-help", next(iter(re.findall(r'<option value="(\w+)"', tablet.html))))
    tablet.tap("back", "main")
    assert choices(tablet)[:2] == ["box-ones", "box-twos"]
    assert said(tablet.tap(die(tablet, 5))) == "Keeping 5."


def test_somebody_alone_hears_a_total_after_each_turn():
    tablet = Tablet().start("yacht", 1).throws(5, 2, 5, 1, 3)
    assert "has" not in said(tablet.tap("main"))
    assert said(tablet.tap("box-chance")).endswith("Ann has 16 points.")


def test_a_farkl_turn_gives_its_total_once():
    tablet = Tablet().start("farkl", 2, {"opening": 0}).throws(2, 2, 3, 3, 4, 6, 1, 5, 2, 3, 3, 6)
    assert said(tablet.tap("main")).endswith("no points. Ann has 0 points. Bo’s turn.")
    tablet.tap("main")
    one = die(tablet, 1)
    assert next_thing(tablet) == one
    assert said(tablet.tap(one)) == "Keeping 1 for 100."
    assert said(tablet.tap(one)) == "Nothing is picked."
    tablet.throws(5, 2, 3, 3, 6).tap(one, "main")
    assert tablet.frame.for_reader == "Keeping 5 for 50. That makes 150 this turn."
    assert said(tablet.tap("other-0")).endswith("Bo opens with 150. Ann’s turn.")


def test_shut_the_box_tells_the_ways_and_each_tile_has_its_key():
    tablet = Tablet().start("shut-the-box").throws(4, 4)
    assert tablet.tap("main").for_reader == "You can shut 8, or 7 and 1, or 6 and 2, or 5 and 3."
    assert next_thing(tablet) == "tile-8"
    assert tablet.control("tile-5").attributes["data-key"] == "5"
    assert said(tablet.tap("tile-5")) == "Picked 5." and next_thing(tablet) == "main"


@pytest.mark.parametrize("game_id", ["mia", "liars-dice"])
def test_a_secret_is_spoken_only_to_its_owner_and_on_request(game_id):
    tablet = Tablet().start(game_id, 2, {"dice": 2} if game_id == "liars-dice" else {})
    frames = [tablet.throws(5, 3, 6, 6).tap("main")]
    if next_thing(tablet) == "take-over-cup":
        frames += [tablet.tap("say-dice"), tablet.tap("take-over-cup")]
    assert next_thing(tablet) == "cup"
    assert not any(frame.whisper for frame in frames)
    frames.append(tablet.tap("say-dice"))
    assert re.fullmatch("[35] and [35]", tablet.frame.whisper)
    frames.append(tablet.tap("say-again"))
    assert not any(re.search("[356]", said(frame)) for frame in frames)

    tablet.tap(choices(tablet)[1])
    assert next_thing(tablet) == "take-over-cup"
    assert "5" not in said(tablet.tap("say-dice")) and not tablet.frame.whisper


def test_the_tablet_is_passed_by_a_whole_name():
    tablet = Tablet().start("mia", ["Ann", "Maximiliana Rose"]).throws(5, 3)
    tablet.tap("main")
    if next_thing(tablet) == "take-over-cup":
        tablet.tap("take-over-cup")
    tablet.tap(choices(tablet)[1])
    assert '<span class="unseen">Pass to Maximiliana Rose</span>' in tablet.html


def test_the_clock_speaks_at_a_minute_at_ten_seconds_and_at_the_end():
    tablet = Tablet().start("letter-rip", 2, {"entry": "in-turn", "seconds": 120, "rounds": 1})
    tablet.tap("main", "category-music")
    assert said(tablet.tap("say-dice")).startswith("Row 1: ")
    assert said(tablet.tap("say-time")) == "2 minutes left."
    heard = [words for _ in range(120) if (words := said(_tick(tablet)))]
    assert heard[:2] == ["1 minute left.", "10 seconds left."]
    assert len(heard) == 3 and heard[2].startswith("Time! Ann’s answers are sealed.")
    assert tablet.frame.focus == "main"
    assert said(tablet.tap("say-dice")) == "The letters are hidden for now."


def _tick(tablet):
    tablet.time += 1
    return tablet.send("wake")


def test_the_reveal_tells_empty_rows_and_the_standings():
    tablet = Tablet().start("letter-rip", 2, {"entry": "typed", "rounds": 1})
    tablet.tap("main", "category-music")
    assert said(tablet.tap("main")).startswith("Has everybody finished?")
    tablet.tap("other-0", *["main", "other-0", "main"] * 2, "main")
    empty = r"Row 2 of 10\. \w and \w\. Nobody had a name for these letters\."
    assert re.fullmatch(empty, said(tablet.tap("main")))
    assert said(tablet.tap(*["main"] * 9)) == "The standings. Ann has 0 points. Bo has 0 points."


def test_the_winner_is_named_once():
    tablet, heard = Tablet().start("aces-in-the-pot"), ""
    while "/play/" in tablet.address:
        heard += said(tablet.tap("main"))
    assert heard.count("wins!") == 1 and next_thing(tablet) == "main"
    result = tablet.address
    tablet.open("#/")
    assert "wins!" in said(tablet.open(result))


def test_a_pad_tells_its_totals():
    tablet = Tablet().start("shut-the-box", pad=True)
    frame = tablet.tap("digit-6", "main")
    assert said(frame).endswith("Ann has 6 points. Bo’s turn.")
    assert "Bo has 0 points." in said(tablet.tap("say-scores"))
    assert said(tablet.send("roll")).startswith("Add up the tiles that are left open.")


def test_a_pad_says_what_it_wants_next():
    tablet = Tablet().start("yacht", pad=True)
    assert said(tablet.tap("entry-threes-0")) == "What goes in Threes?"


def test_the_keys_are_listed_a_step_from_a_board_and_from_settings():
    tablet = Tablet().start("crag")
    board = tablet.address
    keys = {c.attributes["data-key"] for c in tablet.controls() if c.id.startswith("say-")}
    assert keys <= set(text_of(tablet.tap("shortcuts").html).split())
    tablet.tap("back")
    assert tablet.address == board
    tablet.open("#/settings")
    assert tablet.tap("to-keys").title == "Keyboard"


def test_home_leads_to_a_game():
    tablet = Tablet()
    tablet.open("#/")
    assert next_thing(tablet) == "starters"
    tablet.start("crag").tap("main", "to-home")
    assert next_thing(tablet) == "waiting"


def test_a_claim_is_heard_again_after_a_reload_and_no_key_believes_it():
    tablet = Tablet().start("mia")
    tablet.tap("main")
    if next_thing(tablet) == "take-over-cup":
        tablet.tap("take-over-cup")
    tablet.tap("claim-31")
    assert "Ann claims 31." in said(tablet.reload())
    assert said(tablet.tap("say-dice")) == "You have no dice to peek at. Ann claims 31."
    tablet.send("roll")
    assert tablet.match.plays[-1].verb == "claim"


def test_hazard_says_that_it_wants_a_stake_and_the_arrows_reach_it():
    tablet = Tablet().start("hazard")
    assert "stake tokens" in said(tablet.frame)
    assert {"main-5", "stake-more"} <= {*choices(tablet)}
