"""What the table can do between any two plays: call last orders, and come and go.

These are plays like any other, by `TABLE`, but they are never among a match's `moves`.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from pubdice.events import TypedEvent
from pubdice.protocol import TABLE, Game, Move, Seat
from pubdice.traits import Phase

LAST_ORDERS = "last-orders"
TAKE_OVER = "take-over"
JOIN = "join"
LEAVE = "leave"
RETURN = "return"
VERBS = (LAST_ORDERS, TAKE_OVER, JOIN, LEAVE, RETURN)
LOWEST = "lowest"
"""A latecomer is dealt in at 0, or at this."""

_COUNTED = (Phase.ROUND, Phase.FRAME)


class LastOrders(TypedEvent, kind="last-orders"):
    """The game will end with the round that is being played."""


class CutShort(TypedEvent, kind="cut-short"):
    """That round has ended, and the standings decide."""


class TakenOver(TypedEvent, kind="taken-over"):
    """The seat has a new holder. Only a save knows who."""


class Joined(TypedEvent, kind="joined"):
    total: int


class Left(TypedEvent, kind="left"):
    """The seat takes no more turns, and is placed below all who stay."""


class Returned(TypedEvent, kind="returned"):
    """A player who left is back, with the total that they had."""


def in_any_game(players: int, last_orders: bool) -> Iterator[Move]:
    if not last_orders:
        yield Move(TABLE, LAST_ORDERS)
    for seat in range(players):
        yield Move(TABLE, TAKE_OVER, (seat + 1,))


def ends_round(game: Game[Any], states: Sequence[Any], seats: Sequence[Seat | None]) -> bool:
    """Given the state, and who must act, before a play and after it."""
    before, after = map(game.progress, states)
    # Last turns have been promised, and end the game by themselves.
    if after.phase is Phase.LAST_TURNS:
        return False
    if game.ends_round:
        return game.ends_round(*states)
    if before.phase in _COUNTED:
        return after != before
    seat, next_seat = seats
    return seat is not None and next_seat is not None and next_seat < seat


def ending_anyway(game: Game[Any], state: Any) -> bool:
    """Whether the game's last round is already being played."""
    phase, at, of = game.progress(state)
    return phase in (Phase.LAST_TURNS, Phase.TURN) or (phase in _COUNTED and at == of)
