"""Tokens that the last throw moved, from the payments in its events."""

from collections import Counter
from typing import Any

from pubdice.kit.tokens import POT
from pubdice.protocol import Seat
from pubdice_site.board.position import Position

MOST_IN_FLIGHT = 8


def _payments(position: Position[Any]) -> list[tuple[Seat, Seat, int]]:
    facts = (event.facts for event in (position.throw.events if position.throw else ()))
    return [(f["payer"], f["payee"], f["tokens"]) for f in facts if "payer" in f]


def flights(position: Position[Any]) -> list[tuple[Seat | str, Seat | str]]:
    """For the `flights` macro: where each token that is shown flying starts and ends."""
    return [
        ("pot" if payer == POT else payer, "pot" if payee == POT else payee)
        for payer, payee, tokens in _payments(position)
        for _ in range(min(tokens, MOST_IN_FLIGHT))
    ]


def changes(position: Position[Any]) -> Counter[Seat]:
    """What each seat, and POT, gained or lost."""
    changed: Counter[Seat] = Counter()
    for payer, payee, tokens in _payments(position):
        changed[payer] -= tokens
        changed[payee] += tokens
    return changed
