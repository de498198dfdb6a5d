"""Hazard's view."""

from fractions import Fraction
from typing import Any, NamedTuple

from pubdice.games import hazard
from pubdice.games.hazard import MAINS, TOTALS, Row, Rules, State
from pubdice.protocol import Setup
from pubdice_site.board.about import Nature
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.view import About, Board, HouseRule, Phrase, Told, View
from pubdice_site.language.words import count, listed, percent
from pubdice_site.widgets import tokens

NOT_MONEY = "Tokens only keep score. They are not money."


class Main(NamedTuple):
    number: int
    row: Row
    odds: Fraction

    @property
    def ratio(self) -> str:
        """Such as "6 in 11", where that is easier to grasp than the percentage."""
        short = self.odds.denominator < 20
        return f"{self.odds.numerator} in {self.odds.denominator}" if short else ""

    @property
    def chance(self) -> str:
        return percent(float(self.odds)) if self.ratio else f"{float(self.odds):.1%}"


class Stake(NamedTuple):
    text: str
    tokens: int
    """0 while the text is no stake that can be made."""
    most: int
    taps: dict[str, Tap | None]


def _mains(rules: Rules) -> list[Main]:
    return [Main(main, row, hazard.odds(rules, main)) for main, row in MAINS.items()]


def _stake(position: Position[State], stakes: range) -> Stake:
    most = stakes[-1]
    text = position.draft.get("stake", str(max(1, most // 5)))
    digits = "".join(text.replace(",", "").split())
    typed = int(digits) if digits.isdecimal() and len(digits) < 40 else 0
    amounts = {
        "less": min(typed - 1, most),
        "more": typed + 1,
        "least": stakes[0],
        "half": (most + 1) // 2,
        "all": most,
    }
    taps = {key: position.choose("stake", n) if n in stakes else None for key, n in amounts.items()}
    return Stake(text, typed if typed in stakes else 0, most, taps)


def _wager(position: Position[State], stake: Stake, label: str, note: str, *move: Any) -> Button:
    if not stake.tokens:
        return Button("Set your stake", None, f"a whole number from 1 to {stake.most:,}")
    offered = position.offered(*move)
    return Button(label, position.tap(offered and offered.play(stake=stake.tokens)), note)


def _picked_main(position: Position[State]) -> int:
    best = max(_mains(position.state.rules), key=lambda main: main.odds).number
    return min(position.picked("main") & MAINS.keys(), default=best)


def _terms(row: Row) -> str:
    return f"wins on {listed(row.wins, 'or')}, and loses on {listed(row.loses, 'or')}"


def _layout(position: Position[State]) -> dict[str, Any]:
    """The bets on the cloth. Settled ones stay there until the next main is named."""
    state, outcome = position.state, position.events("caster-won", "caster-lost")
    settled = outcome[0] if outcome and state.main is None else None
    cast = position.throw.before if settled and position.throw else state
    wins = float(hazard.odds(cast.rules, cast.main or _picked_main(position), cast.chance))
    just_bet = position.recent and state.bets and not position.recent[-1].play.faces
    return {
        "cast": cast,
        "caster": position.players[cast.turn.seat],
        "settled": settled,
        "chances": {"for": percent(wins), "against": percent(1 - wins)},
        "favourite": "for" if wins >= 0.5 else "against",
        "changes": tokens.changes(position) if settled else {},
        "moved": tokens.flights(position) if settled else [],
        "new_bet": state.bets[-1] if just_bet and state.bets[-1].stake else None,
        "staked": {bet.seat: bet.stake for bet in state.bets},
        "mains": _mains(state.rules),
        "lit_main": cast.main if position.over else state.main or _picked_main(position),
        "totals": TOTALS,
        "not_money": NOT_MONEY,
        "stake": None,
        "wagers": {},
    }


def board(position: Position[State]) -> Board:
    state, show = position.state, _layout(position)
    stage = f"Round {state.turn.round} of {state.rules.rounds}"
    name = position.player.name
    stakes = next((move.stakes for move in position.moves if move.stakes), None)
    if stakes is None:
        again = "Roll again" if state.throws else ""
        prompt = f"The next roll {_terms(state.row)}. Otherwise, roll again." if state.row else ""
        others = position.play_on("Roll until it’s settled", "caster-won")
        return Board(
            stage, prompt, position.roll_button(label=again), others, f"{name} casts", show=show
        )
    show["stake"] = stake = _stake(position, stakes)
    amount = f"{stake.tokens:,}"
    if state.row is None:
        main = show["lit_main"]
        note = f"{percent(float(hazard.odds(state.rules, main)))} to win {amount}"
        call = _wager(position, stake, f"Stake {amount} on {main}", note, "main", main)
        prompt = "Pick your main, the number you hope to roll, and stake tokens on it."
        return Board(stage, prompt, call, headline=f"{name} casts", show=show)
    show["wagers"] = wagers = {
        side: _wager(position, stake, f"Bet {amount} {side.upper()}", f"{chance} to win", side)
        for side, chance in show["chances"].items()
    }
    lesser = [wager for side, wager in wagers.items() if side != show["favourite"] and stake.tokens]
    others = [*lesser, Button("Pass", position.tap(position.offered("pass")))]
    prompt = (
        f"Will {show['caster'].name} win on a main of {state.main}? Set a stake and pick a side."
    )
    return Board(stage, prompt, wagers[show["favourite"]], others, f"{name} bets", show=show)


def _bet(told: Told) -> str:
    return f"{told.name} bets {told.fact('stake'):,} {told.fact('side')} the caster."


def _took(told: Told) -> str:
    paid, owed = told.fact("tokens"), told.fact("owed")
    if paid < owed:
        return f"The bank pays {told.name} only {paid:,} of {owed:,}."
    return f"{told.name} wins {count(paid, 'token')}."


def _rules(setup: Setup) -> dict[str, Any]:
    in_force = hazard.rules(setup)
    return {
        "in_force": in_force,
        "mains": _mains(in_force),
        "purse": hazard.TOKENS,
        "bank": hazard.BANK,
        "not_money": NOT_MONEY,
    }


VIEW = View(
    hazard.GAME,
    About(
        family="push",
        blurb="Name your number, and all bet on it",
        nature=Nature.SOME_SKILL,
        best="3–5",
        art=(3, 4),
        how_to_play=(
            "On your turn you are the caster: name a main from 5 to 9, and stake tokens on it.",
            "Everyone else bets for you or against you, or passes.",
            "Roll two dice until a winning or a losing total comes up.",
            "Right bets win as much again from the bank. Wrong bets go to the bank.",
            "The most tokens at the end wins. Tokens are not money.",
        ),
    ),
    board,
    phrases={
        "called": Phrase("{name} stakes {stake:,} on a main of {main}.", sound="coins"),
        "bet": Phrase(_bet, sound="coins"),
        "passed": Phrase("{name} passes."),
        "chance-set": Phrase("{chance} is the chance: it wins now, and {main} loses.", "", "clack"),
        "undecided": Phrase("{total} settles nothing."),
        "caster-won": Phrase("{total} wins for {name}!", "{total} wins!", "cheer"),
        "caster-lost": Phrase("{total} loses for {name}.", "{total} loses!", "bust"),
        "paid": Phrase("{name} pays {tokens:,}."),
        "took": Phrase(_took),
        "out": Phrase("{name} is out."),
        "bank-broken": Phrase("The bank is broken!", "Bank broken!", "cheer"),
    },
    house_rules={
        "chance": HouseRule(
            "Chance",
            "On: a first roll that settles nothing becomes your chance. "
            "From then on only the chance wins, and only the main loses.",
        ),
        "bank": HouseRule(
            "Bank",
            "Unlimited: it always pays. Breakable: the game ends when it runs out of tokens.",
        ),
        "rounds": HouseRule("Rounds", "How many times each player casts."),
    },
    rules=_rules,
)
