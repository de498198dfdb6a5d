"""Every board fits the screen: nothing scrolls, is cut off, overlaps or is too small to tap."""

import re

import pytest

from e2e.static_render import (
    SMALL_SIZES,
    TABLET_SIZES,
    biggest_table,
    screens_of_a_game,
    unusual_rules,
)
from pubdice.catalog import GAME_IDS, find_game
from tests.support.tablet import LONG_NAMES, NAMES, Tablet


def tightest(screens):
    """The first, middle and last screens, and those with the most words, controls and talk."""
    boards = screens[:-1]

    def talk(html):
        return sum(map(len, re.findall(r'class="(?:prompt|said)">([^<]*)', html)))

    fullest = [max(boards, key=key) for key in (len, talk, lambda html: html.count("<button"))]
    return dict.fromkeys([screens[0], screens[len(screens) // 2], *fullest, *screens[-2:]])


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_board_fits(studio, game_id):
    most, fewest = biggest_table(game_id), NAMES[: find_game(game_id).players[0]]
    crowded = list(tightest(screens_of_a_game(game_id, most)))
    others = [
        *tightest(screens_of_a_game(game_id, most, unusual_rules(game_id), 1)),
        *list(tightest(screens_of_a_game(game_id, most, seed=2, real_dice=True)))[1:4],
        *list(tightest(screens_of_a_game(game_id, fewest)))[1:3],
    ]
    for size in (*TABLET_SIZES, *SMALL_SIZES):
        for html in crowded + others if size in TABLET_SIZES else crowded[1:]:
            assert studio.misfits(html, size) == [], size


def test_the_check_finds_faults(studio):
    html = Tablet().start("yacht").html
    spoilt = {
        "by": ".tools .button { min-height: 0; height: 30px }",
        "overlaps": ".prompt { margin-top: -2rem }",
        "out of its panel": ".sheet tbody td { height: 80px }",
        "runs out of its box": ".sheet .corner { width: 2rem !important }",
    }
    for fault, css in spoilt.items():
        found = studio.misfits(f"{html}<style>{css}</style>", TABLET_SIZES[0])
        assert any(fault in line for line in found), fault


BROKEN_WORDS = """() => [...document.querySelectorAll(".board bdi")]
  .flatMap(({ firstChild: text }) => [...text.data.matchAll(/[^ -]+/g)].filter((word) => {
    const range = document.createRange();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    return range.getClientRects().length > 1;
  }).map(String))"""


@pytest.mark.parametrize("game_id", ["catego", "erasies", "ship-captain"])
def test_no_name_breaks_in_mid_word(studio, game_id):
    for players in (3, 6, 8):
        html = Tablet().start(game_id, LONG_NAMES[-players:]).html
        for size in TABLET_SIZES:
            studio.show(html, size)
            assert studio.page.evaluate(BROKEN_WORDS) == [], (players, size)
