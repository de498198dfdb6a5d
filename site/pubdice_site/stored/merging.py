"""Adds a backup to what a tablet has, with nothing twice, and all at once or not at all."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count

from pubdice.protocol import Refused
from pubdice.saves import Player, Save, replay, to_document
from pubdice_site.stored.backup import Backup, gather
from pubdice_site.stored.documents import dump
from pubdice_site.stored.nights import NIGHT, Night, night_document
from pubdice_site.stored.roster import LONGEST_NAME, letters, name_key, roster_document
from pubdice_site.stored.shelf import save_keys
from pubdice_site.stored.storage import SPARE, Storage


def merge(theirs: Backup, storage: Storage) -> Counter[str]:
    """Counts what was done. Raises `Refused` or `StorageFault` with nothing changed."""
    ours = gather(storage)
    merger = _Merger(_same_people(ours, theirs))
    merger.add_players(ours.players, theirs.players)
    merger.add_games(ours.games, theirs.games)
    merger.add_nights(ours.nights, theirs.nights)
    for key, document in theirs.preferences.items():
        if key not in ours.preferences:
            merger.changes[key] = dump(document)
    for key, text in theirs.unreadable.items():
        # Only a game or a night has a key of its own, where it can be in nothing's way.
        free = "/" in key and not key.startswith(SPARE) and key not in merger.changes
        if free and storage.text(key) is None:
            merger.changes[key] = text
            merger.done["unreadable"] += 1
    storage.write_all(merger.changes)
    return merger.done


def _same_people(ours: Backup, theirs: Backup) -> dict[str, str]:
    """Our id for each of their people whom we know by another.

    They are the same if they had the same seat in one game, or else if they have the same name.
    """
    our_games = {save.id: save for save in ours.games}
    pairs = [
        (their.id, our.id)
        for save in theirs.games
        if save.id in our_games
        for their, our in zip(save.players, our_games[save.id].players, strict=False)
        if their.name == our.name
    ]
    named = {name_key(player.name): player.id for player in ours.players}
    pairs += [(p.id, named[key]) for p in theirs.players if (key := name_key(p.name)) in named]
    our_ids, taken, same = _ids(ours), _ids(theirs), {}
    for their_id, our_id in pairs:
        # If either tablet knows both, they are two people.
        if their_id not in our_ids and their_id not in same and our_id not in taken:
            same[their_id] = our_id
            taken.add(our_id)
    return same


def _ids(backup: Backup) -> set[str]:
    seated = (player for save in backup.games for player in save.players)
    return {player.id for player in (*backup.players, *seated)}


def _free_name(name: str, taken: set[str]) -> str:
    for number in count(1):
        tag = f" {number}" if number > 1 else ""
        candidate = "".join(letters(name)[: LONGEST_NAME - len(tag)]).rstrip() + tag
        if name_key(candidate) not in taken:
            break
    return candidate


def _went_further(theirs: Save, ours: Save) -> bool:
    """Of two copies of a game, the longer; or if they were played differently, the later."""
    their_log, our_log = theirs.log.split(), ours.log.split()
    shared = min(len(their_log), len(our_log))
    if their_log[:shared] == our_log[:shared]:
        return len(their_log) > len(our_log)
    return (theirs.updated, theirs.log) > (ours.updated, ours.log)


class _Merger:
    def __init__(self, same: Mapping[str, str]) -> None:
        self.same = same
        self.changes: dict[str, str | None] = {}
        self.done: Counter[str] = Counter()

    def add_players(self, ours: Sequence[Player], theirs: Iterable[Player]) -> None:
        players = {player.id: player for player in ours}
        names = {name_key(player.name) for player in ours}
        for player in theirs:
            player_id = self.same.get(player.id, player.id)
            if player_id not in players:
                name = _free_name(player.name, names)
                names.add(name_key(name))
                players[player_id] = player._replace(id=player_id, name=name)
                self.done["players"] += 1
        if self.done["players"]:
            self.changes["roster"] = dump(roster_document(players.values()))

    def add_games(self, ours: Iterable[Save], theirs: Iterable[Save]) -> None:
        stored = {save.id: save for save in ours}
        chosen: dict[str, Save] = {}
        for save in theirs:
            rival = chosen.get(save.id) or stored.get(save.id)
            if rival is None or _went_further(save, rival):
                chosen[save.id] = save
        for save in chosen.values():
            players = tuple(p._replace(id=self.same.get(p.id, p.id)) for p in save.players)
            save = replace(save, players=players)
            home, other = save_keys(save)
            if old := stored.get(save.id):
                _check_successor(save)
                save.revision, save.hinted = old.revision + 1, save.hinted or old.hinted
            self.changes[home] = dump(to_document(save))
            if old and old.over != save.over:
                self.changes[other] = None
            self.done["newer games" if old else "games"] += 1

    def add_nights(self, ours: Iterable[Night], theirs: Iterable[Night]) -> None:
        nights = {night.id: night for night in ours}
        for night in theirs:
            night = replace(night, here=[self.same.get(one, one) for one in night.here])
            if old := nights.get(night.id):
                # Either tablet may have played games that the other has not.
                ends = [end for n in (old, night) for end in (n.first_game, n.last_game) if end]
                night = replace(
                    max(old, night, key=lambda n: (n.touched, n.revision)),
                    first_game=min(ends, default=""),
                    last_game=max(ends, default=""),
                )
            if night != old:
                nights[night.id] = night
                self.changes[NIGHT + night.id] = dump(night_document(night))
                self.done["newer nights" if old else "nights"] += 1


def _check_successor(save: Save) -> None:
    try:
        replay(save)
    except Refused as refusal:
        raise Refused(f"It would replace a game here with a damaged copy. {refusal}") from None
