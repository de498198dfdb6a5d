"""The board of any game that is played on a score pad: a sheet, and the keys that fill it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pubdice.corrections import Turn
from pubdice.kit.seats import put
from pubdice.protocol import Move, Play, Seat
from pubdice.saves import Save
from pubdice.saves.log import write_play
from pubdice.saves.seats import leavers
from pubdice_site.board.paper import Line, Paper
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.progress import progress_in_words
from pubdice_site.board.score_pad import ScorePad
from pubdice_site.board.view import Board, View
from pubdice_site.language import _
from pubdice_site.language.formats import number
from pubdice_site.play.pad_entry import PadEntry, box_of

MOST_KEYS = 30
"""Any more numbers than this are typed, not picked."""
ROUNDS_A_PAGE = 25


class Cell(NamedTuple):
    text: str
    small: str
    tap: Tap | None
    kind: str
    """"due" where the next entry may go, "chosen" where it will, or "" """


class Choices(NamedTuple):
    label: str
    keys: list[Button]


def _line_of(turn: Turn) -> str:
    return box_of(turn.moments[0].play) or str(turn.round)


def _line_due(entry: PadEntry, seat: Seat) -> str:
    """Where the next entry goes, on a sheet without boxes."""
    if entry.turn:
        return str(entry.turn.round)
    if not entry.turns:
        return "1"
    last = entry.turns[-1]
    return str(last.round + (seat <= last.seat and not entry.goes_on))


def _cells(
    line: Line,
    turns: Mapping[tuple[str, Seat], Turn],
    entry: PadEntry,
    seat: Seat | None,
    live: bool,
) -> list[Cell]:
    boxes, cells = set(map(box_of, entry.moves)) - {""}, []
    for column, written in enumerate(line.cells):
        tap, kind = None, ""
        if column == seat and line.key in boxes:
            tap = Tap("draft", f"box={line.key}")
            kind = "chosen" if line.key == entry.box else "due"
        elif column == seat and not boxes and line.key == _line_due(entry, column):
            kind = "chosen"
        if not tap and (turn := turns.get((line.key, column))):
            tap = Tap("correct", str(turn.first))
        text, _break, small = written.partition("\n")
        cells.append(Cell(text, small, tap if live else None, kind))
    return cells


def _entering(entry: PadEntry, play: Play) -> Tap:
    return Tap("enter", write_play(entry.match.game, play))


def _choices(pad: ScorePad[Any], entry: PadEntry, move: Move) -> Choices:
    keys = [
        Button(number(n), _entering(entry, move.play(stake=n)), pad.mark(entry.match.state, n))
        for n in move.stakes or ()
    ]
    return Choices(str(pad.verbs.get(move.verb, "")), keys)


def _typed_button(pad: ScorePad[Any], entry: PadEntry, move: Move) -> Button:
    label = str(pad.verbs.get(move.verb) or _("Enter"))
    if entry.typed is None:
        return Button(label, None)
    return Button(f"{label} {number(entry.typed)}", _entering(entry, move.play(stake=entry.typed)))


def _controls(pad: ScorePad[Any], entry: PadEntry) -> Board:
    here = [move for move in entry.moves if box_of(move) in ("", entry.box)]
    numbered = [move for move in here if move.stakes is not None]
    typed = [move for move in numbered if len(move.stakes or ()) > MOST_KEYS]
    # The verbs of one pad are all typed, or all picked.
    typed = numbered if typed else []
    buttons = [_typed_button(pad, entry, move) for move in typed]
    plain = [
        Button(str(pad.verbs[move.verb]), _entering(entry, move.play()))
        for move in here
        if move.stakes is None and not entry.box
    ]
    return Board(
        prompt=pad.prompt(entry.match.state),
        main=buttons[0] if buttons else None,
        others=[*plain, *buttons[1:]],
        show={
            "typing": bool(typed),
            "digits": [*"1234567890", *pad.endings],
            "typed": entry.typed,
            "choices": [] if typed else [_choices(pad, entry, move) for move in numbered],
        },
    )


def _correcting(
    board: Board, entry: PadEntry, turn: Turn, name: str, lines: Sequence[Line]
) -> Board:
    line = next(line for line in lines if line.key == _line_of(turn))
    was = line.cells[turn.seat].partition("\n")[0]
    prompt = _("{line} says {was}. Enter what it should be.", line=line.label, was=was)
    main = board.main
    if entry.entered:
        prompt = board.prompt
    elif entry.box and entry.box != line.key:
        new = next(other.label for other in lines if other.key == entry.box)
        prompt = _(
            "This turn moves from {line} to {new}. Pick its score.", line=line.label, new=new
        )
    elif entry.box:
        prompt = _(
            "{line} says {was}. Pick its score, or tap another box.", line=line.label, was=was
        )
    progress = entry.match.game.progress(entry.match.state)
    # An older release could be left asking whether to make a correction.
    if entry.complete:
        main = Button(_("Correct it"), Tap("confirm"))
    return replace(
        board,
        stage=_("Game over") if entry.match.over else progress_in_words(progress),
        headline=_("Correcting {name}", name=name),
        spotlight=turn.seat,
        prompt=prompt,
        main=main,
        focus="main" if main else "",
        others=[Button(_("Cancel"), Tap("correct")), *board.others],
    )


def _page(entry: PadEntry, pages_back: int) -> range:
    """The rounds on show. A long game's earlier ones are a tap away."""
    latest = entry.turns[-1].round + (not entry.whole.over) if entry.turns else 0
    if entry.turn:
        pages_back = (latest - entry.turn.round) // ROUNDS_A_PAGE
    end = max(0, latest - pages_back * ROUNDS_A_PAGE) + 1
    return range(max(1, end - ROUNDS_A_PAGE), end)


