"""The saved games. Keys say which are finished, so start-up reads no old game."""

from collections.abc import Iterable, Iterator

from pubdice.protocol import Refused
from pubdice.saves import Save, from_document, to_document
from pubdice_site.stored.storage import Storage

PLAYING = "playing/"
FINISHED = "finished/"


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def put(self, save: Save) -> None:
        save.revision += 1
        home, other = (FINISHED, PLAYING) if save.over else (PLAYING, FINISHED)
        if self._storage.write(home + save.id, to_document(save)):
            self._storage.remove(other + save.id)

    def get(self, save_id: str) -> Save:
        keys = [pile + save_id for pile in (PLAYING, FINISHED)]
        saves = [from_document(self._storage.read(k)) for k in keys if self._storage.text(k)]
        if not saves:
            raise Refused("That game is not on this tablet.")
        return max(saves, key=lambda save: save.revision)

    def remove(self, save_id: str) -> None:
        for pile in (PLAYING, FINISHED):
            self._storage.remove(pile + save_id)

    def ids(self, pile: str) -> list[str]:
        """Oldest first: an id begins with the time at which its game started."""
        return [key.removeprefix(pile) for key in self._storage.keys(pile)]

    def saves(self, pile: str, since_id: str = "") -> Iterator[Save]:
        """The readable games of one pile, oldest first."""
        for save_id in self.ids(pile):
            if save_id >= since_id:
                try:
                    yield from_document(self._storage.read(pile + save_id))
                except Refused:
                    continue

    def some(self, pile: str, ids: Iterable[str], mentioning: str = "") -> Iterator[Save]:
        """The readable games of these. Any that lacks the id `mentioning` is not even parsed."""
        for save_id in ids:
            if not mentioning or f'"{mentioning}"' in (self._storage.text(pile + save_id) or ""):
                try:
                    yield from_document(self._storage.read(pile + save_id))
                except Refused:
                    continue
