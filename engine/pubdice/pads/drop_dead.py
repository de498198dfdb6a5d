"""Drop Dead by its scores. One die can go on scoring 1s, so a turn can come to any number."""

from pubdice.games.drop_dead import GAME
from pubdice.pads.by_round import one_number_pad
from pubdice.protocol import Refused

_MOST = 999


def _refusal(points: int) -> Refused:
    return Refused("A turn can score 0 to {most}, not {points}.", most=_MOST, points=points)


PAD = one_number_pad(GAME, lambda _state: range(_MOST + 1), _refusal)
