"""One decision against the best, judged as the hint would have advised."""

from __future__ import annotations

from typing import Any, NamedTuple

from pubdice.advice.adviser import Advice, Facts, Tables
from pubdice.advice.coach import advise, advise_to_win, find_adviser
from pubdice.match import Match
from pubdice.protocol import Play

SMALLEST_COST = 1e-4
"""Anything less is the tables' rounding, not a mistake."""


class Weighed(NamedTuple):
    play: Play
    value: float
    facts: Facts


class Comparison(NamedTuple):
    """The move that was played, and the one that it is set against."""

    state: Any
    objective: str
    played: Weighed
    other: Weighed

    @property
    def gap(self) -> float:
        return abs(self.played.value - self.other.value)


class Judgement(NamedTuple):
    spent: float
    """What the move gave up by the review's own measure. It is 0 for that measure's best."""
    mistake: Comparison | None = None
    """Against the best move."""
    gamble: Comparison | None = None
    """It was right to spend that, for the win. Against the move that would have spent nothing."""


def measure(match: Match[Any], tables: Tables) -> Advice:
    """Moves ranked by the one objective that a review of this game adds up."""
    adviser = find_adviser(match.game.id)
    return (adviser.measure if adviser and adviser.measure else advise)(match, tables)


def as_listed(match: Match[Any], ranked: Advice, play: Play) -> Play:
    """Of plays that lead to the same position, a ranking may list only one."""
    listed = [choice.play for choice in ranked.moves]
    if (play := play._replace(faces=())) in listed:
        return play
    after = match.game.apply(match.state, play)[0]
    return next(other for other in listed if match.game.apply(match.state, other)[0] == after)


def compare(match: Match[Any], ranked: Advice, played: Play, other: Play) -> Comparison:
    one, two = (Weighed(play, ranked.value(play), ranked.facts(play)) for play in (played, other))
    return Comparison(match.state, ranked.objective, one, two)


def judge(match: Match[Any], play: Play, tables: Tables) -> Judgement:
    """Near the end a hint plays for the win, and a move that it advises is never a mistake."""
    measured = measure(match, tables)
    hinted = advise_to_win(match, tables) or advise(match, tables)
    play, best = as_listed(match, measured, play), hinted.best.play
    spent = measured.cost(play) if measured.cost(play) >= SMALLEST_COST else 0.0
    if hinted.cost(play) >= SMALLEST_COST:
        return Judgement(spent, mistake=compare(match, hinted, play, best))
    # Between moves that win as often, such as two sure losses, the points still count.
    if measured.cost(play) - measured.cost(best) >= SMALLEST_COST:
        return Judgement(spent, mistake=compare(match, measured, play, best))
    return Judgement(
        spent, gamble=compare(match, hinted, play, measured.best.play) if spent else None
    )
