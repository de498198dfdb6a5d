"""What reviews have found, kept so that a player's page need not work it out twice.

It can all be worked out again, so it is a note of this tablet's own, and no backup has it.
"""

import json
from typing import NamedTuple

from pubdice.protocol import Seat
from pubdice.saves import Save
from pubdice_site.storage.store import Storage

MARKS = "latest/marks"
MOST_KEPT = 200


class Mark(NamedTuple):
    decisions: int
    best_moves: int
    costs: dict[str, float]
    """By kind of mistake: the verb that was played and the best one, with a space between."""


def _read(text: str | None) -> dict[str, Mark]:
    try:
        return {
            str(key): Mark(int(made), int(best), {str(kind): float(c) for kind, c in costs.items()})
            for key, (made, best, costs) in json.loads(text or "{}").items()
        }
    except (ValueError, TypeError, AttributeError, OverflowError):
        return {}


def _key(save: Save, seat: Seat) -> str:
    return f"{save.id} {save.revision} {seat}"


class Marks:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._marks = _read(storage.text(MARKS))

    def find(self, save: Save, seat: Seat) -> Mark | None:
        return self._marks.get(_key(save, seat))

    def put(self, save: Save, seat: Seat, mark: Mark) -> None:
        self._marks[_key(save, seat)] = mark
        self._storage.write(MARKS, dict(list(self._marks.items())[-MOST_KEPT:]))
