"""The review of a finished game in brief: each result split into luck and skill."""

from __future__ import annotations

from typing import Any, NamedTuple

from pubdice.advice.adviser import Tables
from pubdice.advice.judging import SMALLEST_COST as SMALLEST_COST
from pubdice.advice.study import Account, Study
from pubdice.advice.study import can_review as can_review
from pubdice.match import Match
from pubdice.protocol import Play

COSTLIEST = 5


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
    """What the decisions cost, right gambles for the win included."""
    decisions: int
    best_moves: int
    """How many of the decisions were not mistakes."""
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


def _verdict(match: Match[Any], account: Account) -> Verdict:
    mistakes = [
        Mistake(number, compared.state, match.plays[number], compared.other.play, spent)
        for number, compared, spent in account.mistakes
        if spent
    ]
    return Verdict(
        account.score,
        account.par,
        account.luck,
        account.skill + account.gambled,
        account.decisions,
        account.best_moves,
        tuple(sorted(mistakes, key=lambda mistake: -mistake.cost)[:COSTLIEST]),
    )


def review(match: Match[Any], tables: Tables) -> Review:
    """`Study` has more to tell."""
    study = Study(match, tables).finish()
    verdicts = tuple(_verdict(match, account) for account in study.accounts.values())
    return Review(study.objective, study.exact, verdicts)
