"""The end of a night: its podium, its superlatives and its games."""

from typing import NamedTuple

from pubdice.protocol import Refused
from pubdice.stats.superlatives import Superlative, superlatives
from pubdice_site.board.view import find_view
from pubdice_site.device import Action
from pubdice_site.language import _, amounts, dates, ngettext, pgettext
from pubdice_site.language.formats import listed, number
from pubdice_site.night.summary import NightSummary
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
        view = find_view(best.save.game)
        names = [player.name for player in self.context.roster.badges(best.players)]
        told = {"name": names[0], "amount": view.amount(best.amount), "game": view.game.name}
        figure = number(best.amount)
        if kind == "turn":
            return Laurel(_("Biggest turn"), figure, _("{name} scored {amount} in {game}.", **told))
        if kind == "bust":
            return Laurel(_("Worst bust"), figure, _("{name} lost {amount} in {game}.", **told))
        if best.amount:
            return Laurel(_("Closest finish"), figure, _("{name} won {game} by {amount}.", **told))
        level = listed(names) if len(names) < 4 else amounts.players(len(names))
        words = _("{names} scored the same in {game}.", names=level, game=view.game.name)
        return Laurel(_("Closest finish"), pgettext("no gap between scores", "Level"), words)

    def _most_wins(self) -> list[Laurel]:
        most = max(row.line.wins for row in self.summary.rows)
        names = [row.player.name for row in self.summary.rows if row.line.wins == most]
        if most < 2:
            return []
        words = ngettext(
            "{names} won {wins} of the {games} games.",
            "{names} won {wins} of the {games} games each.",
            len(names),
            names=listed(names),
            wins=most,
            games=len(self.summary.games),
        )
        return [Laurel(_("Most wins"), number(most), words)]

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
        lines = [_("{title}: {words}", title=won.title, words=won.words) for won in self.laurels]
        played = dict.fromkeys(summary.name(save.game) for save in summary.games)
        lines.append(_("We played {games}.", games=listed(played)))
        poster = Poster(
            _("Game night"), self.night.started, summary.verdict, summary.ranked, lines, self.chart
        )
        poster.share(self.context, action.arg == "picture")

    def show(self) -> str:
        return self.context.page(
            "screens/night_result.html",
            _("Game night"),
            screen=self,
            summary=self.summary,
            day=dates.day(self.night.started),
        )


SCREEN = NightResultScreen
