"""Chicago: one throw at each total from 2 to 12, and a play-off for a tie at the top."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pubdice.events import KnockedOut, TypedEvent
from pubdice.kit import rounds
from pubdice.kit.odds import chance_of
from pubdice.kit.places import placed_by
from pubdice.kit.seats import Turn
from pubdice.protocol import D6, ROLL, Event, Game, Move, Option, Play, Seat, Setup, Standing, Step
from pubdice.traits import Phase, Progress

TARGETS = tuple(range(2, 13))


@dataclass(frozen=True)
class State:
    playoff: str
    """The option that says how a tie for first is broken."""
    scores: rounds.Scores
    turn: Turn = Turn()
    """The rounds go on being counted through a play-off."""
    contenders: tuple[Seat, ...] = ()
    """Who is still in the play-off. The last one left has won it."""
    hitters: tuple[Seat, ...] = ()
    """Who has hit this play-off target, when everyone gets a throw at it."""

    @property
    def target(self) -> int:
        return TARGETS[(self.turn.round - 1) % len(TARGETS)]

    @property
    def over(self) -> bool:
        return self.turn.round > len(TARGETS) and len(self.contenders) < 2


class Thrown(TypedEvent):
    target: int
    total: int
    points: int


class Hit(Thrown, kind="hit"):
    """The throw makes the target, and scores it."""


class Missed(Thrown, kind="missed"):
    """The throw makes any other total."""


class PlayoffHit(Thrown, kind="playoff-hit"):
    """The throw makes a play-off's target, which scores nothing."""


class Playoff(TypedEvent, kind="playoff"):
    seats: tuple[Seat, ...]
    total: int


class DroppedOut(KnockedOut, kind="dropped-out"):
    """Another player hit a play-off's target, and this one did not."""


class PlayoffWon(TypedEvent, kind="playoff-won"):
    target: int


def hit_chance(target: int) -> float:
    return chance_of(2, lambda faces: sum(faces) == target)


def start(setup: Setup) -> State:
    return State(str(setup.rules["playoff"]), rounds.blank(setup.players))


def moves(state: State) -> Iterator[Move]:
    if not state.over:
        yield Move(state.turn.seat, ROLL, dice=(D6, D6))


def apply(state: State, play: Play) -> Step[State]:
    seat, hit = play.seat, sum(play.faces) == state.target
    points = state.target if hit and not state.contenders else 0
    kind = (PlayoffHit if state.contenders else Hit) if hit else Missed
    events: list[Event] = [kind(seat, target=state.target, total=sum(play.faces), points=points)]
    if state.contenders:
        return _play_off(state, hit, events)
    scores = rounds.enter(state.scores, seat, points)
    state = State(state.playoff, scores, state.turn.following(len(scores)))
    totals = rounds.totals(scores)
    tied = tuple(other for other, total in enumerate(totals) if total == max(totals))
    if state.over and len(tied) > 1 and state.playoff != "none":
        events.append(Playoff(tied[0], seats=tied, total=max(totals)))
        state = replace(state, turn=Turn(tied[0], state.turn.round), contenders=tied)
    return state, events


def _play_off(state: State, hit: bool, events: list[Event]) -> Step[State]:
    seat, round_ = state.turn
    hitters = (*state.hitters, seat) if hit else state.hitters
    later = [other for other in state.contenders if other > seat]
    if later and not (hit and state.playoff == "first-hit"):
        return replace(state, turn=Turn(later[0], round_), hitters=hitters), events
    left = hitters or state.contenders
    if len(left) == 1:
        events.append(PlayoffWon(left[0], target=state.target))
        return replace(state, contenders=left, hitters=()), events
    events.extend(DroppedOut(other) for other in state.contenders if other not in left)
    return State(state.playoff, state.scores, Turn(left[0], round_ + 1), left), events


def standings(state: State) -> tuple[Standing, ...]:
    totals = rounds.totals(state.scores)
    return placed_by(totals, [(t, state.contenders == (seat,)) for seat, t in enumerate(totals)])


def progress(state: State) -> Progress:
    if state.contenders:
        return Progress(Phase.PLAY_OFF)
    return Progress(Phase.ROUND, state.turn.round, len(TARGETS))


GAME = Game(
    "chicago",
    "Chicago",
    range(2, 9),
    start,
    moves,
    apply,
    standings,
    options=(Option("playoff", ("first-hit", "equal-rolls", "none"), "first-hit"),),
    events=(Hit, Missed, PlayoffHit, Playoff, DroppedOut, PlayoffWon),
    progress=progress,
)
