"""The numbers that dice, or open tiles, can be added up to make."""

from collections.abc import Iterator, Sequence

from pubdice.kit.hands import selections, without
from pubdice.kit.odds import chance_of
from pubdice.protocol import Faces


def ways_to_make(number: int, faces: Faces) -> tuple[Faces, ...]:
    """Every selection that adds up to `number`, fewest first."""
    return tuple(pick for pick in selections(faces) if sum(pick) == number)


def on_offer(faces: Faces) -> frozenset[int]:
    return frozenset(map(sum, selections(faces)))


def chance_to_make(number: int, dice: int) -> float:
    """That a throw of so many dice has `number` on offer."""
    return chance_of(dice, lambda faces: number in on_offer(faces))


def groupings(faces: Faces) -> Iterator[tuple[Faces, ...]]:
    """Every list of one or more groups of dice that uses no die twice."""
    for group in selections(faces):
        yield (group,)
        for rest in groupings(without(faces, group)):
            yield (group, *rest)


def dice_for(numbers: Sequence[int], faces: Faces) -> tuple[Faces, ...]:
    """The dice that make each of `numbers`, no die twice; empty if they cannot."""
    return next((g for g in groupings(faces) if list(map(sum, g)) == list(numbers)), ())
