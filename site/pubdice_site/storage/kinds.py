"""Every kind of document that is stored: its key, what people call it, and its reader."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from pubdice.protocol import Refused
from pubdice_site.language import Text, lazy
from pubdice_site.storage.documents import versioned
from pubdice_site.storage.last_setup import read_last_setup
from pubdice_site.storage.nights import NIGHT, read_night
from pubdice_site.storage.presets import PRESETS, read_presets
from pubdice_site.storage.roster import read_roster
from pubdice_site.storage.saved_games import FINISHED, PLAYING, read_save
from pubdice_site.storage.store import SPARE, Storage


class Kind(NamedTuple):
    name: Text
    read: Callable[[Any, str], Any]
    """Takes a document and its key."""


KINDS = {
    PLAYING: Kind(lazy("An unfinished game"), read_save),
    FINISHED: Kind(lazy("A finished game"), read_save),
    NIGHT: Kind(lazy("A game night"), read_night),
    "roster": Kind(lazy("The list of players"), lambda document, _: read_roster(document)),
    "table": Kind(lazy("The last table"), lambda document, _: read_last_setup(document)),
    PRESETS: Kind(lazy("The saved house rules"), lambda document, _: read_presets(document)),
    "settings": Kind(lazy("The settings"), lambda document, _: versioned(document)),
}


def kind_of(key: str) -> Kind | None:
    pile, slash, _ = key.replace(SPARE, "").partition("/")
    return KINDS.get(pile + slash)


def load(storage: Storage, key: str) -> Any:
    kind = kind_of(key)
    return kind and storage.load(key, lambda document: kind.read(document, key))


def load_all(storage: Storage, start: str) -> Iterator[Any]:
    return filter(None, map(partial(load, storage), storage.keys(start)))


def unreadable(storage: Storage) -> dict[str, Refused]:
    """Read everything, and give the cause for each key whose document cannot be used."""
    for start in KINDS:
        for key in storage.keys(start):
            load(storage, key)
    return dict(sorted(storage.unreadable.items()))
