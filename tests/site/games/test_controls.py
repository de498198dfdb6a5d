"""Whatever makes a move on a board is given as data, and does what the data says."""

import pytest

from pubdice.catalog import GAME_IDS
from tests.support.letter_rip_table import revealed, with_letters
from tests.support.tablet import Tablet


def check_controls(tablet):
    board = tablet.app.screen.live.board
    for control in tablet.controls():
        if piece := board.pieces.get(control.id):
            assert piece == (control.do, control.arg), control.id
        # Which sheets a phone shows is the page's own affair.
        if control.do in ("play", "draft") and control.id != "all-sheets":
            assert board.controls.get(control.id) == (control.do, control.arg), control.id


def check_while_playing(tablet):
    for _board in tablet.boards():
        check_controls(tablet)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_board_gives_its_controls(game_id):
    check_while_playing(Tablet(4).start(game_id, 3))


@pytest.mark.parametrize("entry", ["typed", "aloud", "phones", "in-turn"])
def test_letter_rip_gives_them_however_answers_are_written(entry):
    check_while_playing(with_letters(3, entry, rules={"rounds": 1}))


def test_letter_rip_gives_them_on_its_stage_and_its_sheet():
    tablet = revealed(3)
    check_controls(tablet)
    tablet.tap("whole-sheet")
    check_controls(tablet)
