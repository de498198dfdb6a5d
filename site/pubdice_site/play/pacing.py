"""When a board acts by itself: to hand over, for a computer, to play on, to tick, or to end."""

from collections.abc import Callable
from math import ceil
from typing import Any

from pubdice.advice import abstains
from pubdice.protocol import Seat
from pubdice.session import Session
from pubdice.session.undo import NoUndo
from pubdice_site.play.timer import EARLY, Timer
from pubdice_site.play.timing import (
    AFTER_A_CALL,
    AFTER_A_DECISION,
    AFTER_A_SHOUT,
    AFTER_A_THROW,
    PLAYING_ON,
    THINKING,
)

# Seconds, at any speed.
UNDO_WINDOW = 3.0
RESULT_AFTER = 2.5
RACING = 0.12
LAST_SECONDS = 5
ONE_THROW = "one throw"
"""In the place of a kind of event: play on for a single throw."""


class Pacing:
    def __init__(self, session: Session[Any], now: Callable[[], float], pace: float) -> None:
        self._session, self.timer, self._pace = session, Timer(now), pace
        self._steps = self._ticked = 0
        self._just_ended = False
        self._lingering = 0.0
        self.finale = 0.0
        """Seconds that the final board asks for, beyond the usual."""
        self.until: str | None = None
        """While playing on, the kind of event that stops it; "" is the end of the game."""

    @property
    def computer(self) -> Seat | None:
        """The computer that has a move to make, if one has."""
        session = self._session
        seats = (move.seat for move in session.match.moves if move.seat >= 0)
        computers = (seat for seat in seats if session.save.players[seat].computer)
        seat = next((seat for seat in computers if not abstains(session.observe(seat), seat)), None)
        return None if seat is None or session.paused or session.keying else seat

    @property
    def lingering(self) -> bool:
        """A turn has ended, and the next has not been handed over yet."""
        return self._lingering > 0

    def linger(self, threw: bool, shouted: bool) -> None:
        """A brisk table hands over at once."""
        if self._pace >= 1:
            usual = AFTER_A_THROW if threw else AFTER_A_DECISION
            self._lingering = (AFTER_A_SHOUT if shouted else usual) * self._pace

    def linger_over_cups(self) -> None:
        """Even a brisk table must see what a call has shown."""
        self._lingering = AFTER_A_CALL * self._pace

    def hand_over(self) -> None:
        self.start_again(self._just_ended)

    @property
    def racing(self) -> bool:
        return self.until == ""

    def start_again(self, just_ended: bool = False) -> None:
        """Something has happened, so any wait begins afresh."""
        self._just_ended, self._lingering = just_ended, 0.0
        self.timer.stop()

    def play_on(self, until: str | None) -> None:
        self.until, self._steps = until, 0
        self.timer.stop()

    def next_throws(self) -> int:
        """The run to the end gathers speed, so that it can be watched but takes only seconds."""
        self._steps += 1
        return 1 + self._steps // 5 if self.racing else 1

    def _wait(self) -> float | None:
        match, pace = self._session.match, self._pace
        if self.lingering:
            return self._lingering
        if match.over:
            return RESULT_AFTER + self.finale if self._just_ended else None
        if self.until is not None:
            return RACING if self.racing else PLAYING_ON * pace
        if self.computer is None:
            return None
        return UNDO_WINDOW if self._waits_for_undo else THINKING * pace

    @property
    def _waits_for_undo(self) -> bool:
        """A person has only just acted, and could still take it back."""
        if self.computer is None or isinstance(last := self._session.undoable, NoUndo):
            return False
        done_at = last.deed.at if last.deed else last.length + 1
        return done_at == len(self._session.match.plays)

    @property
    def undo_left(self) -> int:
        """Whole seconds until a computer goes on and Undo lapses, or 0."""
        if (left := self.timer.left()) is None or self.lingering or not self._waits_for_undo:
            return 0
        return max(1, ceil(left - EARLY))

    @property
    def _running_clock(self) -> float | None:
        return None if self._session.paused else self._session.seconds_left

    def ticks(self) -> bool:
        """True once in each of a clock's last seconds."""
        second = ceil(self._running_clock or 0)
        if not 0 < second <= LAST_SECONDS or second == self._ticked:
            return False
        self._ticked = second
        return True

    def schedule(self, tumble: float) -> float | None:
        """Seconds until the board must be woken, counted from when the dice land."""
        waits = []
        if not self.timer.running and (wait := self._wait()) is not None:
            self.timer.start(tumble + wait)
        if (left := self.timer.left()) is not None:
            waits.append(left - max(0, self.undo_left - 1))
        if (left := self._running_clock) is not None:
            waits.append(left % 1 + 0.01 if left else 1)
        return max(0.0, min(waits) - tumble) if waits else None
