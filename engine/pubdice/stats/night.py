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


def entrant(player: Player) -> str:
    """A computer's id begins with its level, which may change from game to game."""
    return f"computer {player.name}" if player.computer else player.id


def standings(games: Sequence[Save], present: Iterable[Player] = ()) -> list[Line]:
    """Best first: all who played, and those `present` who have yet to."""
    played = [{entrant(result.player): result for result in results(game)} for game in games]
    players = {who: result.player for game in played for who, result in game.items()}
    players |= {entrant(player): player for player in present}
    lines = []
    for who, player in players.items():
        own = [game.get(who) for game in played]
        by_game = tuple(points(result) if result else None for result in own)
        wins = sum(result.won for result in own if result)
        lines.append(Line(player, 0, sum(filter(None, by_game)), wins, by_game))
    return [
        line._replace(place=1 + sum(other.points > line.points for other in lines))
        for line in sorted(lines, key=lambda line: -line.points)
    ]
