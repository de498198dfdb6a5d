"""JSON documents in the store. What cannot be written is held in memory, so play goes on."""

import json
from typing import Any

from pubdice_site.device import StorageFault, Store


class Storage:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: dict[str, str] = {}
        self.trouble = ""
        """Why something is not saved: "full" or "blocked"."""

    def text(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        try:
            return self._store.get(key)
        except StorageFault as fault:
            self.trouble = str(fault)
            return None

    def read(self, key: str) -> Any:
        """The document, or None if it is missing or is not JSON."""
        try:
            return json.loads(self.text(key) or "null")
        except (ValueError, RecursionError):
            return None

    def write(self, key: str, document: Any) -> bool:
        # ASCII only: WebKit halves the quota for anything else.
        text = json.dumps(document, separators=(",", ":"))
        try:
            self._store.set(key, text)
        except StorageFault as fault:
            self.trouble = str(fault)
            self._unsaved[key] = text
            return False
        self._unsaved.pop(key, None)
        return True

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        try:
            self._store.remove(key)
        except StorageFault as fault:
            self.trouble = str(fault)

    def keys(self, prefix: str) -> list[str]:
        try:
            stored = self._store.keys(prefix)
        except StorageFault as fault:
            self.trouble = str(fault)
            stored = []
        return sorted({*stored, *(key for key in self._unsaved if key.startswith(prefix))})
