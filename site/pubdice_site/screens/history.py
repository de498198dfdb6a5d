"""Finished games and nights, newest first, a page at a time so that only that page is read."""

from itertools import groupby
from typing import NamedTuple

from pubdice.saves import Save
from pubdice_site.board.cards import Card
from pubdice_site.language import _, dates
from pubdice_site.night.summary import NightSummary
from pubdice_site.people.badges import Badge, badges, shown_names
from pubdice_site.play.narration import winners_in_words
from pubdice_site.screens.screen import Screen
from pubdice_site.storage.saved_games import FINISHED

GAMES_A_PAGE = 24
NIGHTS_A_PAGE = 8


class Entry(NamedTuple):
    save: Save
    card: Card
    hour: str
    verdict: str
    ranked: list[tuple[int, Badge, int]]


def _entry(save: Save, card: Card) -> Entry:
    names = shown_names(save.players)
    # Not the verdict of a game alone, which needs the game's unit and so its module.
    words = winners_in_words(names, save.places) if names[1:] else _("{name}, alone", name=names[0])
    ranked = sorted(zip(save.places, badges(save.players), save.scores, strict=True))
    return Entry(save, card, dates.hour(save.started), words, ranked)


class HistoryScreen(Screen):
    def open(self) -> None:
        context = self.context
        self.of_nights = self.part(0) == "nights"
        ids = (
            [n.id for n in context.nights.all()]
            if self.of_nights
            else context.saved_games.ids(FINISHED)
        )
        ids.reverse()
        size = NIGHTS_A_PAGE if self.of_nights else GAMES_A_PAGE
        self.total, self.pages = len(ids), max(1, -(-len(ids) // size))
        asked = self.part(1)[:9]
        self.page = min(max(int(asked) if asked.isdecimal() else 1, 1), self.pages)
        ids = ids[(self.page - 1) * size : self.page * size]
        self.days: list[tuple[str, list[Entry]]] = []
        self.nights: list[tuple[str, NightSummary]] = []
        self.unread = 0
        if self.of_nights:
            summaries = (
                NightSummary(context, night) for night in map(context.nights.find, ids) if night
            )
            self.nights = [(dates.day(e.night.started), e) for e in summaries if e.games and e.rows]
        else:
            saves = context.saved_games.some(FINISHED, ids)
            entries = [_entry(save, context.cards[save.game]) for save in saves]
            by_day = groupby(entries, lambda entry: dates.day(entry.save.started))
            self.days = [(day, list(found)) for day, found in by_day]
            self.other_endings = context.saved_games.other_endings(ids)
            self.unread = len(ids) - len(entries)

    def show(self) -> str:
        return self.context.page("screens/history.html", _("History"), history=self)


SCREEN = HistoryScreen
