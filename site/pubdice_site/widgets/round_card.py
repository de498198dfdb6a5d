"""A score card with a row for each player and a column for each round."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pubdice.kit.rounds import Scores
from pubdice.protocol import S
from pubdice_site.board.position import Position


class Cell(NamedTuple):
    points: int | None = None
    kind: str = ""
    """Its classes: "nil" or "won", "new" if just written, and "now" if being played."""
    parts: Sequence[str] = ()
    """The small boxes above the points."""


def score_cells(
    position: Position[S], scores_in: Callable[[S], Scores], columns: int, so_far: int = 0
) -> list[list[Cell]]:
    """Each seat's row. `so_far` is pencilled in for the turn that is being played."""
    before = scores_in(position.recent[-1].before if position.recent else position.state)
    rows = []
    for seat, own in enumerate(scores_in(position.state)):
        row = [
            Cell(points, ("won" if points else "nil") + (" new" if at >= len(before[seat]) else ""))
            for at, points in enumerate(own)
        ]
        if seat == position.seat and not position.lingering and len(row) < columns:
            row.append(Cell(so_far or None, "now"))
        rows.append(row + [Cell()] * (columns - len(row)))
    return rows
