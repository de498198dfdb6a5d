"""Hands of numbered dice, whose order means nothing."""

from functools import cache
from itertools import combinations

from pubdice.protocol import Faces


def in_order(faces: Faces) -> Faces:
    return tuple(sorted(faces))


@cache
def selections(faces: Faces) -> tuple[Faces, ...]:
    """Every different way to pick one or more of the dice, fewest first."""
    hand = in_order(faces)
    picks = (pick for size in range(len(hand)) for pick in combinations(hand, size + 1))
    return tuple(dict.fromkeys(picks))


def without(faces: Faces, taken: Faces) -> Faces:
    left = list(faces)
    for face in taken:
        left.remove(face)
    return tuple(left)


def shape(faces: Faces) -> tuple[int, ...]:
    """The sizes of the sets of alike dice, largest first: a full house is (3, 2)."""
    return tuple(sorted(map(faces.count, set(faces)), reverse=True))


def has_run(faces: Faces, length: int) -> bool:
    return any(all(low + step in faces for step in range(length)) for low in faces)
