"""Which games home shows, and in what groups."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from pubdice_site.board.about import FAMILIES
from pubdice_site.board.cards import Card
from pubdice_site.language import Text, lazy

USUAL_TABLE = 4
QUICK = 10
"""Minutes."""


class Shelved(NamedTuple):
    card: Card
    minutes: int
    against_computers: bool


class Mood(NamedTuple):
    label: Text
    suits: Callable[[Shelved], bool]


MOODS = {
    "children": Mood(lazy("Good with children"), lambda game: game.card.for_children),
    "ten-minutes": Mood(lazy("Ten minutes"), lambda game: game.minutes <= QUICK),
}
"""By the last part of their addresses, `#/for/MOOD`."""


def on_offer(cards: Iterable[Card], at_table: int, mood: str) -> list[Shelved]:
    """Somebody alone is offered every game: computers fill the seats that it needs."""
    games = [
        Shelved(card, card.length(at_table or USUAL_TABLE), at_table == 1 < card.fewest)
        for card in cards
        if at_table <= 1 or card.seats(at_table)
    ]
    return list(filter(MOODS[mood].suits, games)) if mood else games


def by_family(games: Iterable[Shelved]) -> dict[Text, list[Shelved]]:
    grouped: dict[Text, list[Shelved]] = {title: [] for title in FAMILIES.values()}
    for game in games:
        grouped[FAMILIES[game.card.family]].append(game)
    return {title: found for title, found in grouped.items() if found}
