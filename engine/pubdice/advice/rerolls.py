"""The worth of each re-roll in a turn of two or three rolls, given the worth of each hand."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from operator import mul

from pubdice.advice.keeps import Keeps, code
from pubdice.protocol import Faces


class Rerolls:
    def __init__(self, keeps: Keeps, finals: Sequence[float], locks: bool = False) -> None:
        self.keeps = keeps
        self.locks = locks
        self._last = keeps.averages(finals)
        self._locked: dict[int, float] = {}

    @cached_property
    def _best(self) -> list[float]:
        return self.keeps.best_within(self._last)

    @cached_property
    def _second_last(self) -> list[float]:
        return self.keeps.averages(self._best[self.keeps.first_hand :])

    def value(self, held: Faces, throws: int) -> float:
        """Of holding these dice with one or two throws to come."""
        keeps = self.keeps
        keep = keeps.number[code(held)]
        if throws == 1:
            return self._last[keep]
        if not self.locks:
            return self._second_last[keep]
        if keep not in self._locked:
            best = keeps.best_within([self._last[both] for both in keeps.around(keep)])
            thrown = keeps.of_size[keeps.dice - len(held)]
            self._locked[keep] = sum(map(mul, keeps.chance[thrown], best[thrown]))
        return self._locked[keep]

    def endings(self, held: Faces, throws: int) -> list[float]:
        """The chance of ending on each hand, with best play after holding these dice."""
        keeps = self.keeps
        keep = keeps.number[code(held)]
        if throws == 1:
            return keeps.outcomes({keep: 1.0})
        around = keeps.around(keep)
        values = [self._last[both] for both in around] if self.locks else self._last
        best = keeps.best_within(values) if self.locks else self._best
        kept: dict[int, float] = {}
        size = keeps.of_size[keeps.dice - len(held)]
        for thrown in range(size.start, size.stop):
            if self.locks:
                part = around[keeps.best_part(thrown, best, values)]
            else:
                part = keeps.best_part(around[thrown], best, values)
            kept[part] = kept.get(part, 0) + keeps.chance[thrown]
        return keeps.outcomes(kept)