def _with_new_entries(
    lines: list[Line], paper: Paper[Any], entry: PadEntry, turn: Turn
) -> list[Line]:
    """A turn of several entries shows those that have been put in so far."""
    new = {line.key: line.cells[turn.seat] for line in paper.lines(entry.match)}
    return [
        line._replace(cells=put(tuple(line.cells), turn.seat, new[line.key]))
        if line.key == _line_of(turn)
        else line
        for line in lines
    ]


def pad_board(
    view: View[Any], save: Save, position: Position[Any], entry: PadEntry, pages_back: int
) -> Board:
    pad, paper = view.pad, view.paper
    if not (pad and paper):
        raise LookupError(f"{view.game.name} has no score pad")
    turns, earlier, later = entry.turns, None, None
    if pad.lines:
        page = _page(entry, pages_back)
        ends = (
            bisect_left(turns, at, key=lambda turn: turn.round) for at in (page.start, page.stop)
        )
        turns = turns[slice(*ends)]
        lines = pad.lines(entry.whole, turns, page)
        if position.live and not entry.turn:
            earlier = Tap("page", str(pages_back + 1)) if page.start > 1 else None
            later = Tap("page", str(pages_back - 1)) if pages_back else None
    else:
        lines = paper.lines(entry.whole)
    seat = entry.turn.seat if entry.turn else position.seat
    board = _controls(pad, entry) if position.live else Board()
    if entry.turn:
        board = _correcting(board, entry, entry.turn, position.players[entry.turn.seat].name, lines)
        if entry.entered and not pad.lines:
            lines = _with_new_entries(lines, paper, entry, entry.turn)
    elif chosen := next((line for line in lines if entry.box and line.key == entry.box), None):
        board = replace(board, prompt=_("What goes in {box}?", box=chosen.label))
    by_cell = {(_line_of(turn), turn.seat): turn for turn in turns}
    show = {
        "rows": [(line, _cells(line, by_cell, entry, seat, position.live)) for line in lines],
        "entering": seat,
        "correcting": entry.turn is not None,
        "gone": leavers(save),
        "earlier": earlier,
        "later": later,
    }
    return replace(
        board,
        template="screens/pad.html",
        about=f"{position.plays} {entry.turn.first if entry.turn else 'next'} {len(entry.entered)}",
        show={"typing": False, "choices": [], **board.show, **show},
    )
