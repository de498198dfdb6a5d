"""The end of a night: its podium, its superlatives and its games."""

from typing import NamedTuple

from pubdice.catalog import find_game
from pubdice.protocol import Refused
from pubdice.stats.superlatives import Superlative, superlatives
from pubdice_site.device import Action
from pubdice_site.recap import dates
from pubdice_site.recap.charts import night_chart
from pubdice_site.recap.evening import RULE, Evening
from pubdice_site.recap.people import as_known_now
from pubdice_site.recap.sharing import Poster
from pubdice_site.screen import Screen
from pubdice_site.words import count, listed

JUST_ENDED = 10
CAN_GO_ON = 24 * 3600
"""Seconds for which a night that was ended, or lapsed, can be taken up again."""


class Laurel(NamedTuple):
    title: str
    figure: str
    words: str


class FinaleScreen(Screen):
    def open(self) -> None:
        pub = self.pub
        self.night = pub.nights.get(self.part(0))
        self.evening = Evening(pub, self.night)
        if self.evening.going:
            pub.go("/night", replace=True)
            return
        if not self.evening.games or not self.evening.rows:
            raise Refused("That night has no finished games.")
        found = superlatives(self.evening.games)
        self.laurels = [
            *(
                self._laurel(kind, found[kind])
                for kind in ("turn", "bust", "finish")
                if kind in found
            ),
            *self._most_wins(),
        ]
        self.chart = night_chart(self.evening)
        self.in_full = False
        pub.announce(self.evening.verdict)
        self.just_ended = dates.within(JUST_ENDED, self.night.touched, pub.device.now())
        if self.just_ended:
            pub.sound("win")

    def _laurel(self, kind: str, best: Superlative) -> Laurel:
        game = find_game(best.save.game)
        first, *rest = (player.name for player in as_known_now(best.players, self.pub.roster))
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
        most = max(row.line.wins for row in self.evening.rows)
        names = [row.player.name for row in self.evening.rows if row.line.wins == most]
        if most < 2:
            return []
        words = f"{listed(names)} won {most} of the {len(self.evening.games)} games"
        return [Laurel("Most wins", str(most), f"{words}{' each' * (len(names) > 1)}.")]

    @property
    def can_go_on(self) -> bool:
        recent = dates.within(CAN_GO_ON, self.night.touched, self.pub.device.now())
        return recent and self.pub.nights.latest() == self.night

    def on_go_on(self, _: Action) -> None:
        if self.can_go_on:
            self.night.ended = False
            self.pub.nights.put(self.night)
            self.pub.nights.seat(self.night)
            self.pub.go("/night", replace=True)

    def on_in_full(self, _: Action) -> None:
        self.in_full = not self.in_full

    def on_share(self, action: Action) -> None:
        evening = self.evening
        lines = [f"{laurel.title}: {laurel.words}" for laurel in self.laurels]
        lines.append(f"We played {listed({evening.name(s.game): 0 for s in evening.games})}.")
        poster = Poster(
            "Game night", self.night.started, evening.verdict, evening.ranked, lines, self.chart
        )
        poster.share(self.pub, action.arg == "picture")

    def show(self) -> str:
        return self.pub.page(
            "screens/finale.html",
            "Game night",
            finale=self,
            evening=self.evening,
            day=dates.day(self.night.started),
            games=count(len(self.evening.games), "game"),
            rule=RULE,
        )


SCREEN = FinaleScreen
