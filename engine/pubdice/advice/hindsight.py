"""The review of a finished game: each result split into luck and skill."""

from __future__ import annotations

from typing import Any, NamedTuple

from pubdice.advice.adviser import WINNING, Tables
from pubdice.advice.coach import advise, find_adviser
from pubdice.match import Match
from pubdice.protocol import Play, Refused

COSTLIEST = 5
SMALLEST_COST = 1e-4
"""Anything less is the tables' rounding, not a mistake."""
_GRID = 2**24


class Mistake(NamedTuple):
    number: int
    """Its place in the log, from 0."""
    before: Any
    """The state in which it was made."""
    play: Play
    best: Play
    cost: float
    """Above 0."""


class Verdict(NamedTuple):
    """`luck + skill == score - expectation`, exactly. Where low wins, below 0 is good."""

    score: float
    """The final score; or, when the objective is winning, 1 for a win and 0 for a loss."""
    expectation: float
    """What best play averages from the start."""
    luck: float
    """All that was out of the player's hands."""
    skill: float
    """What the decisions cost; 0 is perfect play."""
    decisions: int
    best_moves: int
    """How many of the decisions cost nothing."""
    mistakes: tuple[Mistake, ...]
    """The costliest few, worst first."""

    def rounded(self, digits: int = 1) -> Verdict:
        """For showing: figures that still add up after rounding."""
        expectation, skill = round(self.expectation, digits), round(self.skill, digits) + 0.0
        luck = round(self.score - expectation - skill, digits) + 0.0
        return self._replace(expectation=expectation, luck=luck, skill=skill)


class Review(NamedTuple):
    objective: str
    exact: bool
    seats: tuple[Verdict, ...]


def can_review(match: Match[Any]) -> bool:
    """Whether this is a finished, solved game. It needs no table."""
    whole = match.over and match.from_the_start and not (match.cut_short or match.setup.scores_only)
    adviser = find_adviser(match.game.id) if whole else None
    return bool(adviser and adviser.solved and adviser.solved(match))


def _on_grid(value: float) -> float:
    """Floats on a binary grid add up with no rounding at all."""
    return round(value * _GRID) / _GRID


def review(match: Match[Any], tables: Tables) -> Review:
    if not can_review(match):
        raise Refused("Only a finished game that is solved can be reviewed.")
    players = match.setup.players
    again = Match(match.game, match.setup)
    opening = advise(again, tables)
    expectation = _on_grid(opening.best.value)  # A solved game starts level for every seat.
    outlook = [expectation] * players
    luck, skill, decisions = [0.0] * players, [0.0] * players, [0] * players
    mistakes: list[list[Mistake]] = [[] for _ in range(players)]
    exact = opening.exact
    for number, play in enumerate(match.plays):
        if len(again.moves) > 1 and play.seat >= 0:
            seat, advice = play.seat, advise(again, tables)
            best, chosen = _on_grid(advice.best.value), _on_grid(advice.value(play))
            if (cost := abs(best - chosen)) < SMALLEST_COST:
                chosen = best
            else:
                mistakes[seat].append(Mistake(number, again.state, play, advice.best.play, cost))
            luck[seat] += best - outlook[seat]
            skill[seat] += chosen - best
            outlook[seat] = chosen
            decisions[seat] += 1
            exact = exact and advice.exact
        again.record(play)
    verdicts = []
    for seat, standing in enumerate(match.standings):
        score = int(standing.place == 1) if opening.objective == WINNING else standing.score
        worst = sorted(mistakes[seat], key=lambda mistake: -mistake.cost)
        verdicts.append(
            Verdict(
                score,
                expectation,
                luck[seat] + score - outlook[seat],
                skill[seat],
                decisions[seat],
                decisions[seat] - len(worst),
                tuple(worst[:COSTLIEST]),
            )
        )
    return Review(opening.objective, exact, tuple(verdicts))
