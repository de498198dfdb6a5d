"""Tokens that the last throw moved, from the payments in its events."""

from collections import Counter
from typing import Any

from pubdice.kit.tokens import POT, Paid
from pubdice.protocol import Seat
from pubdice_site.board.position import Position

MOST_IN_FLIGHT = 8


def _payments(position: Position[Any]) -> list[Paid]:
    events = position.throw.events if position.throw else ()
    return [event for event in events if isinstance(event, Paid)]


def _purse(party: Seat) -> Seat | str:
    return "pot" if party == POT else party


def flights(position: Position[Any]) -> list[tuple[Seat | str, Seat | str]]:
    """For the `flights` macro: where each token that is shown flying starts and ends."""
    return [
        (_purse(paid.payer), _purse(paid.payee))
        for paid in _payments(position)
        for _token in range(min(paid.tokens, MOST_IN_FLIGHT))
    ]


def changes(position: Position[Any]) -> Counter[Seat]:
    """What each seat, and POT, gained or lost."""
    changed: Counter[Seat] = Counter()
    for paid in _payments(position):
        changed[paid.payer] -= paid.tokens
        changed[paid.payee] += paid.tokens
    return changed
