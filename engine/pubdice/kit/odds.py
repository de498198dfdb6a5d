"""How likely a throw of numbered dice is."""

from collections.abc import Callable
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from pubdice.protocol import D6, Faces


@cache
def throws(dice: int) -> tuple[tuple[Faces, int], ...]:
    """Every different throw, in rising order, with the number of ways that it can fall."""
    return tuple(
        (faces, factorial(dice) // prod(factorial(faces.count(face)) for face in D6))
        for faces in combinations_with_replacement(D6, dice)
    )


def chance_of(dice: int, happens: Callable[[Faces], object]) -> float:
    outcomes: int = len(D6) ** dice
    return sum(ways for faces, ways in throws(dice) if happens(faces)) / outcomes


def ways_to_total(total: int) -> int:
    """Out of the 36 ways that two dice can fall."""
    return max(0, 6 - abs(total - 7))
