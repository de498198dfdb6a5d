"""What a game's changes of seat have done to the table, so that Undo can put it back."""

from typing import NamedTuple


class SeatChange(NamedTuple):
    game: str
    """The id of its save."""
    stood_up: dict[str, int]
    """Each player's id, with their place at the table until then."""
    sat_down: list[str]


def read_seat_change(stored: object) -> SeatChange | None:
    match stored:
        case [str(game), dict(stood_up), list(sat_down)]:
            if all(isinstance(place, int) for place in stood_up.values()):
                return SeatChange(game, stood_up, sat_down)
    return None
