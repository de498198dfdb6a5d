"""The ten-frame sheet, on the board and on paper."""

from pubdice.games import bowling
from pubdice.games.bowling import FRAMES, PINS, Frame, State
from pubdice.match import Match
from pubdice_site.board.paper import Line, nth
from pubdice_site.board.position import Position
from pubdice_site.language import _
from pubdice_site.widgets.round_card import Cell


def _boxes(frame: Frame, last: bool) -> tuple[str, ...]:
    marks = bowling.marks(frame)
    # A sheet writes a strike in the corner box.
    if frame == (PINS,) and not last:
        return ("", *marks)
    return (*marks, "", "", "")[: 3 if last else 2]


def _row(frames: tuple[Frame, ...], now: int | None) -> list[Cell]:
    totals = bowling.running_totals(frames)
    return [
        Cell(
            points=totals[at] if at < len(totals) else None,
            kind="now" if at == now else "",
            parts=_boxes(frames[at] if at < len(frames) else (), last=at == FRAMES - 1),
        )
        for at in range(FRAMES)
    ]


def cells(position: Position[State]) -> list[list[Cell]]:
    return [
        _row(frames, now=position.state.turn.round - 1 if seat == position.seat else None)
        for seat, frames in enumerate(position.state.frames)
    ]


def lines(match: Match[State]) -> list[Line]:
    columns = [
        [
            f"{' '.join(bowling.marks(frame))}\n{total}"
            for frame, total in zip(frames, bowling.running_totals(frames), strict=False)
        ]
        for frames in match.state.frames
    ]
    return [Line(_("Frame {at}", at=at + 1), "", nth(columns, at)) for at in range(FRAMES)]
