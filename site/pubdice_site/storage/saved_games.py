"""The saved games. Keys say which are finished, so start-up reads no old game."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache, partial
from typing import Any

from pubdice.advice import LEVELS
from pubdice.protocol import Refused
from pubdice.saves import Player, Save
from pubdice.saves.documents import from_document, to_document
from pubdice.saves.seats import with_players
from pubdice_site.people.names import check_stored_name
from pubdice_site.storage.endings import by_origin, counting, origin
from pubdice_site.storage.roster import unfit_name
from pubdice_site.storage.store import Storage

PLAYING = "playing/"
FINISHED = "finished/"
LAST_PLAYED = "latest/game"
LAST_DEALT_TO = "latest/dealt-to"
_SEVERAL_PLACES = re.compile(r'"places":\[\d+,')


class Unplayable(Refused):
    """A game that is stored but cannot be opened. It is shown as it was recorded."""

    def __init__(self, save_id: str, cause: Refused) -> None:
        super().__init__("{cause}", cause=cause)
        self.save_id = save_id


@lru_cache(256)
def _check_player(name: str, level: str) -> None:
    try:
        check_stored_name(name)
    except Refused:
        raise unfit_name() from None
    if level not in ("", *LEVELS):
        raise Refused("This release has no computer of that level.")


def read_save(document: Any, key: str = "") -> Save:
    """A save that every screen can show, and that belongs under `key` if one is given."""
    save = from_document(document)
    for player in (*save.players, *save.predecessors, *save.absent):
        _check_player(player.name, player.computer)
    if key and key != save_keys(save)[0]:
        raise Refused("It is filed under the wrong name.")
    return save


def save_keys(save: Save) -> tuple[str, str]:
    """Where a save belongs, and where an earlier state of it may lie."""
    home, other = (FINISHED, PLAYING) if save.over else (PLAYING, FINISHED)
    return home + save.id, other + save.id


def as_named_now(save: Save, names: Mapping[str, str]) -> Save:
    """A game that is still going takes new names, by id. A finished one keeps those it had."""
    if save.over:
        return save
    return with_players(
        save, lambda player: player._replace(name=names.get(player.id, player.name))
    )


class SavedGames:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def put(self, save: Save) -> None:
        save.revision += 1
        home, other = save_keys(save)
        if self._storage.write(home, to_document(save)):
            self._storage.remove(other)

    @property
    def last_played(self) -> str:
        """The id of the game that was last begun or moved in on this tablet."""
        return self._storage.note(LAST_PLAYED)

    def mark_played(self, save_id: str) -> None:
        self._storage.set_note(LAST_PLAYED, save_id)

    @property
    def last_dealt_to(self) -> str:
        """The id of whoever last began today's game or a challenge on this tablet."""
        return self._storage.note(LAST_DEALT_TO)

    def mark_dealt_to(self, player_id: str) -> None:
        self._storage.set_note(LAST_DEALT_TO, player_id)

    def _load(self, key: str) -> Save | None:
        return self._storage.load(key, partial(read_save, key=key))

    def find(self, save_id: str) -> Save | None:
        """A game is in both piles if the browser died, or filled up, as it changed pile."""
        saves = [save for pile in (PLAYING, FINISHED) if (save := self._load(pile + save_id))]
        latest = max(saves, key=lambda save: save.revision, default=None)
        if latest and len(saves) > 1 and self._storage.saved(save_keys(latest)[0]):
            self._storage.remove(save_keys(latest)[1])
        return latest

    def get(self, save_id: str) -> Save:
        if save := self.find(save_id):
            return save
        for pile in (PLAYING, FINISHED):
            if cause := self._storage.unreadable.get(pile + save_id):
                raise Unplayable(save_id, cause)
        raise Refused("That game is not on this tablet.")

    def unfinished_with(self, player_id: str) -> list[Save]:
        return list(self.some(PLAYING, self.ids(PLAYING), mentioning=player_id))

    def rename(self, player: Player) -> None:
        for save in self.unfinished_with(player.id):
            self.put(as_named_now(save, {player.id: player.name}))

    def remove(self, save_id: str) -> None:
        for pile in (PLAYING, FINISHED):
            self._storage.remove(pile + save_id)

    def ids(self, pile: str, newest: int | None = None) -> list[str]:
        """Oldest first: an id begins with the time at which its game started."""
        stale = set()
        for key in self._storage.keys(PLAYING):
            save_id = key.removeprefix(PLAYING)
            if self._storage.text(FINISHED + save_id) is not None and (save := self.find(save_id)):
                stale.add(save_keys(save)[1])
        keys = self._storage.keys(pile)
        if newest:
            keys = keys[-newest - len(stale) :]
        ids = [key.removeprefix(pile) for key in keys if key not in stale]
        return ids[-newest:] if newest else ids

    def saves(self, pile: str) -> Iterator[Save]:
        """The readable games of one pile, oldest first."""
        return self.some(pile, self.ids(pile))

    def counted(self, pile: str, mentioning: str = "") -> Iterator[Save]:
        """As `saves`, but for other endings, which count towards nothing."""
        ids = self.ids(pile)
        others = self.other_endings(ids)
        return self.some(pile, (found for found in ids if found not in others), mentioning)

    def other_endings(self, among: Collection[str]) -> set[str]:
        """Those of these ids whose game has a different ending that counts."""
        if not among:
            return set()
        ids = [*self.ids(PLAYING), *self.ids(FINISHED)]
        forked = {origin(found) for found in ids if origin(found) != found}
        forked &= set(map(origin, among))
        endings = filter(None, (self.find(found) for found in ids if origin(found) in forked))
        return {
            save.id
            for saves in by_origin(endings).values()
            for save in saves
            if save is not counting(saves)
        }

    def played_alone(self, like: Save) -> Iterator[Save]:
        """Finished games that may be the same player's at the same game. No other is parsed."""

        def may_be(text: str) -> bool:
            return f'"{like.players[0].id}"' in text and not _SEVERAL_PLACES.search(text)

        ids = (
            one for one in self.ids(FINISHED) if may_be(self._storage.text(FINISHED + one) or "")
        )
        return self.some(FINISHED, ids, mentioning=like.game)

    def mentions(self, key: str, mentioned: str) -> bool:
        """Whether a stored text, even an unreadable one, holds an id."""
        return f'"{mentioned}"' in (self._storage.text(key) or "")

    def some(self, pile: str, ids: Iterable[str], mentioning: str = "") -> Iterator[Save]:
        """The readable games of these. Any that lacks the id `mentioning` is not even parsed."""
        for key in (pile + save_id for save_id in ids):
            wanted = not mentioning or self.mentions(key, mentioning)
            if wanted and (save := self._load(key)):
                yield save
