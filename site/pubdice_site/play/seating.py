"""How a board faces the people round a tablet that lies between them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pubdice_site.board.about import Nature
from pubdice_site.board.position import Position
from pubdice_site.board.view import View
from pubdice_site.people.badges import Badge
from pubdice_site.people.edges import EDGES, degrees
from pubdice_site.play.narration import Said

_ROOM, _ROOM_IN_A_CROWD, _LONG_NAME = 90, 64, 14
"""Letters."""


class Seating(NamedTuple):
    shared: bool = False
    """It is read from more sides than one."""
    facing: int = 0
    """The degrees by which the whole page is turned."""
    rim: Sequence[tuple[str, Sequence[Badge]]] = ()
    """Where the board stays still: each edge that is sat at, and who sits there."""

    @staticmethod
    def story(lines: Sequence[Said], player: Badge, sitters: int) -> str:
        """As much of a turn's story as fits at its player's edge. The middle tells it all."""
        if sitters > 1 and len(player.name) > _LONG_NAME:
            return ""
        room = _ROOM_IN_A_CROWD if sitters > 2 else _ROOM
        stories = (" ".join(said.text for said in told) for told in (lines, lines[:1]))
        return next((story for story in stories if len(story) <= room), "")


def _chooser(position: Position[Any]) -> Badge:
    """Nobody sits where a computer does, so the board stays with the last person to play."""
    seats = (position.seat, *(moment.play.seat for moment in reversed(position.recent)))
    played = (position.players[seat] for seat in seats if seat is not None and seat >= 0)
    people = (player for player in (*played, *position.players) if not player.computer)
    return next(people, position.player)


def seating(view: View[Any], position: Position[Any], edges: Sequence[str]) -> Seating:
    """`edges` has each seat's, or is empty if the tablet does not lie between them."""
    if not edges or view.writing:
        return Seating(shared=bool(edges))
    # The keypad for real dice is too large for an edge.
    if view.about.nature is not Nature.LUCK or position.real_dice:
        return Seating(shared=True, facing=degrees(edges[_chooser(position).seat]))
    sitting = {edge: [p for p in position.around if edges[p.seat] == edge] for edge in EDGES}
    return Seating(shared=True, rim=[(edge, there) for edge, there in sitting.items() if there])
