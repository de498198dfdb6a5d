"""A score card with a row for each player and a column for each round."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pubdice.kit.rounds import Scores
from pubdice_site.board.position import Position


class Cell(NamedTuple):
    points: int | str = ""
    kind: str = ""
    """Its classes: "nil" or "won", "new" if just written, and "now" if being played."""
    balls: Sequence[str] = ()
    """The small boxes above the points."""


def score_cells(
    position: Position[Any], scores: Scores, columns: int, so_far: int | str = ""
) -> list[list[Cell]]:
    """Each seat's row. `so_far` is pencilled in for the turn that is being played."""
    before: Scores = position.recent[-1].before.scores if position.recent else scores
    rows = []
    for seat, own in enumerate(scores):
        row = [
            Cell(points, ("won" if points else "nil") + (" new" if at >= len(before[seat]) else ""))
            for at, points in enumerate(own)
        ]
        if seat == position.seat and len(row) < columns:
            row.append(Cell(so_far, "now"))
        rows.append(row + [Cell()] * (columns - len(row)))
    return rows
