"""Advice for Catego: an estimate of the chance of winning.

Rivals are assumed to save their high throws for their high columns. Against that, the best use
of every throw to come is searched in full, for the widest lead.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import exp, prod, sqrt
from operator import mul

from pubdice.advice.adviser import WINNING, Advice, Adviser, Facts, Tables, best_first
from pubdice.advice.winning import from_duels
from pubdice.dice import Below
from pubdice.games.catego import HEADINGS, Entries, State, best_entry
from pubdice.kit.odds import ways_to_total
from pubdice.match import Match
from pubdice.protocol import Play, Seat

TOTALS = HEADINGS
CHANCES = [ways_to_total(total) / 36 for total in TOTALS]
_THRIFT = 0.5
"""How strongly a rival matches high throws to high columns."""
_SEARCHED = 8
"""The columns searched in full. Any lower ones are taken to get whatever is thrown."""

Spread = Sequence[float]
"""The chance of each total."""


@cache
def _guess(rank: int, empty: int) -> Spread:
    tilt = _THRIFT * ((rank + 0.5) / empty - 0.5)
    weights = [chance * exp(tilt * total) for chance, total in zip(CHANCES, TOTALS, strict=True)]
    return [weight / sum(weights) for weight in weights]


@cache
def _known(entry: int) -> Spread:
    return [float(total == entry) for total in TOTALS]


def _spreads(row: Entries) -> list[Spread]:
    return [
        _known(entry) if entry else _guess(row[:column].count(None), row.count(None))
        for column, entry in enumerate(row)
    ]


def _contest(rivals: list[Spread]) -> tuple[Spread, list[Spread]]:
    """For each entry of mine in a column: the chance that I win it, and that each rival does."""
    under = [[0.0, *accumulate(spread[:-1])] for spread in rivals]
    theirs: list[Spread] = []
    for rival, spread in enumerate(rivals):
        tops = list(map(prod, zip(spread, *under[:rival], *under[rival + 1 :], strict=True)))
        theirs.append([*accumulate(tops[:0:-1], initial=0.0)][::-1])
    return list(map(prod, zip(*under, strict=True))), theirs


def _best_use(gains: list[Spread]) -> list[float]:
    """For each set of columns, as bits, the best average gain from filling them."""
    values = [0.0]
    bits = [(1 << column, gain) for column, gain in enumerate(gains)]
    for empty in range(1, 1 << len(gains)):
        options = [
            [rest + point for point in gain]
            for bit, gain in bits
            if empty & bit
            for rest in (values[empty ^ bit],)
        ]
        values.append(sum(map(mul, CHANCES, map(max, options[0], *options))))
    return values


def advise(match: Match[State], tables: Tables) -> Advice:
    state, seat = match.state, match.state.turn.seat
    rivals = [_spreads(row) for other, row in enumerate(state.grid) if other != seat]
    contests = [_contest(list(column)) for column in zip(*rivals, strict=True)]
    own = _spreads(state.grid[seat])
    expected, variance = [0.0] * len(rivals), 1.0
    for heading, spread, (mine, theirs) in zip(HEADINGS, own, contests, strict=True):
        win = sum(map(mul, spread, mine))
        losses = [sum(map(mul, spread, chances)) for chances in theirs]
        expected = [points + heading * loss for points, loss in zip(expected, losses, strict=True)]
        variance += heading**2 * max(0, win + max(losses) - (win - max(losses)) ** 2)
    scale = sqrt(variance) / 2
    threats = [exp((points - max(expected)) / scale) for points in expected]
    threats = [threat / sum(threats) for threat in threats]
    gains: list[Spread] = [
        [
            heading * (win - sum(map(mul, threats, losses)))
            for win, *losses in zip(mine, *theirs, strict=True)
        ]
        for heading, (mine, theirs) in zip(HEADINGS, contests, strict=True)
    ]
    guessed = [sum(map(mul, spread, gain)) for spread, gain in zip(own, gains, strict=True)]
    empty = [column for column, entry in enumerate(state.grid[seat]) if entry is None]
    searched = sorted(empty, key=lambda column: gains[column][0] - gains[column][-1])[:_SEARCHED]
    values = _best_use([gains[column] for column in searched])
    rest = sum(guess for column, guess in enumerate(guessed) if column not in searched)
    par, thrown = sum(map(mul, threats, expected)), sum(state.thrown) - TOTALS[0]

    def chance(play: Play) -> float:
        lead = rest + values[-1]
        if play.args:
            column = HEADINGS.index(int(play.args[0]))
            lead += gains[column][thrown]
            if column in searched:
                lead += values[-1 - (1 << searched.index(column))] - values[-1]
            else:
                lead -= guessed[column]
        return from_duels(1 / (1 + exp((points - par - lead) / scale)) for points in expected)

    def facts(play: Play) -> Facts:
        if not play.args:
            return {}
        return {"success": contests[HEADINGS.index(int(play.args[0]))][0][thrown]}

    moves = best_first((move.play(), chance(move.play())) for move in match.moves)
    return Advice(WINNING, False, moves, facts)


def _headings(match: Match[State]) -> list[int]:
    return [int(move.args[0]) for move in match.moves]


def regular(match: Match[State], seat: Seat, below: Below, tables: Tables) -> Play:
    """Puts a throw under the nearest heading where it leads, or else in its lowest column."""
    state, total = match.state, sum(match.state.thrown)
    leading = [heading for heading in _headings(match) if best_entry(state, heading) < total]
    nearest = min(leading, key=lambda heading: abs(heading - total), default=_headings(match)[0])
    return Play(seat, "place", (nearest,))


def novice(match: Match[State], seat: Seat, below: Below, tables: Tables) -> Play:
    """Goes for the biggest column it can lead, however weak the throw."""
    state, total = match.state, sum(match.state.thrown)
    leading = [heading for heading in _headings(match) if best_entry(state, heading) < total]
    return Play(seat, "place", (max(leading, default=_headings(match)[0]),))


ADVISER = Adviser(novice, regular, advise=advise)
