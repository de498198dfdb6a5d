"""Help Your Neighbor: each die costs its number's owner a token, and running out wins."""

from collections.abc import Iterator
from dataclasses import dataclass

from pubdice.kit.places import placed_by
from pubdice.kit.tokens import POT, Tokens, pay, starting_tokens
from pubdice.protocol import D6, ROLL, Event, Faces, Game, Move, Play, Seat, Setup, Standing, Step
from pubdice.traits import Scoring

DICE = 3


@dataclass(frozen=True)
class State:
    tokens: Tokens
    pot: int = 0
    seat: Seat = 0
    winner: Seat | None = None


def owned(players: int) -> tuple[Faces, ...]:
    """Each seat's numbers."""
    each = len(D6) // players
    return tuple(D6[seat * each : (seat + 1) * each] for seat in range(players))


def unowned(players: int) -> Faces:
    return D6[sum(map(len, owned(players))) :]


def start(setup: Setup) -> State:
    return State((setup.number("starting-tokens"),) * setup.players)


def moves(state: State) -> Iterator[Move]:
    if state.winner is None:
        yield Move(state.seat, ROLL, dice=(D6,) * DICE)


def apply(state: State, play: Play) -> Step[State]:
    tokens, pot, events = state.tokens, state.pot, []
    for owner, numbers in enumerate(owned(len(tokens))):
        if dice := tuple(face for face in play.faces if face in numbers):
            tokens, pot, facts = pay(tokens, pot, owner, POT, len(dice))
            events.append(Event("paid", owner, {**facts, "dice": dice}))
    ran_out = tuple(seat for seat, held in enumerate(tokens) if not held)
    if len(ran_out) > 1:
        return state, [Event("void", play.seat, {"seats": ran_out})]
    if ran_out:
        winner = ran_out[0]
        tokens, pot, facts = pay(tokens, pot, POT, winner, pot)
        return State(tokens, pot, play.seat, winner), [*events, Event("ran-out", winner, facts)]
    following = (play.seat + 1) % len(tokens)
    return State(tokens, pot, following), events or [Event("missed", play.seat)]


def standings(state: State) -> tuple[Standing, ...]:
    # The winner holds the pot by now, but is placed as having run out (HELP-4).
    merits = [(seat == state.winner, -held) for seat, held in enumerate(state.tokens)]
    return placed_by(state.tokens, merits)


GAME = Game(
    "help-your-neighbor",
    "Help Your Neighbor",
    range(2, 7),
    start,
    moves,
    apply,
    standings,
    options=(starting_tokens(10),),
    unit="token",
    low_wins=True,
    scoring=Scoring.POT,
)
