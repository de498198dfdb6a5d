"""Ship, Captain, Mate and Crew by its scores: the crew, or 0 for none."""

from pubdice.games.ship_captain import BERTHS, DICE, GAME
from pubdice.pads.by_round import one_number_pad
from pubdice.protocol import D6, Refused

_CREW = DICE - len(BERTHS)
_FEWEST, _MOST = _CREW * min(D6), _CREW * max(D6)


def _refusal(points: int) -> Refused:
    return Refused(
        "A crew is two dice, so it scores {fewest} to {most}, not {points}. No crew scores 0.",
        fewest=_FEWEST,
        most=_MOST,
        points=points,
    )


PAD = one_number_pad(GAME, lambda _state: (0, *range(_FEWEST, _MOST + 1)), _refusal)
