"""Bouncer: of two throws in a row the lower pays the difference, until someone cannot."""

from collections.abc import Iterator
from dataclasses import dataclass

from pubdice.kit.places import highest_wins
from pubdice.kit.tokens import STARTING_TOKENS, Tokens, pay
from pubdice.protocol import D6, ROLL, Event, Game, Move, Option, Play, Seat, Setup, Standing, Step
from pubdice.traits import Scoring

SHARED_TOKENS = 60


@dataclass(frozen=True)
class State:
    tokens: Tokens
    seat: Seat = 0
    to_beat: int | None = None
    """The previous throw; None before the opening one."""
    bounced: Seat | None = None
    """Who could not pay, which ends the game."""

    @property
    def previous(self) -> Seat:
        """Who threw the number to beat."""
        return (self.seat - 1) % len(self.tokens)


def margin(state: State, face: int) -> int:
    """What a face would be owed by the previous player; negative if it would owe them."""
    return face - (state.to_beat or face)


def change(state: State, face: int) -> int:
    """What a face would really win or cost the roller, given the two purses."""
    return max(-state.tokens[state.seat], min(margin(state, face), state.tokens[state.previous]))


def start(setup: Setup) -> State:
    shared = setup.rules["starting-tokens"] == "share"
    each = SHARED_TOKENS // setup.players if shared else setup.number("starting-tokens")
    return State((each,) * setup.players)


def moves(state: State) -> Iterator[Move]:
    if state.bounced is None:
        yield Move(state.seat, ROLL, dice=(D6,))


def apply(state: State, play: Play) -> Step[State]:
    seat, face = play.seat, play.faces[0]
    following = (seat + 1) % len(state.tokens)
    throw = {"face": face, "to_beat": state.to_beat, "previous": state.previous}
    if not (won := margin(state, face)):
        event = Event("level", seat, throw) if state.to_beat else Event("opened", seat, throw)
        return State(state.tokens, following, face), [event]
    payer, payee = (state.previous, seat) if won > 0 else (seat, state.previous)
    tokens, _, facts = pay(state.tokens, 0, payer, payee, abs(won))
    events = [Event("paid", payer, {**facts, **throw})]
    if facts["tokens"] == facts["owed"]:
        return State(tokens, following, face), events
    events.append(Event("bounced", payer, {"short": facts["owed"] - facts["tokens"]}))
    return State(tokens, following, face, payer), events


def standings(state: State) -> tuple[Standing, ...]:
    return highest_wins(state.tokens)


GAME = Game(
    "bouncer",
    "Bouncer",
    range(3, 7),
    start,
    moves,
    apply,
    standings,
    options=(Option("starting-tokens", ("share", *STARTING_TOKENS), "share"),),
    unit="token",
    scoring=Scoring.TOKENS,
)
