"""Finds a game's adviser, and asks it for a move or a ranking."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import Any

from pubdice.advice.adviser import LEVELS, Advice, Adviser, Tables
from pubdice.catalog import module_name
from pubdice.dice import Below
from pubdice.observation import Observation
from pubdice.protocol import TABLE, Play, Refused, Seat


@cache
def find_adviser(game_id: str) -> Adviser | None:
    name = f"pubdice.advice.{module_name(game_id)}"
    try:
        adviser: Adviser = import_module(name).ADVISER
    except ModuleNotFoundError as error:
        if error.name != name:
            raise
        return None
    return adviser


def has_decisions(game_id: str) -> bool:
    """Whether a computer's level makes any difference."""
    return find_adviser(game_id) is not None


def can_advise(seen: Observation[Any]) -> bool:
    """Whether `advise` has an answer now. It needs no table."""
    adviser = find_adviser(seen.game.id)
    playing = seen.next_seat is not None and not seen.setup.scores_only
    return bool(adviser and adviser.advise) and playing


def advise(seen: Observation[Any], tables: Tables) -> Advice:
    """The acting player's moves, ranked by the game's own objective."""
    adviser = find_adviser(seen.game.id)
    if seen.over:
        raise Refused("The game is over.")
    if seen.setup.scores_only:
        raise Refused("A score pad sees no dice, so it has no moves to compare.")
    if not (adviser and adviser.advise) or seen.next_seat is None:
        raise Refused("{game} has no moves to compare.", game=seen.game.name)
    advice = adviser.advise(seen, tables)
    # The tables are for a game that runs its course.
    return advice._replace(exact=False) if seen.last_orders else advice


def prepare(seen: Observation[Any]) -> bool:
    """Do a little of the solving that these house rules need. False once none is left.

    `advise` does the rest if it must, so this only spreads the wait.
    """
    adviser = None if seen.setup.scores_only else find_adviser(seen.game.id)
    return bool(adviser and adviser.prepare and adviser.prepare(seen))


def advise_to_win(seen: Observation[Any], tables: Tables) -> Advice | None:
    """In a player's last turn of a score game with rivals, moves ranked by chance of winning."""
    adviser = find_adviser(seen.game.id)
    if not (adviser and adviser.to_win and can_advise(seen)) or seen.setup.players == 1:
        return None
    return adviser.to_win(seen, tables)


def abstains(seen: Observation[Any], seat: Seat) -> bool:
    """Whether a computer has moves now but will make none of them, so that people must decide."""
    if seen.setup.scores_only:
        return True
    adviser = find_adviser(seen.game.id)
    return bool(adviser and adviser.abstains and adviser.abstains(seen, seat))


def choose(seen: Observation[Any], seat: Seat, level: str, below: Below, tables: Tables) -> Play:
    """A computer's play for `seat`, without faces.

    It never acts for the clock. If it `abstains`, this is the table's first move instead.
    """
    if level not in LEVELS:
        raise Refused(
            "There is no level “{level}”. The levels are: {known}.",
            level=level,
            known=", ".join(LEVELS),
        )
    if seen.setup.scores_only:
        raise Refused("A computer cannot play on a score pad, which sees no dice.")
    own = [move for move in seen.moves if move.seat == seat >= 0]
    if not own:
        raise Refused("Seat {seat} has no move now.", seat=seat + 1)
    if abstains(seen, seat):
        return next(move for move in seen.moves if move.seat == TABLE).play()
    first = own[0]
    adviser = find_adviser(seen.game.id)
    if adviser is None or (len(own) == 1 and first.stakes is None and not first.blanks):
        return first.play(words=("",) * first.blanks, stake=first.stakes[0] if first.stakes else 0)
    player = {"novice": adviser.novice, "regular": adviser.regular}.get(level, adviser.expert)
    if player:
        return player(seen, seat, below, tables)
    return (advise_to_win(seen, tables) or advise(seen, tables)).best.play
