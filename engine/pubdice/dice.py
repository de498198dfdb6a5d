"""Fair throws, from a source of randomness that the caller supplies."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pubdice.protocol import Faces, Move

T = TypeVar("T")

Below = Callable[[int], int]
"""Given n, one of 0 to n - 1, all equally likely."""

WORDS = 2**32


def unbiased(word: Callable[[], int]) -> Below:
    """Turn a source of random 32-bit words into a `Below`."""

    def below(bound: int) -> int:
        # The words past the last whole multiple would favour the low faces.
        limit = WORDS - WORDS % bound
        while (drawn := word()) >= limit:
            pass
        return drawn % bound

    return below


def shuffled(items: Sequence[T], below: Below) -> list[T]:
    left = list(items)
    return [left.pop(below(len(left))) for _ in items]


def throw(move: Move, below: Below) -> Faces:
    faces = [die[below(len(die))] for die in move.dice]
    return tuple(shuffled(faces, below) if move.shuffled else faces)
