"""All that is known of a game without importing it. The build gathers these from the views."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from pubdice_site.board.about import Nature
from pubdice_site.language import Text


class Card(NamedTuple):
    id: str
    name: str
    fewest: int
    most: int
    family: str
    nature: Nature
    art: Sequence[Sequence[str]]
    """For each die, its classes and its mark."""
    minutes: Sequence[int]
    """For every size of table, from the smallest."""
    blurb: Text
    credit: Text | None

    def seats(self, players: int) -> bool:
        return self.fewest <= players <= self.most

    def length(self, players: int) -> int:
        """Minutes, at the nearest size of table that the game takes."""
        return self.minutes[min(max(players, self.fewest), self.most) - self.fewest]


def write_cards(cards: Sequence[Card]) -> str:
    """Messages are written untranslated, so one file serves every language."""
    return json.dumps(
        cards, separators=(",", ":"), default=lambda text: [text.message, text.values]
    )


def read_cards(text: str) -> dict[str, Card]:
    cards = {}
    for game_id, name, fewest, most, family, nature, art, minutes, *messages in json.loads(text):
        blurb, credit = (message and Text(*message) for message in messages)
        facts = fewest, most, family, Nature(nature), art, minutes
        cards[game_id] = Card(game_id, name, *facts, blurb, credit)
    return cards
