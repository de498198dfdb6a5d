"""What every game's view inherits from the catalog."""

import random
import re
from collections import Counter

import pytest

from pubdice.catalog import GAME_IDS, find_game
from pubdice_site.board.about import FAMILIES
from pubdice_site.board.view import find_view
from tests.support.playing import next_play, random_setup
from tests.support.tablet import Tablet, text_of

AWKWARD_NAMES = (
    "<b>Al</b>",
    "{{x}} {0}",
    "\"Q\" 'R' &amp;",
    "محمد",
    "王小明",
    "Zoë",
    "%s",
    "</div>",
)

pytestmark = pytest.mark.parametrize("game_id", GAME_IDS)


def check_page(tablet):
    assert not tablet.app.context.notice
    ids = Counter(re.findall(r'\sid="([^"]*)"', tablet.html))
    assert max(ids.values()) == 1, ids.most_common(1)
    assert not re.search(r"<b>Al|\sstyle=|\bNone\b|&lt;(span|svg)", tablet.html)
    assert tablet.html.count("<div") == tablet.html.count("</div>")


def seat_table(game_id, seed, size=None, **details):
    game, tablet = find_game(game_id), Tablet(seed)
    setup = random_setup(game, tablet.rng, size and game.players[size - 1 if size > 0 else size])
    return tablet.start(game_id, AWKWARD_NAMES[: setup.players], setup.rules, **details)


@pytest.mark.parametrize(("size", "real_dice"), [(1, False), (-1, False), (1, True)])
def test_taps_alone_reach_the_result(game_id, size, real_dice):
    tablet = seat_table(game_id, size + real_dice, size, real_dice=real_dice)
    for _ in range(20_000):
        check_page(tablet)
        if "/result/" in tablet.address:
            break
        tablet.time += 3
        tablet.tap_something()
    assert "Play again" in tablet.text


def test_any_legal_position_renders_and_reloads(game_id):
    """Random plays reach positions that the brass button would lead away from."""
    tablet = seat_table(game_id, 7, 2)
    while not tablet.match.over:
        tablet.open_game.session.follow([next_play(tablet.match, tablet.rng)])
        tablet.send("report")
        check_page(tablet)
        if tablet.rng.random() < 0.03 or tablet.match.over:
            before = (tablet.match.moves, tablet.match.plays, tablet.text)
            tablet.reload()
            assert (tablet.match.moves, tablet.match.plays, tablet.text) == before


def test_computers_finish_a_game(game_id):
    players = max(2, find_game(game_id).players[0])
    tablet = Tablet(3).start(game_id, players, computers={0: "novice", 1: "expert"}).finish()
    assert tablet.match.over


def test_set_up_starts_without_typing(game_id):
    tablet, about = Tablet(), find_view(game_id).about
    tablet.open(f"#/{game_id}")
    assert len(about.how_to_play) == 5 and about.family in FAMILIES
    assert str(about.how_to_play[0]) in tablet.text
    tablet.tap("main")
    assert tablet.match.game.id == game_id and not tablet.match.plays


def test_the_rules_page_names_the_house_rules(game_id):
    view, rng = find_view(game_id), random.Random(0)
    for _ in range(6):
        setup = random_setup(view.game, rng)
        tablet = Tablet().start(game_id, setup.players, setup.rules)
        changed = [o for o in view.options_in_force(setup) if setup.rules[o.key] != o.default]
        named = view.changed_rules(setup.rules)
        named = [rule for rule in named if rule != "Family chart"]
        assert len(named) == len(changed)
        tablet.tap("to-rules")
        check_page(tablet)
        assert all(rule in tablet.text for rule in named) and 'class="die ' in tablet.html


def test_by_default_no_board_shows_a_percentage(game_id):
    tablet = Tablet(4).start(game_id, 3)
    for _board in tablet.boards():
        assert not any("%" in text_of(page) for page in tablet.seen), tablet.text
