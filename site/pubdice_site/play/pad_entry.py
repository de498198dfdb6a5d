"""What is being entered on a score pad: the next turn, or an earlier one over again."""

from __future__ import annotations

from bisect import bisect_left
from typing import Any

from pubdice.corrections import Turn, ends_turn
from pubdice.match import Match
from pubdice.protocol import Move, Play
from pubdice.saves.log import read_play
from pubdice.session import Session


def box_of(play: Play | Move) -> str:
    return next((arg for arg in play.args if isinstance(arg, str)), "")


class PadEntry:
    def __init__(self, session: Session[Any], last: PadEntry | None = None) -> None:
        """`last` saves replaying the game for each digit of a correction."""
        draft, self.whole, self.turns = session.save.draft, session.match, session.turns
        self.turn = self._turn_from(int(draft["correcting"])) if "correcting" in draft else None
        """The one that is being corrected."""
        self.typed = int(draft["typed"]) if draft.get("typed") else None
        texts = draft.get("entered", "").split() if self.turn else []
        self.entered = [read_play(self.whole.game, text) for text in texts]
        self.match: Match[Any] = self.whole
        """As it stands for this entry."""
        if last and self.turn and last.turn is self.turn and last.entered == self.entered:
            self.match = last.match
        elif self.turn:
            earlier = self.whole.plays[: self.turn.first]
            self.match = Match(self.whole.game, self.whole.setup, [*earlier, *self.entered])
        self.moves = [] if self.complete else self._on_offer()
        boxes = set(map(box_of, self.moves))
        own = box_of(self.turn.moments[0].play) if self.turn else ""
        self.box = next((box for box in (draft.get("box"), own) if box and box in boxes), "")

    def _turn_from(self, first: int) -> Turn:
        return self.turns[bisect_left(self.turns, first, key=lambda turn: turn.first)]

    def _on_offer(self) -> list[Move]:
        """A correction cannot take a box that its player has filled since."""
        turn, moves = self.turn, self.match.moves
        if not (turn and any(map(box_of, moves))):
            return list(moves)
        since = (t for t in self.turns if t.seat == turn.seat and t.first > turn.first)
        filled = {box_of(later.moments[0].play) for later in since} - {""}
        return [move for move in moves if box_of(move) not in filled]

    @property
    def goes_on(self) -> bool:
        """Whether the game's latest turn has more entries to come."""
        return bool(self.turns) and not ends_turn(self.whole.game, self.turns[-1].moments[-1])

    @property
    def complete(self) -> bool:
        """Whether a correction has all its entries. A turn under way has as many as it had."""
        if not (self.turn and self.entered):
            return False
        if (
            self.goes_on
            and self.turn is self.turns[-1]
            and len(self.entered) >= len(self.turn.moments)
        ):
            return True
        return self.match.over or ends_turn(self.match.game, self.match.recent[-1])
