"""Farkl's scoring throws, grouped by the keeps that they offer."""

from collections import defaultdict
from collections.abc import Generator, Sequence
from typing import NamedTuple, TypeVar

from pubdice.games.farkl.chart import DICE, Chart, keeps, worth
from pubdice.kit.odds import throws
from pubdice.protocol import D6

T = TypeVar("T")

Slow = Generator[None, None, T]
"""Work that yields between its small steps, so that a page can be drawn meanwhile."""
ROW = DICE + 1


class Kinds(NamedTuple):
    rows: Sequence[int]
    """`ROW` for each kind: the dice thrown, then the best keep that leaves 0 to 5, or else 0."""
    chances: Sequence[float]

    def of(self, dice: int) -> list[tuple[float, Sequence[int]]]:
        """The chance and the keeps of each kind of throw of so many dice."""
        return [
            (chance, self.rows[at * ROW + 1 : (at + 1) * ROW])
            for at, chance in enumerate(self.chances)
            if self.rows[at * ROW] == dice
        ]


def kinds_of_throw(chart: Chart) -> Slow[Kinds]:
    found: dict[tuple[int, ...], float] = defaultdict(float)
    for dice in range(1, DICE + 1):
        for faces, ways in throws(dice):
            best = [0] * DICE
            for keep in keeps(faces, chart):
                best[dice - len(keep)] = max(best[dice - len(keep)], worth(chart, keep))
            if any(best):
                found[dice, *best] += ways / len(D6) ** dice
            yield
    return Kinds([number for row in found for number in row], list(found.values()))


def finished(work: Slow[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result
