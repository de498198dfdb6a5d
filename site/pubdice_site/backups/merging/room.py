"""Cuts an import down to the newest games that there is room for."""

from bisect import bisect_left
from dataclasses import replace

from pubdice_site.backups.merging.plan import Plan
from pubdice_site.device import StorageFault
from pubdice_site.storage.store import Storage

ROOM_TO_PLAY = 0.01
"""The share of what is imported that is left free besides, when not everything fits."""
_OF_GAMES = ("games", "newer games", "other endings")


def newest(plan: Plan, parcels: int) -> Plan:
    """The plan with only so many parcels of games."""
    left = sum(parcel.tally[kind] for parcel in plan.games[parcels:] for kind in _OF_GAMES)
    if plan.games and not parcels:
        raise StorageFault("full")
    return replace(plan, games=plan.games[:parcels], left_in_file=plan.left_in_file + left)


def fitted(plan: Plan, storage: Storage) -> Plan:
    """Raises `StorageFault` if there is room for no game at all."""
    storage.retry()
    if storage.trouble:
        raise StorageFault(storage.trouble)
    sizes = [storage.growth(plan.people.changes)]
    for parcel in plan.games:
        characters, keys = storage.growth(parcel.changes)
        sizes.append((sizes[-1][0] + characters, sizes[-1][1] + keys))
    if storage.has_room(*sizes[-1]):
        return plan

    def too_large(size: tuple[int, int]) -> bool:
        return not storage.has_room(int(size[0] * (1 + ROOM_TO_PLAY)), size[1])

    if not (fitting := bisect_left(sizes, True, key=too_large)):
        raise StorageFault("full")
    return newest(plan, fitting - 1)
