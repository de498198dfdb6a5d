"""How players from many games are shown side by side."""

from collections.abc import Iterable

from pubdice.saves import Player
from pubdice_site.people.badges import Badge, badges
from pubdice_site.storage.roster import Roster


def as_known_now(players: Iterable[Player], roster: Roster) -> tuple[Badge, ...]:
    """With today's name and colour, or the last they had if they have been removed."""
    return badges([roster.find(player.id) or player for player in players])
