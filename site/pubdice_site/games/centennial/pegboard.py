"""The pegboard's geometry. The lanes run out above one row of numbers, and home below it."""

from typing import NamedTuple

from pubdice.games.centennial import OUTWARD, State
from pubdice.protocol import Seat

_START = 34
_SPACING = 50
_BEND = 640
_RAIL = 32
"""How far from the row of numbers the lanes begin."""
_DEPTH = 192
"""The room for all the lanes, on each side of the rail."""


class Hole(NamedTuple):
    number: int
    """0 at the start."""
    x: int
    y: int
    """Negative on the way out."""


class Lane(NamedTuple):
    """One player's peg, and the SVG paths of their lane."""

    peg: Hole
    inlay: str
    trail: str
    """As far as the peg has come."""
    holes: str


class Sizes(NamedTuple):
    """These shrink as the lanes get narrower."""

    peg: float
    lane: float
    hole: float
    next_hole: float
    initial: float
    baseline: float


def _across(number: int) -> int:
    return _START + _SPACING * number


COLUMNS = {number: _across(number) for number in OUTWARD}


def _pitch(seats: int) -> int:
    return min(_DEPTH // seats, 68)


def _from_rail(state: State, seat: Seat) -> int:
    """The first seat has the outside lane."""
    seats = len(state.crossed)
    pitch = _pitch(seats)
    return _RAIL + (_DEPTH - pitch * seats) // 3 + pitch * (seats - seat) - pitch // 2


def sizes(seats: int) -> Sizes:
    peg = min(_pitch(seats) * 0.56, 23)
    exact = Sizes(
        peg,
        lane=peg * 1.3,
        hole=4 + peg / 3,
        next_hole=peg * 0.8,
        initial=peg * 1.15,
        baseline=peg * 0.38,
    )
    return Sizes(*(round(size, 2) for size in exact))


def hole(state: State, seat: Seat, crossed: int) -> Hole:
    """Where this seat's peg stands when so many boxes are crossed off."""
    number, y = state.track[crossed - 1] if crossed else 0, _from_rail(state, seat)
    return Hole(number, _across(number), -y if crossed <= len(OUTWARD) else y)


def lane(state: State, seat: Seat) -> Lane:
    y, peg = _from_rail(state, seat), hole(state, seat, state.crossed[seat])
    start, home = f"M{_START} {-y}", _across(OUTWARD[0])
    bend = f"H{_BEND}a{14 + y // 4} {y} 0 0 1 0 {2 * y}"
    # Holes are the dashes of a line, which must run just past the last one to draw it.
    out, back = (_across(state.track[at]) + 1 for at in (len(OUTWARD) - 1, len(OUTWARD)))
    return Lane(
        peg,
        inlay=f"{start}{bend}H{home}",
        trail=f"{start}{bend if peg.y > 0 else ''}H{peg.x}",
        holes=f"{start}H{out}M{home} {y}H{back}",
    )
