"""Tokens that move between the players and a pot, and are never made or lost."""

from typing import NamedTuple

from pubdice.events import TypedEvent
from pubdice.kit.places import placed_by
from pubdice.kit.seats import add, leftward
from pubdice.protocol import Option, Seat, Standing

POT: Seat = -3
"""Stands for the pot, or a bank, as a payer or payee."""
STARTING_TOKENS = range(3, 31)

Tokens = tuple[int, ...]


class Paid(TypedEvent):
    """The base of every event that moves tokens. `tokens` moved, which may be less than `owed`."""

    payer: Seat
    payee: Seat
    tokens: int
    owed: int


class Payment(NamedTuple):
    tokens: Tokens
    pot: int
    facts: dict[str, int]
    """The fields of a `Paid` event."""


def starting_tokens(default: int) -> Option:
    return Option("starting-tokens", STARTING_TOKENS, default)


def payment_facts(payer: Seat, payee: Seat, paid: int, owed: int) -> dict[str, int]:
    return {"payer": payer, "payee": payee, "tokens": paid, "owed": owed}


def pay(tokens: Tokens, pot: int, payer: Seat, payee: Seat, owed: int) -> Payment:
    """A payment stops at an empty purse, and the rest is forgiven."""
    paid = min(owed, pot if payer == POT else tokens[payer])
    for party, change in ((payer, -paid), (payee, paid)):
        if party == POT:
            pot += change
        else:
            tokens = add(tokens, party, change)
    return Payment(tokens, pot, payment_facts(payer, payee, paid, owed))


def next_with_tokens(seat: Seat, tokens: Tokens) -> Seat:
    return next(other for other in leftward(seat, len(tokens)) if tokens[other])


def survivors_first(tokens: Tokens, out: tuple[Seat, ...]) -> tuple[Standing, ...]:
    """Most tokens first, then those who are `out`, in reverse order of going out."""
    lasted = [out.index(seat) if seat in out else len(out) for seat in range(len(tokens))]
    return placed_by(tokens, list(zip(lasted, tokens, strict=True)))
