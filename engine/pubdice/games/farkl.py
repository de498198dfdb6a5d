"""Farkl: keep scoring dice and throw the rest, or bank before a throw scores nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple, cast

from pubdice.events import Bust, TypedEvent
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
from pubdice.traits import Phase, Progress

DICE = 6
OPENINGS = (0, 500, 1000)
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

    def short_of_opening(self, total: int, turn_points: int) -> int:
        """The turn points still needed before a first bank; 0 once banking is allowed."""
        return 0 if total else max(0, self.opening - turn_points)

    def banks_hot_dice(self, total: int, turn_points: int) -> bool:
        """Whether hot dice would bank these turn points without being asked."""
        return self.fresh_turn and not self.short_of_opening(total, turn_points)

    def finishes(self, total: int) -> bool:
        """Whether this much in the bank is enough to set off the last turns."""
        return total >= self.target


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
        return self.rules.short_of_opening(self.totals[self.seat], self.turn_points)

    @property
    def hot(self) -> bool:
        """All six dice have just scored, and are back in hand."""
        return bool(self.kept) and self.in_hand == DICE

    @property
    def banks_itself(self) -> bool:
        return self.hot and self.rules.banks_hot_dice(self.totals[self.seat], self.turn_points)


class Kept(TypedEvent, kind="kept"):
    dice: Faces
    points: int
    turn_points: int


class HotDice(TypedEvent, kind="hot-dice"):
    turn_points: int


class Farkled(Bust, kind="farkl"):
    """Nothing in the throw scores."""


class Banked(TypedEvent, kind="banked"):
    points: int
    total: int
    opened: bool
    """It is the player's first bank."""


class FreshTurn(TypedEvent, kind="fresh-turn"):
    """Hot dice have banked themselves, and the same player goes again."""


class LastTurns(TypedEvent, kind="last-turns"):
    total: int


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


def next_throw(unkept: int) -> int:
    """How many dice are in hand after a keep that leaves so many."""
    return unkept or DICE


def after_keep(state: State, keep: Faces) -> State:
    """The position once a keep is set aside, before any hot dice bank themselves."""
    return replace(
        state,
        turn_points=state.turn_points + worth(state.rules.scoring, keep),
        in_hand=next_throw(state.in_hand - len(keep)),
        thrown=(),
        kept=(*state.kept, keep),
    )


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
        return _end_turn(state, [Farkled(state.seat, lost=state.turn_points)])
    return replace(state, thrown=play.faces, kept=() if state.hot else state.kept), []


def _keep(state: State, keep: Faces) -> Step[State]:
    seat, points = state.seat, worth(state.rules.scoring, keep)
    state = after_keep(state, keep)
    events: list[Event] = [Kept(seat, dice=keep, points=points, turn_points=state.turn_points)]
    if state.hot:
        events.append(HotDice(seat, turn_points=state.turn_points))
    if not state.banks_itself:
        return state, events
    banked, more = _bank(state)
    if banked.over:  # This bank set off the last turns, so it earns no new one.
        return _end_turn(banked, events + more)
    return banked, [*events, *more, FreshTurn(seat)]


def _bank(state: State) -> tuple[State, list[Event]]:
    seat, closer, points = state.seat, state.closer, state.turn_points
    totals = add(state.totals, seat, points)
    opened = not state.totals[seat]
    events: list[Event] = [Banked(seat, points=points, total=totals[seat], opened=opened)]
    if closer is None and state.rules.finishes(totals[seat]):
        closer = seat
        events.append(LastTurns(seat, total=totals[seat]))
    return State(state.rules, totals, seat, closer=closer), events


def _end_turn(state: State, events: list[Event]) -> Step[State]:
    seat = (state.seat + 1) % len(state.totals)
    return State(state.rules, state.totals, seat, closer=state.closer), events


def standings(state: State) -> tuple[Standing, ...]:
    return highest_wins(state.totals)


def progress(state: State) -> Progress:
    if state.closer is not None:
        return Progress(Phase.LAST_TURNS)
    return Progress(Phase.RACE, of=state.rules.target)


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
        Option("opening", OPENINGS, 500),
        Option("target", (2500, 5000, 10000), 10000),
        Option("hot-dice", ("carry", "fresh-turn"), "carry"),
    ),
    why_not=why_not,
    events=(Kept, HotDice, Farkled, Banked, FreshTurn, LastTurns),
    progress=progress,
)
