"""Hazard: the caster names a main, and everyone bets against the bank on whether it comes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from pubdice.kit.odds import ways_to_total
from pubdice.kit.places import highest_wins
from pubdice.kit.seats import Turn, add, leftward
from pubdice.kit.tokens import POT, Tokens, payment_facts
from pubdice.protocol import (
    D6,
    ROLL,
    Event,
    Game,
    Move,
    Option,
    Play,
    Seat,
    Setup,
    Spelling,
    Standing,
    Step,
)
from pubdice.traits import Rhythm, Scoring

TOKENS = 10
BANK = 20
TOTALS = range(2, 13)


class Row(NamedTuple):
    """The totals that settle the bets, as the caster sees them."""

    wins: tuple[int, ...]
    loses: tuple[int, ...]


MAINS = {
    5: Row((5,), (2, 3, 11, 12)),
    6: Row((6, 12), (2, 3, 11)),
    7: Row((7, 11), (2, 3, 12)),
    8: Row((8, 12), (2, 3, 11)),
    9: Row((9,), (2, 3, 11, 12)),
}


class Bet(NamedTuple):
    seat: Seat
    side: str
    """“for” or “against” the caster, or “pass” with a stake of 0."""
    stake: int


@dataclass(frozen=True)
class Rules:
    chance: bool
    breakable: bool
    rounds: int


@dataclass(frozen=True)
class State:
    rules: Rules
    tokens: Tokens
    """Stakes included: nothing moves until the bets are settled."""
    bank: int = BANK
    turn: Turn = Turn()
    """Its seat is the caster."""
    main: int | None = None
    bets: tuple[Bet, ...] = ()
    """In the order made, the caster's first."""
    waiting: tuple[Seat, ...] = ()
    """Who has yet to bet."""
    chance: int | None = None
    throws: tuple[int, ...] = ()
    """The totals that have settled nothing so far."""

    @property
    def row(self) -> Row | None:
        """What the next throw is judged by, once there is a main."""
        if self.main is None:
            return None
        return MAINS[self.main] if self.chance is None else Row((self.chance,), (self.main,))

    @property
    def over(self) -> bool:
        broken = self.rules.breakable and not self.bank
        return broken or self.turn.round > self.rules.rounds or not any(self.tokens)


def _ways(totals: tuple[int, ...]) -> int:
    return sum(map(ways_to_total, totals))


def odds(rules: Rules, main: int, chance: int | None = None) -> Fraction:
    """The caster's true chance of winning on a main, before or after a chance is set."""
    if chance is not None:
        return Fraction(ways_to_total(chance), _ways((chance, main)))
    wins, loses = MAINS[main]
    if not rules.chance:
        return Fraction(_ways(wins), _ways(wins + loses))
    later = (ways_to_total(t) * odds(rules, main, t) for t in TOTALS if t not in wins + loses)
    return sum(later, Fraction(_ways(wins))) / _ways(tuple(TOTALS))


def rules(setup: Setup) -> Rules:
    return Rules(setup.on("chance"), setup.rules["bank"] == "breakable", setup.number("rounds"))


def start(setup: Setup) -> State:
    return State(rules(setup), (TOKENS,) * setup.players)


def moves(state: State) -> Iterator[Move]:
    if state.over:
        return
    seat = state.waiting[0] if state.waiting else state.turn.seat
    stakes = range(1, state.tokens[seat] + 1)
    if state.main is None:
        for main in MAINS:
            yield Move(seat, "main", (main,), stakes=stakes)
    elif state.waiting:
        yield Move(seat, "for", stakes=stakes)
        yield Move(seat, "against", stakes=stakes)
        yield Move(seat, "pass")
    else:
        yield Move(seat, ROLL, dice=(D6, D6))


def apply(state: State, play: Play) -> Step[State]:
    seat, row = play.seat, state.row
    if row is None:
        main, stake = map(int, play.args)
        others = tuple(s for s in leftward(seat, len(state.tokens))[:-1] if state.tokens[s])
        state = replace(state, main=main, bets=(Bet(seat, "for", stake),), waiting=others)
        return state, [Event("called", seat, {"main": main, "stake": stake})]
    if state.waiting:
        bet = Bet(seat, play.verb, int(play.args[0]) if play.args else 0)
        facts = {"side": bet.side, "stake": bet.stake, "caster": state.turn.seat}
        event = Event("bet", seat, facts) if bet.stake else Event("passed", seat, facts)
        return replace(state, bets=(*state.bets, bet), waiting=state.waiting[1:]), [event]
    total = sum(play.faces)
    throw = {"total": total, "main": state.main, "chance": state.chance}
    if total in row.wins:
        return _settle(state, "for", Event("caster-won", seat, throw))
    if total in row.loses:
        return _settle(state, "against", Event("caster-lost", seat, throw))
    state = replace(state, throws=(*state.throws, total))
    if state.rules.chance and state.chance is None:
        return replace(state, chance=total), [Event("chance-set", seat, {**throw, "chance": total})]
    return state, [Event("undecided", seat, throw)]


def _settle(state: State, right: str, outcome: Event) -> Step[State]:
    rules, tokens, bank, events = state.rules, state.tokens, state.bank, [outcome]
    # Losers first: a breakable bank pays the winners out of their stakes.
    for seat, side, stake in state.bets:
        if stake and side != right:
            tokens, bank = add(tokens, seat, -stake), bank + stake
            events.append(Event("paid", seat, payment_facts(seat, POT, stake, stake)))
    for seat, side, stake in state.bets:
        if side == right:
            paid = min(stake, bank) if rules.breakable else stake
            tokens, bank = add(tokens, seat, paid), bank - paid
            events.append(Event("took", seat, payment_facts(POT, seat, paid, stake)))
    events.extend(Event("out", bet.seat) for bet in state.bets if not tokens[bet.seat])
    if rules.breakable and not bank:
        events.append(Event("bank-broken", state.turn.seat))
    turn = state.turn.following(len(tokens))
    while any(tokens) and not tokens[turn.seat]:
        turn = turn.following(len(tokens))
    return State(rules, tokens, bank, turn), events


def standings(state: State) -> tuple[Standing, ...]:
    return highest_wins(state.tokens)


GAME = Game(
    "hazard",
    "Hazard",
    range(1, 6),
    start,
    moves,
    apply,
    standings,
    options=(
        Option("chance", ("off", "on"), "off"),
        Option("bank", ("unlimited", "breakable"), "unlimited"),
        Option("rounds", range(1, 11), 5),
    ),
    unit="token",
    spelling={"main": Spelling(" stake ", ordered=True)},
    scoring=Scoring.TOKENS,
    rhythm=Rhythm.LAPS,
)
