"""Two players who turn out to be one person."""

from pubdice.protocol import Refused
from pubdice.saves import Player
from pubdice_site.backups.file import Backup, gather
from pubdice_site.backups.merging.identities import Identities
from pubdice_site.backups.merging.plan import plan_import
from pubdice_site.language.formats import listed
from pubdice_site.people.names import shown
from pubdice_site.storage.roster import People, Roster
from pubdice_site.storage.store import Storage


def join_players(kept: Player, other: Player, roster: Roster, storage: Storage) -> None:
    """All of `other`'s games become `kept`'s. Raises `Refused` or `StorageFault`."""
    if Identities(gather(storage), Backup()).have_met(kept.id, other.id):
        names = listed(shown(player.name) for player in (kept, other))
        raise Refused("{names} have played each other, so they are two people.", names=names)
    # The same change as when a backup brings the news from another tablet.
    renamed = {kept.id: roster.renaming_time(kept.id, other.id)}
    news = Backup(People([kept], renamed, {other.id: kept.id}, roster.people.unnamed))
    storage.write_all(plan_import(news, storage, None, 0).people.changes)
