"""Crag's view."""

from pubdice.games import crag
from pubdice.protocol import Setup
from pubdice_site.board.about import Nature
from pubdice_site.board.view import About, BoxWords, View
from pubdice_site.widgets.sheet import (
    box_words,
    scored_phrase,
    scoring_table,
    sheet_board,
)


def boxes(_: Setup) -> dict[str, BoxWords]:
    straights = {
        name: BoxWords(name.replace("-", " ").title(), "-".join(map(str, hand)), hand, prize=True)
        for name, hand in crag.STRAIGHTS.items()
    }
    return {
        **straights,
        "three-of-a-kind": BoxWords("Three of a Kind", "All three alike", (2, 2, 2), prize=True),
        "thirteen": BoxWords("Thirteen", "A total of 13", (2, 5, 6), prize=True),
        "crag": BoxWords("Crag", "13, with a pair", (4, 4, 5), prize=True),
    }


VIEW = View(
    crag.GAME,
    About(
        family="sheet",
        blurb="Three dice, two rolls, lucky 13",
        nature=Nature.SKILL,
        best="3–5",
        art=(6, 6, 1),
        how_to_play=(
            "Roll three dice. Keep any you like and roll the rest once more.",
            "Then tap a box on the sheet. Each open box shows what it would pay.",
            "The big prize is a Crag: a total of 13 that includes a pair.",
            "Every box is used once, even if that means taking a 0.",
            "After 13 rounds, the highest total wins.",
        ),
    ),
    board=lambda position: sheet_board(
        position, boxes, "Up to 2 rolls to fill one box. A total of 13 pays best."
    ),
    phrases={"scored": scored_phrase(boxes)},
    boxes=boxes,
    rules=lambda setup: scoring_table(crag.rules(setup), box_words(boxes, setup)),
)
