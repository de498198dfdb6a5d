"""The moves on offer, by verb and answer, since a full tally sheet has some hundreds."""

from pubdice.games.letter_rip import State
from pubdice.protocol import Move, Value
from pubdice_site.board.position import Position, Tap


class Offers:
    def __init__(self, position: Position[State]) -> None:
        self._position = position
        self._moves = {(move.verb, move.args): move for move in position.moves}

    def move(self, verb: str, *args: Value) -> Move | None:
        return self._moves.get((verb, args))

    def tap(self, verb: str, *args: Value) -> Tap | None:
        return self._position.tap(self.move(verb, *args))
