"""General: ten boxes, extra for a hand served by the first roll, and a win on the spot."""

from dataclasses import replace

from pubdice.events import TypedEvent
from pubdice.kit import sheet
from pubdice.kit.hands import has_run, in_order, shape
from pubdice.kit.sheet import NUMBER_BOXES, Box, Rules, State, fixed
from pubdice.protocol import ROLL, Faces, Game, Option, Play, Setup, Step

SERVED = 5
WILD_STRAIGHTS = ((1, 3, 4, 5, 6), (1, 1, 3, 4, 5))
"""The only hands completed by a 1 that acts as a 2 or a 6 (GEN-4)."""


class BigGeneral(TypedEvent, kind="big-general"):
    """Five alike on a turn's first roll, which wins the game."""

    face: int
    """0 where only the scores are kept."""


def five_alike(hand: Faces) -> bool:
    return shape(hand) == (5,)


def rules(setup: Setup) -> Rules:
    wild = WILD_STRAIGHTS if setup.on("wild-aces") else ()
    boxes = (
        *NUMBER_BOXES,
        Box("straight", fixed(20, lambda hand: has_run(hand, 5) or in_order(hand) in wild), SERVED),
        Box("full-house", fixed(30, lambda hand: shape(hand) == (3, 2)), SERVED),
        Box("four-of-a-kind", fixed(40, lambda hand: shape(hand) in ((4, 1), (5,))), SERVED),
        Box("small-general", fixed(60, five_alike)),
    )
    big_general = five_alike if setup.on("big-general") else None
    return Rules(boxes, dice=5, rolls=3, wins_outright=big_general)


def start(setup: Setup) -> State:
    return sheet.start(rules(setup), setup.players)


def apply(state: State, play: Play) -> Step[State]:
    after, events = sheet.apply(state, play)
    wins = state.rules.wins_outright
    if play.verb == ROLL and wins and wins(play.faces):
        return replace(after, outright=play.seat), [BigGeneral(play.seat, face=play.faces[0])]
    return after, events


GAME = Game(
    "general",
    "General",
    range(1, 9),
    start,
    sheet.moves,
    apply,
    sheet.standings,
    options=(Option("wild-aces", ("off", "on"), "off"), Option("big-general", ("on", "off"), "on")),
    why_not=sheet.why_not,
    events=(sheet.Scored, BigGeneral),
    progress=sheet.progress,
)
