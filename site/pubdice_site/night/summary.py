"""A night as the screens show it. Home uses this, so it imports no game."""

import json
from typing import NamedTuple

from pubdice.stats.night import Line, standings
from pubdice.stats.results import finishing_order
from pubdice_site.context import AppContext
from pubdice_site.language.words import count, listed, ordinal
from pubdice_site.night.people import as_known_now
from pubdice_site.people.badges import Badge
from pubdice_site.storage.last_setup import computers
from pubdice_site.storage.nights import Night

RULE = "You get 1 point for each player you beat, and ½ for each you tie with."


def halves(points: float) -> str:
    """Such as "3", "2½" or "½"."""
    return f"{int(points) or ''}½" if points % 1 else str(int(points))


def in_points(points: float) -> str:
    return f"{halves(points)} {'point' if 0 < points <= 1 else 'points'}"


class Row(NamedTuple):
    player: Badge
    line: Line
    points: str
    by_game: list[str]
    """Empty for a game that they were not in."""


class Onward(NamedTuple):
    label: str
    note: str
    address: str


class NightSummary:
    def __init__(self, context: AppContext, night: Night) -> None:
        self.night = night
        self.cards = {card["id"]: card for card in json.loads(context.device.cards())}
        saves = context.nights.games(night)
        self.games = sorted((save for save in saves if save.over), key=finishing_order)
        self.unfinished = [save for save in saves if not save.over]
        going = context.nights.tonight()
        self.going = going is not None and going.id == night.id
        here = [
            *context.nights.present(night),
            *computers(context.last_setup.chairs, context.roster),
        ]
        waiting = here if self.going or not night.id else ()
        lines = standings(self.games, waiting)
        players = as_known_now((line.player for line in lines), context.roster)
        self.rows = [
            Row(player, line, halves(line.points), by_game)
            for player, line in zip(players, lines, strict=True)
            for by_game in [["" if points is None else halves(points) for points in line.by_game]]
        ]

    def name(self, game_id: str) -> str:
        return str(self.cards[game_id]["name"])

    @property
    def progress(self) -> str:
        return f"after {count(len(self.games), 'game')}" if self.games else "no games yet"

    @property
    def verdict(self) -> str:
        best = [row.player.name for row in self.rows if row.line.place == 1]
        if len(best) == 1:
            return f"{best[0]} wins the night!"
        if len(best) == len(self.rows):
            return "The night is a tie!"
        return f"{listed(best) if len(best) == 2 else len(best)} share the night!"

    @property
    def ranked(self) -> list[tuple[Badge, int, str, str]]:
        """For the podium."""
        return [
            (row.player, row.line.place, ordinal(row.line.place), in_points(row.line.points))
            for row in self.rows
        ]

    @property
    def to_play(self) -> list[str]:
        """What is left of the run."""
        played = {save.game for save in self.games}
        return [game for game in self.night.run if game in self.cards and game not in played]

    @property
    def onward(self) -> Onward:
        """The obvious next thing."""
        if self.unfinished:
            save = max(self.unfinished, key=finishing_order)
            return Onward("Carry on", self.name(save.game), f"/play/{save.id}")
        if self.to_play:
            label = "Next game" if self.games else "First game"
            return Onward(label, self.name(self.to_play[0]), f"/{self.to_play[0]}")
        if self.night.run and self.games:
            return Onward("End the night", "and see who won it", "/night/end")
        return Onward(f"Pick the {'next' if self.games else 'first'} game", "", "/")
