"""A score for each player in each round."""

from pubdice.kit.seats import put
from pubdice.protocol import Seat

Scores = tuple[tuple[int, ...], ...]
"""For each seat, the score of every turn that it has finished."""


def blank(players: int) -> Scores:
    return ((),) * players


def enter(scores: Scores, seat: Seat, points: int) -> Scores:
    return put(scores, seat, (*scores[seat], points))


def totals(scores: Scores) -> tuple[int, ...]:
    return tuple(map(sum, scores))
