"""The ten-frame sheet, on the board and on paper."""

from itertools import chain, repeat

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


def _row(frames: tuple[Frame, ...], now: int | None, closed: bool) -> list[Cell]:
    totals = bowling.running_totals(frames, closed)
    return [
        Cell(
            points=totals[at] if at < len(totals) else None,
            kind="now" if at == now else "",
            parts=_boxes(frames[at] if at < len(frames) else (), last=at == FRAMES - 1),
        )
        for at in range(FRAMES)
    ]


def cells(position: Position[State]) -> list[list[Cell]]:
    state = position.state
    return [
        _row(frames, state.turn.round - 1 if seat == position.seat else None, state.closed)
        for seat, frames in enumerate(state.frames)
    ]


def _column(frames: tuple[Frame, ...], closed: bool) -> list[str]:
    totals = chain(bowling.running_totals(frames, closed), repeat(""))
    return [
        f"{' '.join(bowling.marks(frame))}\n{total}"
        for frame, total in zip(frames, totals, strict=False)
    ]


def lines(match: Match[State]) -> list[Line]:
    columns = [_column(frames, match.state.closed) for frames in match.state.frames]
    numbers = range(1, FRAMES + 1)
    return [Line(_("Frame {at}", at=at), "", nth(columns, at - 1), str(at)) for at in numbers]
