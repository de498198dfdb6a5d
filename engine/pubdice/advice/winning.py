"""Turns scores into chances of winning."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pubdice.advice.adviser import WINNING, Advice, Choice

_TIE_BREAK = 1e-10
"""Per point: among moves that win equally often, a sure win or loss included, score the most."""

FINISHED: Sequence[float] = (1.0,)


def _reaches(reach: Sequence[float], points: int) -> float:
    return 1.0 if points <= 0 else reach[points] if points < len(reach) else 0.0


def win_share(total: int, rivals: Iterable[tuple[int, Sequence[float]]]) -> float:
    """The share of the win that finishing on `total` earns, where the highest wins.

    A rival is a total and, at index n, the best chance of adding n or more to it.
    """
    level_with = [1.0]  # The chance that nobody is ahead and so many are level.
    for theirs, reach in rivals:
        behind = 1 - _reaches(reach, total - theirs)
        level = 1 - behind - _reaches(reach, total - theirs + 1)
        pairs = zip([*level_with, 0], [0, *level_with], strict=True)
        level_with = [same * behind + fewer * level for same, fewer in pairs]
    share = sum(chance / winners for winners, chance in enumerate(level_with, 1))
    return share + _TIE_BREAK * total


def as_chances(advice: Advice, exact: bool) -> Advice:
    """Label advice that was valued by `win_share`, and drop the tie-break from its figures."""
    moves = tuple(Choice(play, round(value, 6) + 0.0) for play, value in advice.moves)
    return Advice(WINNING, exact, moves, advice.facts)


def from_duels(chances: Iterable[float]) -> float:
    """An estimate of the chance of beating everyone, from that of beating each rival alone."""
    odds_against = 0.0
    for chance in chances:
        if chance <= 0:
            return 0.0
        odds_against += 1 / chance - 1
    return 1 / (1 + odds_against)


def final_share(totals: Sequence[int], seat: int) -> float:
    best = max(totals)
    return 1 / totals.count(best) if totals[seat] == best else 0.0
