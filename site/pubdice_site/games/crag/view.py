"""Crag's view: the shared score sheet."""

from typing import Any

from pubdice.games import crag
from pubdice.kit.sheet import State
from pubdice.session.drafting import Drafting
from pubdice_site.board.position import Position
from pubdice_site.board.view import Board, View
from pubdice_site.games.crag.words import ABOUT, boxes, phrase
from pubdice_site.language import _
from pubdice_site.widgets.sheet import kept_for, rolls_in_words, sheet_board, sitting_out
from pubdice_site.widgets.sheet_coaching import sheet_coaching
from pubdice_site.widgets.sheet_paper import sheet_pad, sheet_paper
from pubdice_site.widgets.sheet_scoring import scoring_table


def board(position: Position[State]) -> Board:
    stakes = _("Up to 2 rolls to fill one box. A total of 13 pays best.")
    return sheet_board(position, boxes(position.setup), stakes)


VIEW = View(
    crag.GAME,
    ABOUT,
    board=board,
    phrase=phrase,
    rules=lambda setup: scoring_table(crag.rules(setup), boxes(setup)),
    coaching=sheet_coaching(boxes),
    paper=sheet_paper(boxes),
    pad=sheet_pad(),
    sitting_out=sitting_out,
    in_words=rolls_in_words,
    drafting=Drafting[Any](chosen=kept_for),
)
