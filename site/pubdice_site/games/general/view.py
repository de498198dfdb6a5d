"""General's view: the shared score sheet, and what a first roll can bring."""

from typing import Any

from pubdice.games import general
from pubdice.kit.sheet import State
from pubdice.protocol import Setup
from pubdice.session.drafting import Drafting
from pubdice_site.board.position import Position
from pubdice_site.board.view import Board, View
from pubdice_site.games.general.words import ABOUT, HOUSE_RULES, WILD_HANDS, boxes, phrase
from pubdice_site.language import _, lazy
from pubdice_site.widgets.sheet import kept_for, rolls_in_words, sheet_board, sitting_out
from pubdice_site.widgets.sheet_coaching import sheet_coaching
from pubdice_site.widgets.sheet_paper import sheet_pad, sheet_paper
from pubdice_site.widgets.sheet_scoring import scoring_table


def board(position: Position[State]) -> Board:
    stakes = _("Big hands pay {points} extra on the first roll.", points=general.SERVED)
    if position.state.rules.wins_outright:
        stakes += " " + _("Five alike on that roll wins.")
    return sheet_board(position, boxes(position.setup), stakes)


def rules(setup: Setup) -> dict[str, Any]:
    table = scoring_table(general.rules(setup), boxes(setup))
    return {**table, "served": general.SERVED, "wild_hands": WILD_HANDS}


def epilogue(position: Position[State]) -> str:
    if (seat := position.state.outright) is None:
        return ""
    name = position.players[seat].name
    return _("{name} threw a Big General: five alike in one throw.", name=name)


VIEW = View(
    general.GAME,
    ABOUT,
    board=board,
    phrase=phrase,
    house_rules=HOUSE_RULES,
    rules=rules,
    coaching=sheet_coaching(boxes),
    paper=sheet_paper(boxes),
    epilogue=epilogue,
    pad=sheet_pad({"big-general": lazy("Big General!")}),
    sitting_out=sitting_out,
    in_words=rolls_in_words,
    drafting=Drafting[Any](chosen=kept_for),
)
