"""High-Low, which is made up to test with: throw a die, then take it or the face underneath."""

from dataclasses import dataclass, replace

from pubdice.events import TypedEvent
from pubdice.kit import rounds
from pubdice.kit.places import highest_wins
from pubdice.kit.seats import Turn
from pubdice.protocol import D6, ROLL, Game, Move
from pubdice.traits import Phase, Progress

ROUNDS = 3


@dataclass(frozen=True)
class State:
    scores: rounds.Scores
    turn: Turn = Turn()
    face: int = 0


class Took(TypedEvent, kind="took"):
    points: int


def moves(state):
    if state.face:
        yield from (Move(state.turn.seat, "take", (n,)) for n in (state.face, 7 - state.face))
    elif state.turn.round <= ROUNDS:
        yield Move(state.turn.seat, ROLL, dice=(D6,))


def apply(state, play):
    if play.faces:
        return replace(state, face=play.faces[0]), []
    scores = rounds.enter(state.scores, play.seat, play.args[0])
    return State(scores, state.turn.following(len(scores))), [Took(play.seat, points=play.args[0])]


GAME = Game(
    "high-low",
    "High-Low",
    range(1, 5),
    lambda setup: State(rounds.blank(setup.players)),
    moves,
    apply,
    lambda state: highest_wins(rounds.totals(state.scores)),
    events=(Took,),
    progress=lambda state: Progress(Phase.ROUND, state.turn.round, ROUNDS),
)
