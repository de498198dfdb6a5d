"""General's view."""

from pubdice.games import general
from pubdice.kit.sheet import State
from pubdice.protocol import Setup
from pubdice_site.board.about import Nature
from pubdice_site.board.position import Position
from pubdice_site.board.view import About, Board, BoxWords, HouseRule, Phrase, View
from pubdice_site.language.words import listed
from pubdice_site.widgets.sheet import (
    box_words,
    scored_phrase,
    scoring_table,
    sheet_board,
)

WILD_HANDS = listed("-".join(map(str, hand)) for hand in general.WILD_STRAIGHTS)


def boxes(setup: Setup) -> dict[str, BoxWords]:
    run = "Run of five, 1 as 2 or 6" if setup.on("wild-aces") else "Five in a row"
    return {
        "straight": BoxWords("Straight", run, (1, 2, 3, 4, 5), prize=True),
        "full-house": BoxWords("Full House", "Three and a pair", (3, 3, 3, 5, 5), prize=True),
        "four-of-a-kind": BoxWords("Four of a Kind", "Four alike", (6, 6, 6, 6, 2), prize=True),
        "small-general": BoxWords("Small General", "Five alike", (4, 4, 4, 4, 4), prize=True),
    }


def board(position: Position[State]) -> Board:
    stakes = f"A first-roll straight, full house or four alike pays {general.SERVED} extra."
    if position.state.rules.wins_outright:
        stakes += " Five alike wins."
    return sheet_board(position, boxes, stakes)


VIEW = View(
    general.GAME,
    About(
        family="sheet",
        blurb="Ten boxes, and a win in one throw",
        nature=Nature.SKILL,
        best="3–5",
        art=(4, 4, 4),
        how_to_play=(
            "Roll five dice up to three times, keeping the ones you want.",
            "Then tap a box on the sheet. Each is used once, even for a 0.",
            "A straight, full house or four of a kind on the first roll is served, and pays extra.",
            "Five alike on the first roll wins at once, unless Big General is turned off.",
            "Otherwise the highest total after 10 rounds wins.",
        ),
    ),
    board=board,
    phrases={
        "scored": scored_phrase(boxes),
        "big-general": Phrase(
            "Five {face}s in one throw: {name} wins on the spot.", "Big General!", "win"
        ),
    },
    house_rules={
        "wild-aces": HouseRule("Wild aces", f"{WILD_HANDS} count as straights too."),
        "big-general": HouseRule("Big General", "Five alike on the first roll wins the game."),
    },
    boxes=boxes,
    rules=lambda setup: {
        **scoring_table(general.rules(setup), box_words(boxes, setup)),
        "served": general.SERVED,
        "wild_hands": WILD_HANDS,
    },
)
