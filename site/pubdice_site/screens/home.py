"""Home: the games that are waiting, and all the games there are."""

import json
from collections.abc import Sequence
from typing import Any

from pubdice.saves import Save
from pubdice_site.board.about import FAMILIES
from pubdice_site.device import Action
from pubdice_site.people.badges import badges, shown_names
from pubdice_site.screens.screen import Screen
from pubdice_site.storage.saved_games import PLAYING
from pubdice_site.storage.seen_notices import first_time

USUAL_TABLE = 4
WAITING_SHOWN = 3
OFFLINE_WORDS = {
    "ready": "ready offline",
    "saving": "saving for offline play…",
    "playable": "saving hints and computers for offline play…",
    "failed": "not saved for offline play yet",
    "unavailable": "without https: no offline play, and the screen may sleep",
}


def shelves(cards: Sequence[dict[str, Any]], at_table: int = 0) -> dict[str, list[dict[str, Any]]]:
    """The cards by family, each with its length; only those that seat `at_table`, if given."""
    grouped: dict[str, list[dict[str, Any]]] = {title: [] for title in FAMILIES.values()}
    for card in cards:
        players = min(max(at_table or USUAL_TABLE, card["fewest"]), card["most"])
        if at_table in (0, players):
            minutes = card["minutes"][players - card["fewest"]]
            grouped[FAMILIES[card["family"]]].append({**card, "length": minutes})
    return {title: found for title, found in grouped.items() if found}


def _standing(save: Save) -> str:
    leaders = [seat for seat, place in enumerate(save.places) if place == 1]
    if len(leaders) != 1 or len(save.players) == 1:
        return save.stage
    return f"{save.stage} · {shown_names(save.players)[leaders[0]]} leads"


class HomeScreen(Screen):
    def open(self) -> None:
        self.cards = json.loads(self.context.device.cards())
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

    def on_told(self, _action: Action) -> None:
        self.context.facts["storage"] = "told"

    def on_more(self, _action: Action) -> None:
        self.shown = len(self.waiting)

    def on_filter(self, action: Action) -> None:
        self.at_table = int(action.arg)

    def show(self) -> str:
        names = {card["id"]: card["name"] for card in self.cards}
        return self.context.page(
            "screens/home.html",
            "Pub Dice",
            shelves=shelves(self.cards, self.at_table),
            at_table=self.at_table,
            summary=self.summary,
            waiting=[
                (s.id, names[s.game], _standing(s), badges(s.players))
                for s in self.waiting[: self.shown]
            ],
            other_endings=self.other_endings,
            more=len(self.waiting[self.shown :]),
            offline=OFFLINE_WORDS.get(self.context.facts.get("offline", ""), ""),
        )


SCREEN = HomeScreen
