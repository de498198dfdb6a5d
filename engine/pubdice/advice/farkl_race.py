"""The chance of winning near the end of Farkl, estimated with points rounded to 50s.

The table has the chance of reaching each score in one turn, and of winning a two-player race.
Those value every way that this turn can end, and the turn itself is then searched.
"""

from __future__ import annotations

from functools import lru_cache
from operator import itemgetter, mul

from pubdice.advice.tablefile import CERTAIN, columns
from pubdice.advice.winning import from_duels
from pubdice.games.farkl import DICE, POINTS, Rules, next_throw
from pubdice.protocol import Seat

GRID = 50
RACE_STEP = 250
RACE_SIZE = 41
"""The race is stored for so many distances from the target, `RACE_STEP` apart."""
LONGEST_THROW = max(max(chart.values()) for chart in POINTS.values()) // GRID
"""In grid steps."""
_CUSHION = 2500
"""How far past the target, or the leader, the search looks while rivals have turns to come."""
_A_TURN = 550
_SLOTS = DICE + 1
_HOT = 0
"""The slot of a keep that leaves no dice."""


class _Throws:
    """Each kind of throw, as the best keep for each number of dice that it can leave.

    A keep is an offset into a list that has `_SLOTS` values for each step of turn points.
    """

    def __init__(self, table: bytes) -> None:
        kinds, chances = columns(table)[:2]
        self.chances: list[list[float]] = [[] for _ in range(_SLOTS)]
        self.keeps: list[list[itemgetter[tuple[int, ...]]]] = [[] for _ in range(_SLOTS)]
        for kind, chance in enumerate(chances):
            dice, *gains = kinds[kind * _SLOTS : (kind + 1) * _SLOTS]
            offsets = [gain * _SLOTS + left for left, gain in enumerate(gains) if gain]
            self.chances[dice].append(chance)
            self.keeps[dice].append(itemgetter(*(offsets * 2 if len(offsets) == 1 else offsets)))
        self.busts = [1 - sum(chances) for chances in self.chances]


_throws = lru_cache(maxsize=1)(_Throws)


class Race:
    def __init__(
        self, rules: Rules, totals: tuple[int, ...], seat: Seat, closer: Seat | None, table: bytes
    ) -> None:
        self.rules, self.total, self.last_turn = rules, totals[seat], closer is not None
        self.throws = _throws(table)
        self.reach, self.duels = columns(table)[2:]
        others = totals[seat + 1 :] + totals[:seat]
        waiting = len(others) if closer is None else (closer - seat - 1) % len(totals)
        self.waiting, self.done = others[:waiting], others[waiting:]
        goal = max(rules.target, *totals) + (_CUSHION if waiting else GRID)
        self.top = self.step = max(0, goal - self.total) // GRID + 1
        self.bust = self.bank(0)
        # Past the top, a turn is as good as banked.
        self.values = [self.bank(self.top * GRID)] * (_SLOTS * (LONGEST_THROW + 1))
        self.rolls: dict[int, list[float]] = {}

    def _duel(self, theirs: int, mine: int) -> float:
        """That I win a two-player race in which they throw next."""
        row, down = divmod(max(0, self.rules.target - theirs - GRID) / RACE_STEP, 1)
        place, across = divmod(max(0, self.rules.target - mine - GRID) / RACE_STEP, 1)
        at, duels = int(row * RACE_SIZE + place), self.duels
        near = duels[at] + across * (duels[at + 1] - duels[at])
        at += RACE_SIZE
        far = duels[at] + across * (duels[at + 1] - duels[at])
        return float(1 - (near + down * (far - near)) / CERTAIN)

    def bank(self, points: int) -> float:
        total = self.total + points
        if not self.last_turn and not self.rules.finishes(total):
            return from_duels([self._duel(theirs, total) for theirs in self.waiting])
        if total < max(self.done, default=0):
            return 0.0
        chance = 1 / (1 + self.done.count(total))
        for theirs in self.waiting:
            needs = max(0, (total - theirs) // GRID + 1)
            chance *= 1 - self.reach[min(needs, len(self.reach) - 1)]
        return chance

    def _rolls(self) -> list[float]:
        values, throws = self.values, self.throws
        return [
            sum(map(mul, chances, [max(keep(values)) for keep in keeps])) + bust * self.bust
            for chances, keeps, bust in zip(throws.chances, throws.keeps, throws.busts, strict=True)
        ]

    def _search_down_to(self, step: int) -> None:
        while self.step > step:
            self.step -= 1
            points = self.step * GRID
            self.values[:0] = [0.0] * _SLOTS
            rolls = self.rolls[self.step] = self._rolls()
            bank = 0.0 if self.rules.short_of_opening(self.total, points) else self.bank(points)
            self.values[1:_SLOTS] = [max(bank, roll) for roll in rolls[1:]]
            if self.rules.banks_hot_dice(self.total, points):
                self.values[_HOT] = self.fresh_turn(points)
            else:
                self.values[_HOT] = self.values[next_throw(_HOT)]

    def roll(self, dice: int, points: int) -> float:
        step = points // GRID
        if step >= self.top:
            bust = self.throws.busts[dice]
            return bust * self.bust + (1 - bust) * self.bank(points + GRID)
        self._search_down_to(step)
        return self.rolls[step][dice]

    def fresh_turn(self, points: int) -> float:
        if not self.last_turn and self.rules.finishes(self.total + points):
            return self.bank(points)
        banked = self.bank(points)
        return max(self.roll(DICE, points), self.bank(points + _A_TURN) if banked else 0.0)


race = lru_cache(maxsize=1)(Race)
