"""The blank pad's entries, a page at a time, so that a long game shows as fast as a short one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from pubdice.pads import SCORE
from pubdice.protocol import Play
from pubdice_site.board.position import Position, Tap
from pubdice_site.board.view import Board
from pubdice_site.language.formats import signed
from pubdice_site.people.badges import Badge

ON_A_PAGE = 6


class Listed(NamedTuple):
    number: int
    """Of its play."""
    player: Badge
    points: str
    tap: Tap | None


def with_entries(
    board: Board, plays: Sequence[Play], position: Position[Any], pages_back: int
) -> Board:
    if (number := position.draft.get("correcting")) and plays[int(number)].verb != SCORE:
        raise LookupError("Only an entry can be corrected")
    skipped = pages_back * ON_A_PAGE
    newest_first = (at for at in reversed(range(len(plays))) if plays[at].verb == SCORE)
    numbers = list(islice(newest_first, skipped, skipped + ON_A_PAGE + 1))

    def tap(do: str, number: int, allowed: bool = True) -> Tap | None:
        return Tap(do, str(number)) if position.live and allowed else None

    def listed(at: int) -> Listed:
        seat, points = plays[at].numbers
        return Listed(at, position.players[seat - 1], signed(points), tap("correct", at))

    show = {
        "entries": [listed(at) for at in numbers[:ON_A_PAGE]],
        "earlier": tap("page", pages_back + 1, len(numbers) > ON_A_PAGE),
        "later": tap("page", pages_back - 1, pages_back > 0),
    }
    return replace(board, show={**board.show, **show})
