"""Advice for Farkl: the best expected turn, and near the end the chance of winning."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any, cast

from pubdice.advice.adviser import (
    TURN_POINTS,
    WINNING,
    Advice,
    Adviser,
    Facts,
    Tables,
    best_first,
)
from pubdice.advice.farkl_race import race
from pubdice.advice.tablefile import columns
from pubdice.dice import Below
from pubdice.games import farkl
from pubdice.games.farkl import DICE, OPENINGS, State
from pubdice.match import Match
from pubdice.protocol import ROLL, Faces, Play, Seat, Setup

NEAR_THE_END = 0.75
"""Of the target, for anyone's total."""


def table_name(setup: Setup) -> str:
    return f"farkl-{setup.rules['scoring']}-{setup.rules['hot-dice']}.bin"


def race_name(setup: Setup) -> str:
    return f"farkl-race-{setup.rules['scoring']}.bin"


class _Turn:
    """The table has a curve of turn points for each opening and number of dice, as its corners."""

    def __init__(self, state: State, table: bytes) -> None:
        self.curves: Sequence[Sequence[Any]] = columns(table)
        self.rules, self.total = state.rules, state.totals[state.seat]

    def bank(self, points: int) -> float:
        return points

    def roll(self, dice: int, points: int) -> float:
        short = self.rules.short_of_opening(self.total, points)
        opening = OPENINGS.index(self.rules.opening if short else 0)
        curve = 2 * (opening * DICE + dice - 1)
        xs, ys = self.curves[curve : curve + 2]
        at = min(bisect_right(xs, points), len(xs) - 1)
        slope: float = (ys[at] - ys[at - 1]) / (xs[at] - xs[at - 1])
        return float(ys[at - 1] + slope * (points - xs[at - 1]))

    def fresh_turn(self, points: int) -> float:
        return points + float(self.curves[2 * DICE - 1][0])


def _ahead(state: State, play: Play) -> State:
    """The position in which the turn is next rolled or banked."""
    return farkl.after_keep(state, cast(Faces, play.args)) if play.verb == "keep" else state


def _gain(state: State, play: Play) -> int:
    return farkl.worth(state.rules.scoring, cast(Faces, play.args))


def _facts(state: State, play: Play) -> Facts:
    if play.verb == "bank":
        return {"points": state.turn_points}
    bust = farkl.bust_chance(_ahead(state, play).in_hand)
    return {"bust": bust} if play.verb == ROLL else {"bust": bust, "points": _gain(state, play)}


def advise(match: Match[State], tables: Tables) -> Advice:
    state, rules = match.state, match.state.rules
    total = state.totals[state.seat]
    near = max(*state.totals, total + state.turn_points) >= NEAR_THE_END * rules.target
    turn = (
        race(rules, state.totals, state.seat, state.closer, tables(race_name(match.setup)))
        if near
        else _Turn(state, tables(table_name(match.setup)))
    )

    def value(play: Play) -> float:
        ahead = _ahead(state, play)
        dice, points = ahead.in_hand, ahead.turn_points
        if play.verb == "bank":
            return turn.bank(points)
        if play.verb == ROLL or ahead.short_of_opening:
            return turn.roll(dice, points)
        if ahead.banks_itself:
            return turn.fresh_turn(points)
        return max(turn.bank(points), turn.roll(dice, points))

    plays = [move.play() for move in match.moves]
    # Between equal values, such as two sure wins, take the most points and bank them.
    plays.sort(key=lambda play: (play.verb == ROLL, -_gain(state, play)))
    moves = best_first((play, value(play)) for play in plays)
    return Advice(WINNING if near else TURN_POINTS, not near, moves, lambda p: _facts(state, p))


def _habit(match: Match[State], banks: bool) -> Play:
    """Keeps every die that scores, and never banks a last turn that loses."""
    state = match.state
    if state.thrown:
        return max((move.play() for move in match.moves), key=lambda play: _gain(state, play))
    if state.closer is not None:
        banks = state.totals[state.seat] + state.turn_points > max(state.totals)
    return Play(state.seat, "bank" if banks else ROLL)


def regular(match: Match[State], seat: Seat, below: Below, tables: Tables) -> Play:
    """Banks with two dice or fewer, or with three and 400 points."""
    state = match.state
    return _habit(match, state.in_hand <= 2 or (state.in_hand == 3 and state.turn_points >= 400))


def novice(match: Match[State], seat: Seat, below: Below, tables: Tables) -> Play:
    """Banks on a whim, likelier with more points, without counting the dice that are left."""
    return _habit(match, below(1000) < min(match.state.turn_points, 700) and not match.state.hot)


ADVISER = Adviser(novice, regular, advise=advise)
