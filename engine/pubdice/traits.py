"""What a game declares about itself, so that shared code need not know which game it has."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Scoring(Enum):
    """What a player's score is."""

    POINTS = auto()
    """Earned by play, so one game's can be compared with another's."""
    TOKENS = auto()
    """Won from the others, so the size of the table sets it."""
    POT = auto()
    """The winner takes all, which says nothing of how well anyone did."""
    DISTANCE = auto()
    """How far along a track, whose end is the same for every winner."""


class Rhythm(Enum):
    """When it is fair to compare the scores."""

    ROUNDS = auto()
    """Each time that play has gone round the table."""
    LAPS = auto()
    """Whenever they change: play goes round more than once for each score."""
    TURNS = auto()
    """After every score, since turns come in no fixed order."""


class Phase(StrEnum):
    """The values are stored in saves."""

    UNDER_WAY = "under-way"
    ROLL_OFF = "roll-off"
    TURN = "turn"
    ROUND = "round"
    FRAME = "frame"
    RACE = "race"
    TIMED = "timed"
    CROSSED_OFF = "crossed-off"
    STILL_IN = "still-in"
    TOKENS_IN_PLAY = "tokens-in-play"
    LAST_TURNS = "last-turns"
    PLAY_OFF = "play-off"
    FINALE = "finale"


class Progress(NamedTuple):
    """Where a game stands, such as round 6 of 13 or a race to 10,000. `of` is 0 for no limit."""

    phase: Phase = Phase.UNDER_WAY
    at: int = 0
    of: int = 0
