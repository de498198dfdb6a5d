"""The last set-up: who sat where, and each game's house rules."""

from collections.abc import Mapping, Sequence
from typing import Any

from pubdice.protocol import Game, Refused, Value
from pubdice.saves import Dice
from pubdice_site.people.edges import EDGES
from pubdice_site.people.names import was_made_up
from pubdice_site.storage.chairs import Chair, is_chair, spare_chair, with_new_names
from pubdice_site.storage.documents import versioned
from pubdice_site.storage.seat_changes import SeatChange, read_seat_change
from pubdice_site.storage.store import Storage

LAST_SETUP = "table"


def read_last_setup(document: Any) -> dict[str, Any]:
    match versioned(document):
        case {"chairs": list(chairs), "real_dice": bool(), "rules": dict()} as last_setup:
            names = last_setup.get("stood_down", {})
            named = isinstance(names, dict) and all(type(name) is str for name in names.values())
            made_up = last_setup.get("made_up", [])
            named &= isinstance(made_up, list) and all(type(name) is str for name in made_up)
            if named and all(map(is_chair, chairs)):
                return last_setup
    raise Refused("Its seats or house rules are missing or of the wrong kind.")


class LastSetup:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.chairs: list[Chair] = []
        self.dice = Dice.APP
        """A game that has no score pad is keyed in its place."""
        self.seat_changes: list[SeatChange] = []
        """Since the last game began, oldest first."""
        self._rules: dict[str, Any] = {}
        self.stood_down: dict[str, str] = {}
        """For each computer that was a person's chair, that person's name."""
        self.made_up: set[str] = set()
        """The names that the app gave to people's chairs."""
        self.between_us = False
        """The tablet lies flat, with people round it."""
        self.edges: dict[str, str] = {}
        """Where people have said that they sit, by name."""
        if stored := storage.load(LAST_SETUP, read_last_setup):
            self._rules = stored["rules"]
            if stored["real_dice"]:
                self.dice = Dice.NONE if stored.get("scores_only") is True else Dice.KEYED
            if isinstance(changes := stored.get("seat_changes"), list):
                self.seat_changes = list(filter(None, map(read_seat_change, changes)))
            self.chairs = [Chair(*chair) for chair in stored["chairs"]]
            self.stood_down = stored.get("stood_down", {})
            self.between_us = stored.get("between_us") is True
            if isinstance(edges := stored.get("edges"), dict):
                self.edges = {name: edge for name, edge in edges.items() if edge in EDGES}
            names = (chair.name for chair in self.chairs)
            self.made_up = set(stored.get("made_up", filter(was_made_up, names)))

    def spare_chair(self, chairs: Sequence[Chair], computer: str = "") -> Chair:
        chair = spare_chair(chairs, computer)
        if not computer:
            self.made_up.add(chair.name)
        return chair

    def chairs_for(self, game: Game[Any], table: Sequence[Chair]) -> list[Chair]:
        """A table, cut or filled to a size that the game takes."""
        chairs = list(table[: game.players[-1]])
        while len(chairs) < max(game.players[0], 0 if table else 2):
            chairs.append(self.spare_chair(chairs))
        return chairs

    def chairs_for_so_many(
        self, game: Game[Any], table: Sequence[Chair], people: int
    ) -> list[Chair]:
        """As many people from a table, and as many computers as the game then lacks."""
        chairs = [chair for chair in table if not chair.computer]
        chairs = sorted(chairs, key=lambda chair: chair.name in self.made_up)[:people]
        while len(chairs) < people:
            chairs.append(self.spare_chair(chairs))
        computers = [chair for chair in table if chair.computer]
        chairs += computers[: max(0, game.players[0] - people)]
        while len(chairs) < game.players[0]:
            chairs.append(self.spare_chair(chairs, "regular"))
        return chairs[: game.players[-1]]

    def _chosen(self, game: Game[Any]) -> Mapping[str, Value]:
        stored = self._rules.get(game.id)
        if not isinstance(stored, dict):
            return {}
        try:
            game.setup(game.players[0], stored)
        except Refused:
            return {}
        return stored

    def rules_for(self, game: Game[Any], suited: Mapping[str, Value] = {}) -> Mapping[str, Value]:
        """What people have chosen comes first, then what suits them, then the game's defaults."""
        return game.setup(game.players[0], {**suited, **self._chosen(game)}).rules

    def choose_rule(self, game: Game[Any], key: str, value: Value) -> None:
        self.choose_rules(game, {**self._chosen(game), key: value})

    def choose_rules(self, game: Game[Any], chosen: Mapping[str, Value]) -> None:
        """These and no others."""
        game.setup(game.players[0], chosen)
        self._rules[game.id] = dict(chosen)
        self.save()

    def seat(self, chairs: Sequence[Chair]) -> None:
        self.chairs = list(chairs)
        computers_seated = {chair.name for chair in chairs if chair.computer}
        self.stood_down = {
            by: name for by, name in self.stood_down.items() if by in computers_seated
        }
        self.save()

    def keep_edge(self, name: str, new_name: str) -> None:
        if name in self.edges:
            self.edges[new_name] = self.edges.pop(name)

    def follow(self, new_names: Mapping[str, str]) -> None:
        for name, new_name in new_names.items():
            self.keep_edge(name, new_name)
        if (chairs := with_new_names(self.chairs, new_names)) != self.chairs:
            self.seat(chairs)

    def save(self) -> None:
        document = {"chairs": self.chairs, "real_dice": self.dice.real, "rules": self._rules}
        document["made_up"] = sorted(self.made_up)
        if self.between_us or self.edges:
            document["between_us"], document["edges"] = self.between_us, self.edges
        if self.seat_changes:
            document["seat_changes"] = self.seat_changes
        if self.dice is Dice.NONE:
            document["scores_only"] = True
        if self.stood_down:
            document["stood_down"] = self.stood_down
        self._storage.write(LAST_SETUP, {"format": 1, **document})
