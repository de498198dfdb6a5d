"""The end of a night: its podium, its superlatives and its games."""

from typing import NamedTuple

from pubdice.catalog import find_game
from pubdice.protocol import Refused
from pubdice.stats.superlatives import Superlative, superlatives
from pubdice_site.device import Action
from pubdice_site.language import dates
from pubdice_site.language.words import count, listed
from pubdice_site.night.people import as_known_now
from pubdice_site.night.summary import RULE, NightSummary
from pubdice_site.recap.charts import night_chart
from pubdice_site.recap.sharing import Poster
from pubdice_site.screens.screen import Screen

JUST_ENDED = 10
CAN_GO_ON = 24 * 3600
"""Seconds for which a night that was ended, or lapsed, can be taken up again."""


class Laurel(NamedTuple):
    title: str
    figure: str
    words: str


class NightResultScreen(Screen):
    def open(self) -> None:
        context = self.context
        self.night = context.nights.get(self.part(0))
        self.summary = NightSummary(context, self.night)
        if self.summary.going:
            context.go("/night", replace=True)
            return
        if not self.summary.games or not self.summary.rows:
            raise Refused("That night has no finished games.")
        found = superlatives(self.summary.games)
        self.laurels = [
            *(
                self._laurel(kind, found[kind])
                for kind in ("turn", "bust", "finish")
                if kind in found
            ),
            *self._most_wins(),
        ]
        self.chart = night_chart(self.summary)
        self.in_full = False
        context.announce(self.summary.verdict)
        self.just_ended = dates.within(JUST_ENDED, self.night.touched, context.device.now())
        if self.just_ended:
            context.sound("win")

    def _laurel(self, kind: str, best: Superlative) -> Laurel:
        game = find_game(best.save.game)
        first, *rest = (player.name for player in as_known_now(best.players, self.context.roster))
        amount, figure = count(best.amount, game.unit), f"{best.amount:,}"
        if kind == "turn":
            return Laurel("Biggest turn", figure, f"{first} scored {amount} in {game.name}.")
        if kind == "bust":
            return Laurel("Worst bust", figure, f"{first} lost {amount} in {game.name}.")
        if best.amount:
            words = f"{first} won {game.name} by {amount}."
            return Laurel("Closest finish", figure, words)
        level = listed([first, *rest]) if len(rest) < 3 else f"{len(rest) + 1} players"
        return Laurel("Closest finish", "Level", f"{level} scored the same in {game.name}.")

    def _most_wins(self) -> list[Laurel]:
        most = max(row.line.wins for row in self.summary.rows)
        names = [row.player.name for row in self.summary.rows if row.line.wins == most]
        if most < 2:
            return []
        words = f"{listed(names)} won {most} of the {len(self.summary.games)} games"
        return [Laurel("Most wins", str(most), f"{words}{' each' * (len(names) > 1)}.")]

    @property
    def can_go_on(self) -> bool:
        recent = dates.within(CAN_GO_ON, self.night.touched, self.context.device.now())
        return recent and self.context.nights.latest() == self.night

    def on_go_on(self, _action: Action) -> None:
        if self.can_go_on:
            self.night.ended = False
            self.context.nights.put(self.night)
            self.context.nights.seat(self.night)
            self.context.go("/night", replace=True)

    def on_in_full(self, _action: Action) -> None:
        self.in_full = not self.in_full

    def on_share(self, action: Action) -> None:
        summary = self.summary
        lines = [f"{laurel.title}: {laurel.words}" for laurel in self.laurels]
        lines.append(f"We played {listed({summary.name(s.game): 0 for s in summary.games})}.")
        poster = Poster(
            "Game night", self.night.started, summary.verdict, summary.ranked, lines, self.chart
        )
        poster.share(self.context, action.arg == "picture")

    def show(self) -> str:
        return self.context.page(
            "screens/night_result.html",
            "Game night",
            screen=self,
            summary=self.summary,
            day=dates.day(self.night.started),
            games=count(len(self.summary.games), "game"),
            rule=RULE,
        )


SCREEN = NightResultScreen
