"""Hints and the review, as the table sees them."""

import re

import pytest

from pubdice.advice import can_review, has_decisions
from pubdice.catalog import GAME_IDS
from pubdice_site.board.view import find_view
from pubdice_site.device import StillLoading
from pubdice_tools.solvers import solved_table
from tests.support.tablet import Tablet

COACHED = [game for game in GAME_IDS if has_decisions(game) and game != "letter-rip"]


def coached(*game, tablet=None, **details):
    tablet = tablet or Tablet()
    tablet.app.context.settings.choose("hints", "on")
    return tablet.start(*game, **details)


def test_hints_are_off_until_the_table_turns_them_on():
    assert 'id="hint"' not in Tablet().start("yacht").html
    assert 'id="hint"' not in coached("seven-up").html
    assert [game for game in GAME_IDS if find_view(game).coaching] == COACHED


def test_a_hint_gives_the_best_move_its_odds_and_the_runners_up():
    tablet = coached("yacht", 1, {"rule-set": "score-card"}).throws(4, 4, 4, 1, 2)
    assert not tablet.control("hint").do
    tablet.tap("main")
    assert not tablet.open_game.save.hinted
    tablet.tap("hint")
    assert re.search(
        r"Exact Keep the 4s \d\.\d+ points better than the next\. \d+% for", tablet.text
    )
    assert tablet.text.count("points worse") == 2
    tablet.tap("hint-1")
    assert tablet.match.plays[-1].args == (1, 2) and "hint-card" not in tablet.html
    tablet.reload()
    assert "Hints used" in tablet.text


def test_a_hint_gives_the_odds_of_what_the_re_roll_goes_for():
    tablet = coached("yacht", 1).throws(1, 2, 3, 4, 4)
    tablet.tap("main", "hint")
    assert re.search(r"Keep 1-2-3-4 [^%]* 31% for Big Straight", tablet.text)


def test_advice_that_is_not_exact_says_so():
    tablet = coached("yacht", 1, {"upper-bonus": "on"})
    tablet.tap("main", "hint")
    assert "An estimate" in tablet.text


def test_a_hint_waits_for_its_table():
    arrived = []

    def tables(name):
        if not arrived:
            raise StillLoading(name)
        return solved_table(name)

    tablet = coached("crag", tablet=Tablet(tables=tables))
    tablet.tap("main", "hint")
    assert "Fetching the odds" in tablet.text and not tablet.open_game.save.hinted
    arrived.append(True)
    assert "hint-1" in tablet.send("wake").html


@pytest.mark.parametrize("game_id", COACHED)
def test_following_every_hint_finishes_a_game_and_its_review_adds_up(game_id):
    tablet = coached(game_id, 2, {"target": 2500} if game_id == "farkl" else {})
    while not tablet.match.over:
        if "hint-card" not in tablet.html and tablet.control("hint").do:
            tablet.tap("hint")
        tablet.tap("hint-1") if "hint-card" in tablet.html else tablet.tap_something()
    assert tablet.open_game.save.hinted
    if can_review(tablet.match):
        tablet.open(f"#/review/{tablet.open_game.save.id}")
        tablet.wait(1)
        sums = re.findall(r"Par (\S+) Luck (\S+) Skill (\S+) Result (\S+)", tablet.text)
        assert len(sums) == 2
        for figures in sums:
            *parts, result = (float(f.replace("−", "-").rstrip("%")) for f in figures)
            assert sum(parts) == pytest.approx(result)


def test_the_review_names_the_costliest_choice():
    tablet = Tablet().start("crag", 1).throws(6, 6, 1)
    tablet.tap("main", "box-twos")
    while not tablet.match.over:
        tablet.open_game.hand_over(0, "expert")
        tablet.send("hurry")
    tablet.open(f"#/review/{tablet.open_game.save.id}")
    tablet.wait(1)
    assert re.search(
        r"Costliest choices Score Twos Better: Score Crag cost \d+\.\d points", tablet.text
    )
