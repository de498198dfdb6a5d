"""Farkl: keep scoring dice and throw the rest, or bank before a throw scores nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple, cast

from pubdice.kit.hands import in_order, selections, shape, without
from pubdice.kit.odds import chance_of
from pubdice.kit.places import highest_wins
from pubdice.kit.seats import add
from pubdice.protocol import (
    D6,
    ROLL,
    Event,
    Faces,
    Game,
    Move,
    Option,
    Play,
    Seat,
    Setup,
    Standing,
    Step,
    Value,
)

DICE = 6
_PRINTED = {
    "one": 100,
    "five": 50,
    "three-1s": 300,
    "three-2s": 202,
    "three-3s": 300,
    "three-4s": 404,
    "three-5s": 505,
    "three-6s": 606,
    "four-alike": 1100,
    "five-alike": 2200,
    "six-alike": 3300,
    "straight": 1500,
    "three-pairs": 1500,
    "four-and-a-pair": 1500,
    "two-triples": 2500,
}
_COMMON = {
    **_PRINTED,
    **{f"three-{face}s": 100 * face for face in D6[1:]},
    "four-alike": 1000,
    "five-alike": 2000,
    "six-alike": 3000,
}
POINTS = {"printed": _PRINTED, "common": _COMMON, "big-ones": {**_COMMON, "three-1s": 1000}}
"""For each `scoring` option, what each combination is worth."""
_SHAPES: dict[tuple[int, ...], str] = {
    (4,): "four-alike",
    (5,): "five-alike",
    (6,): "six-alike",
    (1,) * DICE: "straight",
    (2, 2, 2): "three-pairs",
    (4, 2): "four-and-a-pair",
    (3, 3): "two-triples",
}


class Combination(NamedTuple):
    name: str
    dice: Faces
    points: int


@dataclass(frozen=True)
class Rules:
    scoring: str
    opening: int
    target: int
    fresh_turn: bool
    """Hot dice bank themselves and start a new turn."""


@dataclass(frozen=True)
class State:
    rules: Rules
    totals: tuple[int, ...]
    seat: Seat = 0
    turn_points: int = 0
    in_hand: int = DICE
    """The dice of the throw on the table or, if there is none, of the next."""
    thrown: Faces = ()
    """A throw from which nothing has been kept yet."""
    kept: tuple[Faces, ...] = ()
    """This turn's keeps, since all six dice were last thrown."""
    closer: Seat | None = None
    """Who reached the target and set off the last turns."""

    @property
    def over(self) -> bool:
        return self.seat == self.closer

    @property
    def short_of_opening(self) -> int:
        """The turn points still needed before a first bank; 0 once banking is allowed."""
        return 0 if self.totals[self.seat] else max(0, self.rules.opening - self.turn_points)

    @property
    def hot(self) -> bool:
        """All six dice have just scored, and are back in hand."""
        return bool(self.kept) and self.in_hand == DICE


def _name(dice: Faces) -> str | None:
    if len(dice) == 1:
        return {1: "one", 5: "five"}.get(dice[0])
    return f"three-{dice[0]}s" if shape(dice) == (3,) else _SHAPES.get(shape(dice))


def _points(combinations: tuple[Combination, ...]) -> int:
    return sum(combination.points for combination in combinations)


@cache
def reading(scoring: str, keep: Faces) -> tuple[Combination, ...]:
    """The best division of `keep` into combinations; empty if any die would be left over."""
    best: tuple[Combination, ...] = ()
    for dice in reversed(selections(keep)):
        if name := _name(dice):
            rest = without(keep, dice)
            others = reading(scoring, rest)
            division = (Combination(name, dice, POINTS[scoring][name]), *others)
            if (others or not rest) and _points(division) > _points(best):
                best = division
    return best


def worth(scoring: str, keep: Faces) -> int:
    """What a keep adds to the turn; 0 if it cannot be kept."""
    return _points(reading(scoring, in_order(keep)))


