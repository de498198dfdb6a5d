"""Every set of dice that can be kept, linked by adding or dropping one die.

Averaging up those links and taking the best down them values a whole turn in a few thousand
steps, where listing each re-roll's outcomes would take a hundred thousand.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from operator import itemgetter

from pubdice.protocol import D6, Faces

_CODES = (0, *(6**face for face in range(6)))


def code(faces: Faces) -> int:
    """A number for up to five dice, in any order. Codes add up as dice are put together."""
    return sum(map(_CODES.__getitem__, faces))


class Keeps:
    """Keeps are numbered by size, so the whole hands come last."""

    def __init__(self, dice: int) -> None:
        self.dice = dice
        sizes = range(dice + 1)
        self.faces = [keep for size in sizes for keep in combinations_with_replacement(D6, size)]
        self.codes = list(map(code, self.faces))
        self.number = {keep: number for number, keep in enumerate(self.codes)}
        starts = [self.number[size] for size in sizes]  # So many 1s come first in their size.
        self.of_size = list(map(slice, starts, [*starts[1:], len(self.faces)]))
        self.first_hand = starts[-1]
        self.hands = self.faces[self.first_hand :]
        self.larger = [
            [self.number[keep + die] for die in _CODES[1:]] for keep in self.codes[: starts[-1]]
        ]
        self.smaller: list[list[int]] = [[] for _ in self.faces]
        ways = [1] + [0] * (len(self.faces) - 1)
        for keep, larger in enumerate(self.larger):
            for more in larger:
                self.smaller[more].append(keep)
                ways[more] += ways[keep]
        self.chance = [way / 6 ** len(keep) for way, keep in zip(ways, self.faces, strict=True)]
        """Of throwing these faces with that many dice."""
        self._above = [itemgetter(*larger) for larger in reversed(self.larger)]
        self._below = [itemgetter(keep, *less) for keep, less in enumerate(self.smaller)][1:]

    def hand_number(self, hand: Faces) -> int:
        return self.number[code(hand)] - self.first_hand

    def averages(self, hands: Sequence[float]) -> list[float]:
        """For each keep, the average value of the hands that throwing the other dice makes."""
        values = [0.0] * self.first_hand + list(hands)
        keep = self.first_hand
        for above in self._above:
            keep -= 1
            values[keep] = sum(above(values)) / 6
        return values

    def best_within(self, values: Sequence[float]) -> list[float]:
        """For each keep, the best value among its parts, itself included."""
        best = list(values)
        for keep, below in zip(range(1, len(best)), self._below, strict=False):
            best[keep] = max(below(best))
        return best

    def best_part(self, keep: int, best: Sequence[float], values: Sequence[float]) -> int:
        """The part of `keep` that `best_within` found."""
        while values[keep] < best[keep]:
            keep = max(self.smaller[keep], key=best.__getitem__)
        return keep

    def around(self, held: int) -> list[int]:
        """For each keep that fits beside `held`, the number of the two put together."""
        room = self.of_size[self.dice - len(self.faces[held])].stop
        base, number = self.codes[held], self.number
        return [number[base + keep] for keep in self.codes[:room]]

    def outcomes(self, kept: dict[int, float]) -> list[float]:
        """The chance of each hand after one throw, given the chance of each keep before it."""
        chances = [0.0] * len(self.faces)
        for keep, chance in kept.items():
            chances[keep] = chance
        for keep, larger in enumerate(self.larger):
            if share := chances[keep] / 6:
                for more in larger:
                    chances[more] += share
        return chances[self.first_hand :]


@cache
def keeps_of(dice: int) -> Keeps:
    return Keeps(dice)
