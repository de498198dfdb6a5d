"""Yacht's view: the shared score sheet, under either rule set."""

from typing import Any

from pubdice.games import yacht
from pubdice.protocol import Setup
from pubdice.session.drafting import Drafting
from pubdice_site.board.view import View
from pubdice_site.games.yacht.words import ABOUT, HOUSE_RULES, PRESETS, QUESTION, boxes, phrase
from pubdice_site.language import lazy
from pubdice_site.widgets.sheet import kept_for, rolls_in_words, sheet_board, sitting_out
from pubdice_site.widgets.sheet_coaching import sheet_coaching
from pubdice_site.widgets.sheet_paper import sheet_pad, sheet_paper
from pubdice_site.widgets.sheet_scoring import scoring_table


def rules(setup: Setup) -> dict[str, Any]:
    in_force = yacht.rules(setup)
    return {**scoring_table(in_force, boxes(setup)), "in_force": in_force}


VIEW = View(
    yacht.GAME,
    ABOUT,
    board=lambda position: sheet_board(position, boxes(position.setup)),
    phrase=phrase,
    house_rules=HOUSE_RULES,
    presets=PRESETS,
    question=lambda _company: QUESTION,
    rules=rules,
    coaching=sheet_coaching(boxes),
    paper=sheet_paper(boxes, choices=("rule-set",)),
    pad=sheet_pad(
        {"extra": lazy("With another Yacht, for {points} more", points=yacht.EXTRA_POINTS)}
    ),
    sitting_out=sitting_out,
    in_words=rolls_in_words,
    drafting=Drafting[Any](chosen=kept_for),
)
