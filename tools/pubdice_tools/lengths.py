"""How long each game takes, from simulated play by its default rules."""

import json
from functools import partial
from random import Random
from statistics import linear_regression
from typing import Any

from pubdice.catalog import GAME_IDS, find_game, module_name
from pubdice.match import Match, Moment
from pubdice.protocol import Game
from pubdice_site.play.timing import AFTER_A_DECISION, AFTER_A_THROW, BY_BUTTON
from pubdice_tools import cache
from pubdice_tools.simulation import play_out
from pubdice_tools.sources import fingerprint

GAMES_PER_SIZE = 6
# Our estimates of a table's pace, in seconds, apart from what the app itself takes.
PLAY, ANSWER, TABLE_TALK = 3.5, 4, 60


def _seconds(game: Game[Any], moment: Moment[Any]) -> float:
    move = moment.move
    if move.after or move.seat < 0:
        return move.after or TABLE_TALK
    seconds = PLAY + move.blanks * ANSWER + (BY_BUTTON if move.dice else 0)
    if all(offered.seat != move.seat for offered in game.moves(moment.after)):
        seconds += AFTER_A_THROW if move.dice else AFTER_A_DECISION
    return seconds


def _minutes(game: Game[Any], players: int, rng: Random) -> float:
    match = play_out(Match(game, game.setup(players)), ["novice"] * players, rng)
    return sum(_seconds(game, moment) for moment in match.history()) / 60


def _fit(game: Game[Any]) -> bytes:
    """A line through a few games of every size evens out their luck."""
    rng = Random(game.id)
    sizes = [players for players in game.players for _ in range(GAMES_PER_SIZE)]
    slope, base = linear_regression(sizes, [_minutes(game, players, rng) for players in sizes])
    fitted = (max(1.0, base + slope * players) for players in game.players)
    return json.dumps([round(m) if m < 10 else 5 * round(m / 5) for m in fitted]).encode()


def modules_played(game_id: str) -> list[str]:
    """A game's rules, adviser and solver are imported by name, where no search finds them."""
    homes = ("pubdice.games", "pubdice.advice", "pubdice_tools.solvers")
    return [__name__, *(f"{home}.{module_name(game_id)}" for home in homes)]


def typical_lengths() -> dict[str, list[int]]:
    """Each game's minutes, for every size of table from the smallest."""
    lengths = {}
    for game in map(find_game, GAME_IDS):
        key = f"{fingerprint(*modules_played(game.id))}-{game.id}"
        lengths[game.id] = json.loads(cache.remember("minutes", key, partial(_fit, game)))
    return lengths
