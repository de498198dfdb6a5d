"""Ship, Captain, Mate and Crew: find a 6, a 5 and a 4 in three rolls, and score the other two."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import cast

from pubdice.kit import rounds
from pubdice.kit.hands import in_order, selections, without
from pubdice.kit.odds import chance_of
from pubdice.kit.places import highest_wins
from pubdice.kit.seats import Turn
from pubdice.protocol import D6, ROLL, Event, Faces, Game, Move, Option, Play, Setup, Standing, Step

DICE = 5
ROLLS = 3
BERTHS = {6: "ship", 5: "captain", 4: "mate"}


@dataclass(frozen=True)
class Rules:
    strict: bool
    """The berths fill only in order."""
    crew_together: bool
    rounds: int


@dataclass(frozen=True)
class State:
    rules: Rules
    scores: rounds.Scores
    turn: Turn = Turn()
    rolls: int = 0
    berths: Faces = ()
    """The ship, captain and mate found so far, highest first."""
    loose: Faces = ()
    """The other dice, which are the crew once every berth is filled."""

    @property
    def missing(self) -> Faces:
        return tuple(face for face in BERTHS if face not in self.berths)

    @property
    def crew(self) -> Faces:
        return () if self.missing else self.loose


def rules(setup: Setup) -> Rules:
    together = setup.rules["crew-reroll"] == "both"
    return Rules(setup.rules["order"] == "strict", together, setup.number("rounds"))


def start(setup: Setup) -> State:
    return State(rules(setup), rounds.blank(setup.players))


def found_in(state: State, faces: Faces) -> Faces:
    """The dice that a throw would put in their berths."""
    found = []
    for face in state.missing:
        if face in faces:
            found.append(face)
        elif state.rules.strict:
            break
    return tuple(found)


def prospects(state: State, thrown: Faces) -> tuple[int, int, float]:
    """The worst and best crews from throwing these dice once more, and the chance of a gain."""
    held, dice = sum(state.crew) - sum(thrown), len(thrown)
    better = chance_of(dice, lambda faces: sum(faces) > sum(thrown))
    return held + dice * min(D6), held + dice * max(D6), better


def moves(state: State) -> Iterator[Move]:
    seat = state.turn.seat
    if state.crew:
        yield Move(seat, "stand")
        for pick in (
            (in_order(state.crew),) if state.rules.crew_together else selections(state.crew)
        ):
            yield Move(seat, "reroll", pick, (D6,) * len(pick))
    elif state.turn.round <= state.rules.rounds:
        yield Move(seat, ROLL, dice=(D6,) * (DICE - len(state.berths)))


def apply(state: State, play: Play) -> Step[State]:
    if play.verb == "stand":
        return _score(state, play, [])
    found = found_in(state, play.faces)
    state = replace(
        state,
        rolls=state.rolls + 1,
        berths=in_order(state.berths + found)[::-1],
        loose=without(state.crew, cast(Faces, play.args)) + without(play.faces, found),
    )
    facts = {"found": found, "missing": state.missing, "rolls_left": ROLLS - state.rolls}
    events = [Event("boarded", play.seat, facts)] if found else []
    if state.rolls == ROLLS:
        return _score(state, play, events)
    if state.crew:
        crew = {"crew": state.crew, "points": sum(state.crew), "rerolled": play.args}
        events.append(Event("crew", play.seat, crew))
    return state, events or [Event("missed", play.seat, facts)]


def _score(state: State, play: Play, events: list[Event]) -> Step[State]:
    seat, points = state.turn.seat, sum(state.crew)
    facts = {"points": points, "crew": state.crew, "berths": state.berths, "missing": state.missing}
    facts |= {"stood": play.verb == "stand", "rerolled": play.args}
    events.append(Event("scored", seat, facts) if points else Event("no-crew", seat, facts))
    scores = rounds.enter(state.scores, seat, points)
    return State(state.rules, scores, state.turn.following(len(scores))), events


def standings(state: State) -> tuple[Standing, ...]:
    return highest_wins(rounds.totals(state.scores))


GAME = Game(
    "ship-captain",
    "Ship, Captain, Mate and Crew",
    range(1, 9),
    start,
    moves,
    apply,
    standings,
    options=(
        Option("order", ("any", "strict"), "any"),
        Option("crew-reroll", ("either", "both"), "either"),
        Option("rounds", range(1, 11), 10),
    ),
)