@cache
def keeps(thrown: Faces) -> tuple[Faces, ...]:
    """Every legal keep, which is the same under every scoring."""
    return tuple(pick for pick in selections(thrown) if worth("printed", pick))


@cache
def bust_chance(dice: int) -> float:
    return chance_of(dice, lambda faces: not any(map(_name, selections(faces))))


def rules(setup: Setup) -> Rules:
    fresh_turn = setup.rules["hot-dice"] == "fresh-turn"
    scoring = str(setup.rules["scoring"])
    return Rules(scoring, setup.number("opening"), setup.number("target"), fresh_turn)


def start(setup: Setup) -> State:
    return State(rules(setup), (0,) * setup.players)


def moves(state: State) -> Iterator[Move]:
    if state.thrown:
        for keep in keeps(in_order(state.thrown)):
            yield Move(state.seat, "keep", keep)
    elif not state.over:
        yield Move(state.seat, ROLL, dice=(D6,) * state.in_hand)
        if state.turn_points and not state.short_of_opening:
            yield Move(state.seat, "bank")


def why_not(state: State, verb: str, args: tuple[Value, ...]) -> str:
    if verb == "bank" and not state.thrown and state.turn_points and state.short_of_opening:
        return f"A first bank takes {state.rules.opening} points, not {state.turn_points}."
    scoreless = args in selections(state.thrown) and args not in keeps(in_order(state.thrown))
    return "Every die that is kept must score." if verb == "keep" and scoreless else ""


def apply(state: State, play: Play) -> Step[State]:
    if play.verb == "keep":
        return _keep(state, cast(Faces, play.args))
    if play.verb == "bank":
        return _end_turn(*_bank(state))
    if not keeps(in_order(play.faces)):
        return _end_turn(state, [Event("farkl", state.seat, {"lost": state.turn_points})])
    return replace(state, thrown=play.faces, kept=() if state.hot else state.kept), []


def _keep(state: State, keep: Faces) -> Step[State]:
    points = worth(state.rules.scoring, keep)
    state = replace(
        state,
        turn_points=state.turn_points + points,
        in_hand=state.in_hand - len(keep) or DICE,
        thrown=(),
        kept=(*state.kept, keep),
    )
    facts = {"dice": keep, "points": points, "turn_points": state.turn_points}
    events = [Event("kept", state.seat, facts)]
    if state.hot:
        events.append(Event("hot-dice", state.seat, {"turn_points": state.turn_points}))
        if state.rules.fresh_turn and not state.short_of_opening:
            banked, more = _bank(state)
            if banked.over:  # This bank set off the last turns, so it earns no new one.
                return _end_turn(banked, events + more)
            return banked, [*events, *more, Event("fresh-turn", state.seat)]
    return state, events


def _bank(state: State) -> tuple[State, list[Event]]:
    seat, closer = state.seat, state.closer
    totals = add(state.totals, seat, state.turn_points)
    facts = {"points": state.turn_points, "total": totals[seat], "opened": not state.totals[seat]}
    events = [Event("banked", seat, facts)]
    if closer is None and totals[seat] >= state.rules.target:
        closer = seat
        events.append(Event("last-turns", seat, {"total": totals[seat]}))
    return State(state.rules, totals, seat, closer=closer), events


def _end_turn(state: State, events: list[Event]) -> Step[State]:
    seat = (state.seat + 1) % len(state.totals)
    return State(state.rules, state.totals, seat, closer=state.closer), events


def standings(state: State) -> tuple[Standing, ...]:
    return highest_wins(state.totals)


GAME = Game(
    "farkl",
    "Farkl",
    range(2, 9),
    start,
    moves,
    apply,
    standings,
    options=(
        Option("scoring", tuple(POINTS), "printed"),
        Option("opening", (0, 500, 1000), 500),
        Option("target", (2500, 5000, 10000), 10000),
        Option("hot-dice", ("carry", "fresh-turn"), "carry"),
    ),
    why_not=why_not,
)
