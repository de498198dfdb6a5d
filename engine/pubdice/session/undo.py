"""What Undo would take back: the last thing that the table did, of whatever kind."""

from __future__ import annotations

from enum import Enum, auto
from typing import Any, NamedTuple

from pubdice.catalog import find_game
from pubdice.match import Match
from pubdice.observation import Moment
from pubdice.protocol import Seat
from pubdice.saves import Deed, DeedKind, Save
from pubdice.saves.seats import computer_at


class Act(Enum):
    PLAY = auto()
    CORRECTION = auto()
    HAND_OVER = auto()
    FACE = auto()
    """Of a throw that is being keyed."""
    CHOICE = auto()
    """One that is waiting for its real dice."""
    ENTRY = auto()
    """One that is half made, on a pad."""


class Undoable(NamedTuple):
    act: Act
    seat: Seat
    length: int
    """How many plays it leaves, unless it is a correction."""
    deed: Deed | None = None


class NoUndo(Enum):
    NOTHING_YET = auto()
    THROWN = auto()
    COMPUTER_HAS_THROWN = auto()
    ANSWERS_OR_CLOCK = auto()
    PEEKED = auto()
    LIFTED = auto()


def _by_person(save: Save, moment: Moment[Any]) -> bool:
    """People throw and key a computer's real dice."""
    play = moment.play
    if play.seat < 0 or (play.faces and save.dice.real):
        return True
    return not computer_at(save, play.seat, moment.number)


def barrier(save: Save, moment: Moment[Any]) -> NoUndo | None:
    """Why Undo cannot cross a play. Real dice can be taken back, because people mistype."""
    if (cups := find_game(save.game).cups) and cups.lifts(moment.play):
        return NoUndo.LIFTED
    if moment.play.faces and not save.dice.real:
        return NoUndo.THROWN if _by_person(save, moment) else NoUndo.COMPUTER_HAS_THROWN
    return NoUndo.ANSWERS_OR_CLOCK if moment.play.words or moment.clock_changed else None


def _of_deed(deed: Deed) -> Undoable | NoUndo:
    if deed.kind is DeedKind.PEEK:
        return NoUndo.PEEKED
    if deed.kind is DeedKind.ONE_TAP:
        return Undoable(Act.PLAY, deed.seat, deed.first, deed)
    act = Act.CORRECTION if deed.kind is DeedKind.CORRECTION else Act.HAND_OVER
    return Undoable(act, deed.seat, deed.at, deed)


def last_act(save: Save, match: Match[Any]) -> Undoable | NoUndo:
    """Computers' decisions since then are taken back with it."""
    deed = save.deeds[-1] if save.deeds and save.deeds[-1].seat < len(save.players) else None
    for moment in reversed(match.recent):
        if deed and deed.at == moment.number + 1:
            return _of_deed(deed)
        if stop := barrier(save, moment):
            return stop
        if _by_person(save, moment):
            return Undoable(Act.PLAY, moment.play.seat, moment.number)
    return _of_deed(deed) if deed and deed.at == 0 else NoUndo.NOTHING_YET
