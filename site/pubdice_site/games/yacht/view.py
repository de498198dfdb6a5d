"""Yacht's view."""

from pubdice.games import yacht
from pubdice.protocol import Setup
from pubdice_site.board.about import Nature
from pubdice_site.board.view import About, BoxWords, HouseRule, Phrase, View
from pubdice_site.widgets.sheet import (
    box_words,
    scored_phrase,
    scoring_table,
    sheet_board,
)


def boxes(setup: Setup) -> dict[str, BoxWords]:
    booklet = setup.rules["rule-set"] == "booklet"
    classic = setup.rules["straights"] == "classic"
    return {
        "three-of-a-kind": BoxWords(
            "Three of a Kind", "Add all five dice" if booklet else "Add the three", (5, 5, 5, 2, 3)
        ),
        "four-of-a-kind": BoxWords(
            "Four of a Kind", "Add all five dice" if booklet else "Add the four", (3, 3, 3, 3, 6)
        ),
        "full-house": BoxWords("Full House", "Three and a pair", (2, 2, 2, 6, 6), prize=True),
        "little-straight": BoxWords(
            "Little Straight" if booklet else "Small Run",
            "1-2-3-4-5" if classic else "Four in a row",
            (1, 2, 3, 4, 5) if classic else (1, 2, 3, 4, 6),
            prize=True,
        ),
        "big-straight": BoxWords(
            "Big Straight" if booklet else "Large Run",
            "2-3-4-5-6" if classic else "Five in a row",
            (2, 3, 4, 5, 6),
            prize=True,
        ),
        "yacht": BoxWords("Yacht", "Five alike", (4, 4, 4, 4, 4), prize=True),
        "chance": BoxWords("Chance" if booklet else "Choice", "Add all five dice", (1, 3, 4, 6, 6)),
    }


VIEW = View(
    yacht.GAME,
    About(
        family="sheet",
        blurb="Three rolls for each of 13 boxes",
        nature=Nature.SKILL,
        best="3–5",
        art=(5, 5, 5),
        how_to_play=(
            "Roll five dice, up to three times.",
            "Between rolls, tap the dice you want to keep.",
            "Then tap a box on the sheet. Each open box shows what it would pay.",
            "Every box is used once, even if that means taking a 0.",
            "After 13 rounds, the highest total wins.",
        ),
    ),
    board=lambda position: sheet_board(position, boxes),
    phrases={
        "scored": scored_phrase(boxes),
        "bonus": Phrase("{name} earns the {points}-point bonus.", "Bonus!", "cheer"),
    },
    house_rules={
        "rule-set": HouseRule(
            "Rule set",
            "Booklet: kept dice lock, and three or four of a kind adds all five dice. "
            "Score card: nothing locks, and only the set is added.",
            {"score-card": "Score card"},
        ),
        "held-dice": HouseRule(
            "Kept dice",
            "Whether a die you kept may be thrown on a later roll.",
            {"by-rule-set": "By rule set"},
        ),
        "straights": HouseRule(
            "Straights",
            "Runs: any four or five in a row. Classic: exactly 1 to 5, and 2 to 6.",
        ),
        "upper-bonus": HouseRule(
            "Upper bonus",
            f"{yacht.UPPER_BONUS.points} more for {yacht.UPPER_BONUS.needs} in the number boxes.",
        ),
    },
    boxes=boxes,
    rules=lambda setup: {
        **scoring_table(yacht.rules(setup), box_words(boxes, setup)),
        "in_force": yacht.rules(setup),
    },
)
