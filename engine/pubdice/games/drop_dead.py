"""Drop Dead: score every throw that has no 2 or 5, until those have killed all five dice."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import comb

from pubdice.events import TypedEvent
from pubdice.kit import rounds
from pubdice.kit.odds import chance_of
from pubdice.kit.places import highest_wins
from pubdice.kit.seats import Turn, add
from pubdice.protocol import D6, ROLL, Event, Faces, Game, Move, Option, Play, Setup, Standing, Step
from pubdice.traits import Phase, Progress

DICE = 5
DEADLY = (2, 5)


@dataclass(frozen=True)
class State:
    last_round: int
    scores: rounds.Scores
    turn: Turn = Turn()
    dead: Faces = ()
    """In the order that they died."""
    turn_points: int = 0
    """Already in the player's total, but not yet on the sheet."""

    @property
    def alive(self) -> int:
        return DICE - len(self.dead)


class Scored(TypedEvent, kind="scored"):
    points: int
    turn_points: int


class Died(TypedEvent, kind="died"):
    dice: Faces
    alive: int


class DroppedDead(TypedEvent, kind="dropped-dead"):
    """The last die has died, and the turn's points go on the sheet."""

    points: int
    dead: Faces


def deaths(faces: Faces) -> Faces:
    return tuple(face for face in faces if face in DEADLY)


def bust_chance(alive: int) -> float:
    """That a throw of so many dice scores nothing."""
    return chance_of(alive, deaths)


def totals(state: State) -> tuple[int, ...]:
    return add(rounds.totals(state.scores), state.turn.seat, state.turn_points)


def average_score(setup: Setup) -> float:
    safe = [face for face in D6 if face not in DEADLY]
    lives, turns = len(safe) / len(D6), [0.0]
    for alive in range(1, DICE + 1):
        *fewer, same = (
            comb(alive, n) * lives**n * (1 - lives) ** (alive - n) for n in range(alive + 1)
        )
        later = sum(chance * turn for chance, turn in zip(fewer, turns, strict=True))
        turns.append((same * alive * sum(safe) / len(safe) + later) / (1 - same))
    return setup.number("rounds") * turns[-1]


def start(setup: Setup) -> State:
    return State(setup.number("rounds"), rounds.blank(setup.players))


def moves(state: State) -> Iterator[Move]:
    if state.turn.round <= state.last_round:
        yield Move(state.turn.seat, ROLL, dice=(D6,) * state.alive)


def apply(state: State, play: Play) -> Step[State]:
    seat, died = play.seat, deaths(play.faces)
    if not died:
        state = replace(state, turn_points=state.turn_points + sum(play.faces))
        return state, [Scored(seat, points=sum(play.faces), turn_points=state.turn_points)]
    state = replace(state, dead=state.dead + died)
    events: list[Event] = [Died(seat, dice=died, alive=state.alive)]
    if state.alive:
        return state, events
    events.append(DroppedDead(seat, points=state.turn_points, dead=state.dead))
    scores = rounds.enter(state.scores, seat, state.turn_points)
    return State(state.last_round, scores, state.turn.following(len(scores))), events


def standings(state: State) -> tuple[Standing, ...]:
    return highest_wins(totals(state))


def progress(state: State) -> Progress:
    return Progress(Phase.ROUND, state.turn.round, state.last_round)


GAME = Game(
    "drop-dead",
    "Drop Dead",
    range(1, 9),
    start,
    moves,
    apply,
    standings,
    options=(Option("rounds", range(1, 11), 8),),
    events=(Scored, Died, DroppedDead),
    progress=progress,
)
