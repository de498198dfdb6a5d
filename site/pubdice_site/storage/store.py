"""JSON documents in the store. A fault stops no game, and loses nothing that was stored.

What cannot be written is held until it can. What cannot be read is left where it is, and a
document that would overwrite it goes under `SPARE` instead.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from pubdice.protocol import Refused
from pubdice_site.device import StorageFault, Store
from pubdice_site.storage.documents import dump, parse

T = TypeVar("T")

SPARE = "spare/"
Changes = dict[str, str | None]
"""Texts by key. None is a removal."""


class Storage:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved = store.held()
        self._unseen: set[str] = set()
        """Keys that the browser would not read, so that something may be under them."""
        self._occupied: set[str] = set()
        self.unreadable: dict[str, Refused] = {}
        """The cause, for each key at which `load` has met a document that it cannot use."""
        self.trouble = ""
        """Why something is not saved: "full" or "blocked"."""
        self._overwritten: Changes | None = None

    def text(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        try:
            return self._store.get(key)
        except StorageFault as fault:
            self.trouble = str(fault)
            self._unseen.add(key)
            return None

    def load(self, key: str, reader: Callable[[Any], T]) -> T | None:
        """What `reader` makes of a document: None if there is none, or if it is refused."""
        text = self.text(key)
        try:
            return None if text is None else reader(parse(text))
        except Refused as refusal:
            self.unreadable[key] = refusal
            self._occupied.add(key)
            return self.load(SPARE + key, reader)

    def note(self, key: str) -> str:
        """An id that this tablet keeps for itself. No backup has it."""
        return (self.text(key) or "").strip('"')

    def set_note(self, key: str, text: str) -> None:
        if self.note(key) != text:
            self.write(key, text)

    def _place(self, key: str) -> str:
        while key in self._occupied:
            key = SPARE + key
        return key

    def write(self, key: str, document: Any) -> bool:
        """Whether it is saved. If not, it still reads back, and `retry` saves it later."""
        return self._write(self._place(key), dump(document))

    @contextmanager
    def recording(self) -> Iterator[Changes]:
        """Gathers what `restore` needs to take back every change that is made meanwhile."""
        self._overwritten = {}
        try:
            yield self._overwritten
        finally:
            self._overwritten = None

    def _about_to_change(self, key: str) -> None:
        if self._overwritten is not None and key not in self._overwritten:
            self._overwritten[key] = self.text(key)

    def restore(self, overwritten: Changes) -> None:
        for key, text in reversed(overwritten.items()):
            if text is None:
                self._remove(key)
            else:
                self._write(key, text)

    def _write(self, key: str, text: str) -> bool:
        self._about_to_change(key)
        try:
            if key in self._unseen and self._store.get(key) is not None:
                self._occupied.add(key)
            self._unseen.discard(key)
            self._store.set(self._place(key), text)
        except StorageFault as fault:
            self.trouble = str(fault)
            if self._unsaved.get(key) != text:
                self._unsaved[key] = text
                self._store.hold(key, text)
            return False
        self._unsaved.pop(key, None)
        return True

    def saved(self, key: str) -> bool:
        return self._place(key) not in self._unsaved

    def retry(self) -> None:
        for key, text in list(self._unsaved.items()):
            self._write(key, text)
        if self.trouble and not self._unsaved:
            self.trouble = ""
            self.keys(SPARE)  # Brings the trouble back, if reading is still blocked.

    def growth(self, changes: Changes) -> tuple[int, int]:
        """The characters and the keys that some changes would add."""
        characters = keys = 0
        for key, new in changes.items():
            for text, sign in ((new, 1), (self.text(self._place(key)), -1)):
                if text is not None:
                    characters += sign * (len(key) + len(text))
                    keys += sign
        return characters, keys

    def has_room(self, characters: int, keys: int) -> bool:
        return self._store.has_room(characters, keys)

    def write_all(self, texts: Mapping[str, str | None]) -> None:
        """Make every change, None being a removal; or make none, and raise `StorageFault`."""
        self.retry()
        if self._unsaved:
            raise StorageFault(self.trouble)
        undo: list[tuple[str, str | None]] = []
        try:
            for key, text in texts.items():
                place = self._place(key)
                self._about_to_change(place)
                old = self._store.get(place)
                self._change(place, text)
                undo.append((place, old))
        except StorageFault:
            # Backwards, so that each step returns to a state that has fitted before.
            for place, old in reversed(undo):
                with suppress(StorageFault):
                    self._change(place, old)
            raise

    def _change(self, key: str, text: str | None) -> None:
        if text is None:
            self._store.remove(key)
        else:
            self._store.set(key, text)

    def remove(self, key: str) -> None:
        self._remove(self._place(key))

    def _remove(self, key: str) -> None:
        self._about_to_change(key)
        self._unsaved.pop(key, None)
        try:
            self._store.remove(key)
        except StorageFault as fault:
            self.trouble = str(fault)

    def discard(self, key: str) -> None:
        """Delete an unreadable document, because somebody asked. Its spare takes its place."""
        self.unreadable.pop(key, None)
        self._occupied.discard(key)
        self._remove(key)
        if (spare := self.text(SPARE + key)) is not None:
            if cause := self.unreadable.get(SPARE + key):
                self.unreadable[key] = cause
            self.discard(SPARE + key)
            self._write(key, spare)
            if cause:
                self._occupied.add(key)

    def keys(self, prefix: str) -> list[str]:
        try:
            stored = self._store.keys(prefix)
        except StorageFault as fault:
            self.trouble = str(fault)
            stored = []
        return sorted({*stored, *(key for key in self._unsaved if key.startswith(prefix))})
