"""What every game's view inherits from the catalog."""

import random
import re
from collections import Counter
from pathlib import Path

import pytest

import pubdice
from pubdice.catalog import GAME_IDS, find_game, module_name
from pubdice_site.board.view import FAMILIES, find_view
from pubdice_site.play.narration import narrate
from pubdice_site.templating import PACKAGE
from tests.support.playing import next_play, random_match, random_setup
from tests.support.tablet import NAMES, Tablet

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
SOUNDS = re.findall(r"^  (\w+): ", (PACKAGE / "static/js/sound.js").read_text(), re.MULTILINE)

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
        tablet.open_game.record(next_play(tablet.match, tablet.rng))
        tablet.open_game.store()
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


def test_every_event_has_its_words(game_id):
    view, seen = find_view(game_id), set()
    for seed in range(12):
        match = random_match(game_id, seed)
        for moment in match.history():
            seen.update(event.kind for event in moment.events)
            for said in narrate(view, match.setup, NAMES[: match.setup.players], moment):
                assert said.text[-1] in ".!?”" and "{" not in said.text, said
    # The rarest events never come up at random, so the game's source is searched as well.
    games = Path(pubdice.__file__).parent / "games"
    files = [*games.glob(f"{module_name(game_id)}.py"), *games.glob(f"{module_name(game_id)}/*.py")]
    written = re.findall(r'Event\(\s*"([a-z-]+)"', "".join(file.read_text() for file in files))
    assert {*seen, *written} <= set(view.phrases)
    assert {phrase.sound for phrase in view.phrases.values()} <= {"", *SOUNDS}


def test_set_up_starts_without_typing(game_id):
    tablet, about = Tablet(), find_view(game_id).about
    tablet.open(f"#/{game_id}")
    assert len(about.how_to_play) == 5 and about.family in FAMILIES
    assert about.how_to_play[0] in tablet.text
    tablet.tap("main")
    assert tablet.match.game.id == game_id and not tablet.match.plays


def test_rules_and_board_name_the_house_rules(game_id):
    view, rng = find_view(game_id), random.Random(0)
    for _ in range(6):
        setup = random_setup(view.game, rng)
        tablet = Tablet().start(game_id, setup.players, setup.rules)
        changed = [o for o in view.game.options if setup.rules[o.key] != o.default and not o.hidden]
        named = view.changed_rules(setup.rules)
        assert len(named) == len(changed) and all(rule in tablet.text for rule in named)
        tablet.tap("to-rules")
        check_page(tablet)
        assert all(rule in tablet.text for rule in named) and 'class="die ' in tablet.html
