"""Game nights: who is here and what is planned. The standings come from the games themselves."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from pubdice.catalog import GAME_IDS
from pubdice.protocol import Refused
from pubdice.saves import TIMES, Player, Save, read_id
from pubdice_site.stored.documents import versioned
from pubdice_site.stored.roster import Roster, same_name
from pubdice_site.stored.seating import Chair, Seating
from pubdice_site.stored.storage import Storage

NIGHT = "night/"
FORMAT = 1
LAPSES_AFTER = 6 * 3600
"""Seconds with no new game or change. A forgotten night must not take in next week's."""


@dataclass
class Night:
    id: str = ""
    started: int = 0
    touched: int = 0
    revision: int = 0
    ended: bool = False
    here: list[str] = field(default_factory=list)
    """The ids of the people who are at the table now."""
    run: list[str] = field(default_factory=list)
    """The suggested games, played or not."""
    first_game: str = ""
    last_game: str = ""
    """Its games' ids lie between these two, so that no other game need be read to find them."""


def read_night(document: object, key: str = "") -> Night:
    """A night that belongs under `key`, if one is given."""
    match versioned(document, FORMAT):
        case {
            "started": int(started),
            "touched": int(touched),
            "revision": int(revision),
            "ended": bool(ended),
            "here": list(here),
            "run": list(run),
            "first_game": str(first),
            "last_game": str(last),
        } if started in TIMES and touched in TIMES:
            night_id = read_id(document)
            if key and key != NIGHT + night_id:
                raise Refused("It is filed under the wrong name.")
            here = list(dict.fromkeys(map(str, here)))
            run = [game_id for game_id in run if game_id in GAME_IDS]
            return Night(night_id, started, touched, revision, ended, here, run, first, last)
    raise Refused("Part of it is missing or of the wrong kind.")


def night_document(night: Night) -> dict[str, object]:
    return {"format": FORMAT, **vars(night)}


class Nights:
    def __init__(
        self, storage: Storage, roster: Roster, seating: Seating, now: Callable[[], float]
    ) -> None:
        self._storage, self._roster, self._seating, self._now = storage, roster, seating, now

    def ids(self) -> list[str]:
        """Oldest first."""
        return [key.removeprefix(NIGHT) for key in self._storage.keys(NIGHT)]

    def find(self, night_id: str) -> Night | None:
        key = NIGHT + night_id
        return self._storage.load(key, lambda night: read_night(night, key)) if night_id else None

    def get(self, night_id: str) -> Night:
        if not (night := self.find(night_id)):
            raise Refused("That night is not on this tablet.")
        return night

    def latest(self) -> Night | None:
        return self.find(max(self.ids(), default=""))

    def tonight(self) -> Night | None:
        night = self.latest()
        going = night and not night.ended and abs(self._now() - night.touched) < LAPSES_AFTER
        return night if going else None

    def begin(self, night: Night, new_id: str) -> None:
        # It must sort last even if the tablet's clock has been set back.
        night.id = max(new_id, max(self.ids(), default="") + "0")
        night.started = int(self._now())
        self.put(night)

    def put(self, night: Night) -> None:
        night.revision += 1
        night.touched = int(self._now())
        self._storage.write(NIGHT + night.id, night_document(night))

    def remove(self, night_id: str) -> None:
        self._storage.remove(NIGHT + night_id)

    def present(self, night: Night) -> list[Player]:
        return [player for player in map(self._roster.find, night.here) if player]

    def enter(self, save: Save) -> None:
        """Count a game towards tonight, if there is a night. Whoever plays in it has arrived."""
        if len(save.players) < 2 or not (night := self.tonight()):
            return
        save.night = night.id
        night.first_game = min(night.first_game or save.id, save.id)
        night.last_game = max(night.last_game, save.id)
        night.here += [p.id for p in save.players if not p.computer and p.id not in night.here]
        self.put(night)
        self.seat(night)

    def seat(self, night: Night) -> None:
        """Lay the next table for those who are here, in the order they sat, computers and all."""
        names = [player.name for player in self.present(night)]
        chairs = self._seating.chairs
        kept = [c for c in chairs if c.computer or any(same_name(c.name, n) for n in names)]
        new = [Chair(n) for n in names if not any(same_name(c.name, n) for c in kept)]
        self._seating.seat([*kept, *new])
