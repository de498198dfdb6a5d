"""The people who play on this tablet. An id outlives a change of name and is never reused."""

import unicodedata
from collections.abc import Callable, Iterable
from typing import Any

from pubdice.protocol import Refused
from pubdice.saves import Player, read_player
from pubdice_site.stored.documents import versioned
from pubdice_site.stored.storage import Storage

LONGEST_NAME = 16
COLOURS = ("coral", "sky", "lilac", "lime", "lemon", "pink", "mint", "silver")
UNFIT_NAME = f"A name in it is empty, or longer than {LONGEST_NAME} letters."
_KEY = "roster"
_JOINER = "\u200d"


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def letters(name: str) -> list[str]:
    """A name's letters as a reader counts them, with marks and joined signs kept together."""
    found: list[str] = []
    for sign in name:
        attaches = unicodedata.category(sign) in ("Mn", "Mc", "Me", "Cf", "Sk")
        if found and (attaches or found[-1].endswith(_JOINER)):
            found[-1] += sign
        else:
            found.append(sign)
    return found


def name_key(name: str) -> str:
    return tidy(name).casefold()


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def check_name(name: str, taken: Iterable[str]) -> str:
    """The name tidied, or a refusal that says what is wrong with it."""
    name = tidy(name)
    if all(unicodedata.category(sign)[0] in "CZM" for sign in name):
        raise Refused("Type a name here.")
    length = len(letters(name))
    if length > LONGEST_NAME or len(name) > 8 * LONGEST_NAME:
        raise Refused(f"That name is too long: {LONGEST_NAME} letters at most.")
    if any(same_name(name, other) for other in taken):
        raise Refused(f"There is already a {name}. Add an initial or a nickname.")
    return name


def rarest_colour(taken: Iterable[int]) -> int:
    return min(range(len(COLOURS)), key=list(taken).count)


def read_roster(document: Any) -> list[Player]:
    entries = versioned(document).get("players")
    if not isinstance(entries, list):
        raise Refused("Its “players” is missing or of the wrong kind.")
    players = [read_player(entry) for entry in entries]
    if len({player.id for player in players}) < len(players):
        raise Refused("Two of its players have the same “id”.")
    try:
        return [Player(p.id, check_name(p.name, ()), p.colour % len(COLOURS)) for p in players]
    except Refused:
        raise Refused(UNFIT_NAME) from None


def roster_document(players: Iterable[Player]) -> dict[str, Any]:
    entries = [{"id": p.id, "name": p.name, "colour": p.colour} for p in players]
    return {"format": 1, "players": entries}


class Roster:
    def __init__(self, storage: Storage, new_id: Callable[[], str]) -> None:
        self._storage = storage
        self._new_id = new_id
        self.players: list[Player] = storage.load(_KEY, read_roster) or []

    def find(self, player_id: str) -> Player | None:
        return next((player for player in self.players if player.id == player_id), None)

    def named(self, name: str) -> Player | None:
        return next((player for player in self.players if same_name(player.name, name)), None)

    def add(self, name: str, colour: int | None = None) -> Player:
        name = check_name(name, (player.name for player in self.players))
        if colour is None:
            colour = rarest_colour(player.colour for player in self.players)
        player = Player(self._new_id(), name, colour)
        self.replace([*self.players, player])
        return player

    def update(self, changed: Player) -> None:
        others = (player.name for player in self.players if player.id != changed.id)
        changed = changed._replace(name=check_name(changed.name, others))
        self.replace([changed if player.id == changed.id else player for player in self.players])

    def remove(self, player_id: str) -> None:
        self.replace([player for player in self.players if player.id != player_id])

    def replace(self, players: list[Player]) -> None:
        self.players = players
        self._storage.write(_KEY, roster_document(players))
