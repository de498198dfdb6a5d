"""How players from many games are shown side by side."""

from collections.abc import Iterable

from pubdice.saves import Player
from pubdice_site.seated import Seated, seated
from pubdice_site.stored.roster import Roster


def as_known_now(players: Iterable[Player], roster: Roster) -> tuple[Seated, ...]:
    """With today's name and colour, or the last they had if they have been removed."""
    return seated([roster.find(player.id) or player for player in players])
