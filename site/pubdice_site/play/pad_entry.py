"""What is being entered on a score pad: the next turn, or an earlier one over again.

The draft's "typed" holds digits and its "box" the box that was tapped. While a turn is being
corrected, "correcting" is the number of its first play and "entered" the plays in its place so far.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from pubdice.corrections import Correction, Turn, correct, ends_turn, turns
from pubdice.match import Match
from pubdice.protocol import Move, Play
from pubdice.saves import read_play


def box_of(play: Play | Move) -> str:
    return next((arg for arg in play.args if isinstance(arg, str)), "")


class PadEntry:
    def __init__(self, whole: Match[Any], draft: Mapping[str, str], last: PadEntry | None) -> None:
        """`last` saves replaying the game for each digit."""
        self.whole, self._plays = whole, tuple(whole.plays)
        self.turns: list[Turn] = last.turns if last and last._plays == self._plays else turns(whole)
        self.turn = next((t for t in self.turns if str(t.first) == draft.get("correcting")), None)
        """The one that is being corrected."""
        self.typed = int(draft["typed"]) if draft.get("typed") else None
        self.match = whole
        """As it stands for this entry."""
        self.entered: list[Play] = []
        if self.turn:
            self.entered = [
                read_play(whole.game, text) for text in draft.get("entered", "").split()
            ]
            earlier = whole.plays[: self.turn.first]
            self.match = Match(whole.game, whole.setup, [*earlier, *self.entered])
        self.moves = [] if self.complete else self._on_offer()
        boxes = set(map(box_of, self.moves))
        own = box_of(self.turn.moments[0].play) if self.turn else ""
        self.box = next((box for box in (draft.get("box"), own) if box and box in boxes), "")

    def _on_offer(self) -> list[Move]:
        """A correction cannot take a box that its player has filled since."""
        turn = self.turn
        since = (t for t in self.turns if turn and t.seat == turn.seat and t.first > turn.first)
        filled = {box_of(later.moments[0].play) for later in since} - {""}
        return [move for move in self.match.moves if box_of(move) not in filled]

    @property
    def goes_on(self) -> bool:
        """Whether the game's latest turn has more entries to come."""
        return bool(self.turns) and not ends_turn(self.whole, self.turns[-1].moments[-1])

    @property
    def complete(self) -> bool:
        """Whether a correction has all its entries."""
        if not (self.turn and self.entered):
            return False
        under_way = self.goes_on and self.turn is self.turns[-1]
        return under_way or self.match.over or ends_turn(self.match, self.match.recent[-1])

    @property
    def correction(self) -> Correction | None:
        return correct(self.whole, self.turn, self.entered) if self.turn and self.complete else None
