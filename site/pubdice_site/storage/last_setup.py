"""The last table: who sat where, and each game's house rules. Set-up edits it as people type."""

import re
from collections.abc import Mapping, Sequence
from itertools import chain, count
from typing import Any, NamedTuple

from pubdice.advice import LEVELS
from pubdice.protocol import Game, Refused, Value
from pubdice.saves import Player
from pubdice_site.people.names import check_name, name_key, same_name
from pubdice_site.storage.documents import versioned
from pubdice_site.storage.roster import Roster, rarest_colour
from pubdice_site.storage.store import Storage

# The old names of a die's faces, and of two throws.
COMPUTER_NAMES = ("Ace", "Deuce", "Trey", "Cater", "Cinque", "Sice", "Boxcars", "Snake Eyes")
LAST_SETUP = "table"


class Chair(NamedTuple):
    name: str
    computer: str = ""


def spare_chair(chairs: Sequence[Chair], computer: str = "") -> Chair:
    """A chair with a name that nobody at the table has."""
    numbered = (f"Player {number}" for number in count(len(chairs) + 1))
    doubled = (f"{name} {other}" for name in COMPUTER_NAMES[:6] for other in COMPUTER_NAMES[:6])
    names = chain(COMPUTER_NAMES, doubled) if computer else numbered
    free = (name for name in names if not any(same_name(name, chair.name) for chair in chairs))
    return Chair(next(free), computer)


def is_placeholder(name: str) -> bool:
    """Whether `spare_chair` could have made this name up."""
    return bool(re.fullmatch("Player [0-9]+", name))


def name_faults(chairs: Sequence[Chair]) -> dict[int, str]:
    """What is wrong with each seat's name, for those that have a fault."""
    faults = {}
    for seat, chair in enumerate(chairs):
        rivals = [c.name for at, c in enumerate(chairs) if at < seat or (c.computer and at > seat)]
        try:
            if not chair.computer:
                check_name(chair.name, rivals)
        except Refused as refusal:
            faults[seat] = str(refusal)
    return faults


def colours(chairs: Sequence[Chair], roster: Roster) -> list[int]:
    """A different colour for each chair: a player's own wherever it is free."""
    given: dict[int, int] = {}
    for seat, chair in enumerate(chairs):
        known = None if chair.computer else roster.named(chair.name)
        if known and known.colour not in given.values():
            given[seat] = known.colour
    for seat in range(len(chairs)):
        if seat not in given:
            owned = [player.colour for player in roster.players]
            given[seat] = rarest_colour([*given.values()] * (len(owned) + 1) + owned)
    return [given[seat] for seat in range(len(chairs))]


def _computer(chair: Chair, colour: int) -> Player:
    player_id = f"{chair.computer}-{chair.name.lower().replace(' ', '-')}"
    return Player(player_id, chair.name, colour, chair.computer)


def computers(chairs: Sequence[Chair], roster: Roster) -> list[Player]:
    tinted = zip(chairs, colours(chairs, roster), strict=True)
    return [_computer(chair, colour) for chair, colour in tinted if chair.computer]


def with_new_names(chairs: Sequence[Chair], new_names: Mapping[str, str]) -> list[Chair]:
    """Chairs go by name, so an old one would come back as a new player. "" gives a chair up."""
    by_key = {name_key(old): new for old, new in new_names.items()}
    followed: list[Chair] = []
    for chair in chairs:
        new = None if chair.computer else by_key.get(name_key(chair.name))
        if new is None:
            followed.append(chair)
        elif new and Chair(new) not in followed:
            followed.append(Chair(new))
    return followed


def sit_down(chairs: Sequence[Chair], roster: Roster) -> tuple[Player, ...]:
    """The players for a game. A new name joins the roster."""
    players = []
    for chair, colour in zip(chairs, colours(chairs, roster), strict=True):
        if chair.computer:
            players.append(_computer(chair, colour))
        else:
            known = roster.named(chair.name) or roster.add(chair.name, colour)
            players.append(known._replace(colour=colour))
    return tuple(players)


def read_last_setup(document: Any) -> dict[str, Any]:
    match versioned(document):
        case {"chairs": list(chairs), "real_dice": bool(), "rules": dict()} as last_setup:
            names = last_setup.get("stood_down", {})
            named = isinstance(names, dict) and all(type(name) is str for name in names.values())
            if named and all(map(_is_chair, chairs)):
                return last_setup
    raise Refused("Its seats or house rules are missing or of the wrong kind.")


def _is_chair(chair: Any) -> bool:
    match chair:
        case [str(name), str(level)]:
            # A computer's id is made of its name.
            return not level or (
                level in LEVELS and bool(re.fullmatch("[A-Za-z][A-Za-z ]{0,15}", name))
            )
    return False


class LastSetup:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.chairs: list[Chair] = []
        self.real_dice = False
        self._rules: dict[str, Any] = {}
        self.stood_down: dict[str, str] = {}
        """For each computer that was a person's chair, that person's name."""
        if stored := storage.load(LAST_SETUP, read_last_setup):
            self.real_dice, self._rules = stored["real_dice"], stored["rules"]
            self.chairs = [Chair(*chair) for chair in stored["chairs"]]
            self.stood_down = stored.get("stood_down", {})

    def chairs_for(self, game: Game[Any]) -> list[Chair]:
        """The last table, cut or filled to a size that the game takes."""
        chairs = self.chairs[: game.players[-1]]
        while len(chairs) < max(game.players[0], 0 if self.chairs else 2):
            chairs.append(spare_chair(chairs))
        return chairs

    def rules_for(self, game: Game[Any]) -> Mapping[str, Value]:
        stored = self._rules.get(game.id)
        try:
            return game.setup(game.players[0], stored if isinstance(stored, dict) else None).rules
        except Refused:
            return game.setup(game.players[0]).rules

    def choose_rule(self, game: Game[Any], key: str, value: Value) -> None:
        rules = game.setup(game.players[0], {**self.rules_for(game), key: value}).rules
        self._rules[game.id] = {o.key: rules[o.key] for o in game.open_options}
        self.save()

    def seat(self, chairs: Sequence[Chair]) -> None:
        self.chairs = list(chairs)
        computers_seated = {chair.name for chair in chairs if chair.computer}
        self.stood_down = {
            by: name for by, name in self.stood_down.items() if by in computers_seated
        }
        self.save()

    def follow(self, new_names: Mapping[str, str]) -> None:
        if (chairs := with_new_names(self.chairs, new_names)) != self.chairs:
            self.seat(chairs)

    def save(self) -> None:
        document = {"chairs": self.chairs, "real_dice": self.real_dice, "rules": self._rules}
        if self.stood_down:
            document["stood_down"] = self.stood_down
        self._storage.write(LAST_SETUP, {"format": 1, **document})
