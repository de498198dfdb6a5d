"""A night's standings. Games are compared by places: their scores have nothing in common."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pubdice.saves import Player, Save
from pubdice.stats.results import Result, results


class Line(NamedTuple):
    player: Player
    place: int
    points: float
    wins: int
    by_game: tuple[float | None, ...]
    """None for a game that they were not in."""


def points(result: Result) -> float:
    """A point for each player beaten and half for each tie, so level players share evenly."""
    return result.beat + result.tied / 2


def _entrant(player: Player) -> str:
    """A computer's id begins with its level, which may change from game to game."""
    return f"computer {player.name}" if player.computer else player.id


def standings(games: Sequence[Save], present: Iterable[Player] = ()) -> list[Line]:
    """Best first: all who played, and those `present` who have yet to."""
    played = [{_entrant(result.player): result for result in results(game)} for game in games]
    players = {entrant: result.player for game in played for entrant, result in game.items()}
    players |= {_entrant(player): player for player in present}
    lines = []
    for entrant, player in players.items():
        own = [game.get(entrant) for game in played]
        by_game = tuple(points(result) if result else None for result in own)
        wins = sum(result.won for result in own if result)
        lines.append(Line(player, 0, sum(filter(None, by_game)), wins, by_game))
    return [
        line._replace(place=1 + sum(other.points > line.points for other in lines))
        for line in sorted(lines, key=lambda line: -line.points)
    ]
