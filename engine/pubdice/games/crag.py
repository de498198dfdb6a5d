"""Crag: two rolls of three dice for each of thirteen boxes."""

from pubdice.kit import sheet
from pubdice.kit.hands import in_order, shape
from pubdice.kit.sheet import NUMBER_BOXES, Box, Rules, State, fixed
from pubdice.protocol import Faces, Game, Setup

STRAIGHTS: dict[str, Faces] = {
    "high-straight": (4, 5, 6),
    "low-straight": (1, 2, 3),
    "even-straight": (2, 4, 6),
    "odd-straight": (1, 3, 5),
}


def _straight(name: str) -> Box:
    return Box(name, fixed(20, lambda hand: in_order(hand) == STRAIGHTS[name]))


BOXES = (
    *NUMBER_BOXES,
    *map(_straight, STRAIGHTS),
    Box("three-of-a-kind", fixed(25, lambda hand: shape(hand) == (3,))),
    Box("thirteen", fixed(26, lambda hand: sum(hand) == 13)),
    Box("crag", fixed(50, lambda hand: sum(hand) == 13 and shape(hand) == (2, 1))),
)


def rules(setup: Setup) -> Rules:
    return Rules(BOXES, dice=3, rolls=2)


def start(setup: Setup) -> State:
    return sheet.start(rules(setup), setup.players)


GAME = Game(
    "crag",
    "Crag",
    range(1, 9),
    start,
    sheet.moves,
    sheet.apply,
    sheet.standings,
    why_not=sheet.why_not,
    events=(sheet.Scored,),
    progress=sheet.progress,
)
