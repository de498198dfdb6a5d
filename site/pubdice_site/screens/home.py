"""Home: the games that are waiting, and all the games there are."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pubdice.saves import Save
from pubdice_site.board.about import FAMILIES
from pubdice_site.board.cards import Card
from pubdice_site.board.progress import progress_in_words
from pubdice_site.device import Action
from pubdice_site.language import Text, _, lazy
from pubdice_site.people.badges import Badge, badges
from pubdice_site.screens.screen import Screen
from pubdice_site.storage.saved_games import PLAYING
from pubdice_site.storage.seen_notices import first_time

USUAL_TABLE = 4
WAITING_SHOWN = 3
OFFLINE_WORDS = {
    "ready": lazy("ready offline"),
    "saving": lazy("saving for offline play…"),
    "playable": lazy("saving hints and computers for offline play…"),
    "failed": lazy("not saved for offline play yet"),
    "unavailable": lazy("without https: no offline play, and the screen may sleep"),
}


class Waiting(NamedTuple):
    id: str
    name: str
    notes: list[str]
    players: Sequence[Badge]


def shelves(cards: Iterable[Card], at_table: int = 0) -> dict[Text, list[tuple[Card, int]]]:
    """The cards by family, each with its length; only those that seat `at_table`, if given."""
    grouped: dict[Text, list[tuple[Card, int]]] = {title: [] for title in FAMILIES.values()}
    for card in cards:
        if not at_table or card.seats(at_table):
            grouped[FAMILIES[card.family]].append((card, card.length(at_table or USUAL_TABLE)))
    return {title: found for title, found in grouped.items() if found}


class HomeScreen(Screen):
    def open(self) -> None:
        self.at_table = 0
        self.waiting = sorted(
            self.context.saved_games.saves(PLAYING), key=lambda s: (s.updated, s.id)
        )[::-1]
        self.shown = WAITING_SHOWN
        self.other_endings = self.context.saved_games.other_endings(
            [save.id for save in self.waiting]
        )
        self.summary = None
        if night := self.context.nights.tonight():
            # Imported here, so that a start with no night does not pay for it.
            from pubdice_site.night.summary import NightSummary

            self.summary = NightSummary(self.context, night)
        facts = self.context.facts
        if facts.get("storage") == "may-be-cleared" and first_time(self.context.storage, "safari"):
            facts["storage"] = "tell"

    def on_onward(self, _action: Action) -> None:
        from pubdice_site.screens.starting import go_onward

        if self.summary:
            go_onward(self.context, self.summary)

    def on_told(self, _action: Action) -> None:
        self.context.facts["storage"] = "told"

    def on_more(self, _action: Action) -> None:
        self.shown = len(self.waiting)

    def on_filter(self, action: Action) -> None:
        self.at_table = int(action.arg)

    def _in_brief(self, save: Save) -> Waiting:
        players = badges(save.players)
        notes = [progress_in_words(save.progress) if save.progress else save.stage]
        if save.id in self.other_endings:
            notes.insert(0, _("Another ending"))
        if len(players) > 1 and save.places.count(1) == 1:
            notes.append(_("{name} leads", name=players[save.places.index(1)].name))
        return Waiting(save.id, self.context.cards[save.game].name, notes, players)

    def show(self) -> str:
        return self.context.page(
            "screens/home.html",
            "Pub Dice",
            shelves=shelves(self.context.cards.values(), self.at_table),
            at_table=self.at_table,
            summary=self.summary,
            waiting=[self._in_brief(save) for save in self.waiting[: self.shown]],
            more=len(self.waiting[self.shown :]),
            offline=OFFLINE_WORDS.get(self.context.facts.get("offline", ""), ""),
        )


SCREEN = HomeScreen
