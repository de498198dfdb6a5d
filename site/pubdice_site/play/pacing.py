"""When a board acts by itself: for a computer, to play on, to tick, or to show the result."""

from math import ceil

from pubdice.protocol import Seat
from pubdice_site.context import AppContext
from pubdice_site.play.keypad import keying
from pubdice_site.play.open_game import OpenGame

# Seconds, at normal speed.
THINKING = 1.0
PLAYING_ON = 0.45
# Seconds, at any speed.
UNDO_WINDOW = 3.0
RESULT_AFTER = 3.5
RACING = 0.12
LAST_SECONDS = 5
EARLY = 0.02
"""A browser's timer may fire this much before the wall clock says that it should."""


class Pacing:
    def __init__(self, context: AppContext, open_game: OpenGame) -> None:
        self._context, self._open_game = context, open_game
        self._due: float | None = None
        self._steps = self._ticked = 0
        self._just_ended = False
        self.until: str | None = None
        """While playing on, the kind of event that stops it; "" is the end of the game."""

    @property
    def computer(self) -> Seat | None:
        """The computer that has a move to make, if one has."""
        open_game = self._open_game
        seats = (move.seat for move in open_game.match.moves if move.seat >= 0)
        seat = next((seat for seat in seats if open_game.players[seat].computer), None)
        return None if seat is None or open_game.paused or keying(open_game) else seat

    @property
    def racing(self) -> bool:
        return self.until == ""

    @property
    def is_due(self) -> bool:
        return self._due is not None and self._context.device.now() >= self._due - EARLY

    def start_again(self, just_ended: bool = False) -> None:
        """Something has happened, so any wait begins afresh."""
        self._due, self._just_ended = None, just_ended

    def play_on(self, until: str | None) -> None:
        self.until, self._steps, self._due = until, 0, None

    def next_throws(self) -> int:
        """The run to the end gathers speed, so that it can be watched but takes only seconds."""
        self._steps += 1
        return 1 + self._steps // 5 if self.racing else 1

    def _wait(self) -> float | None:
        match, pace = self._open_game.match, self._context.settings.pace
        if match.over:
            return RESULT_AFTER if self._just_ended else None
        if self.until is not None:
            return RACING if self.racing else PLAYING_ON * pace
        if self.computer is None:
            return None
        return (
            UNDO_WINDOW if self._open_game.undo_point == len(match.plays) - 1 else THINKING * pace
        )

    def set_timer(self) -> None:
        frame, now, waits = self._context.frame, self._context.device.now(), []
        if self._due is None and (wait := self._wait()) is not None:
            self._due = now + frame.tumble + wait
        if self._due is not None:
            waits.append(self._due - now)
        if (left := self._open_game.seconds_left) is not None and not self._open_game.paused:
            waits.append(left % 1 + 0.01 if left else 1)
            if 0 < ceil(left) <= LAST_SECONDS and ceil(left) != self._ticked:
                self._ticked = ceil(left)
                self._context.sound("tick")
        # The page starts its timer when the dice land.
        frame.wake_in = max(0.0, min(waits) - frame.tumble) if waits else None
