"""What Hazard says: about itself, its house rules and its events."""

from pubdice.games.hazard import (
    BankBroken,
    BetLaid,
    BetLost,
    BetWon,
    Called,
    CasterLost,
    CasterWon,
    ChanceSet,
    Out,
    Passed,
    Undecided,
)
from pubdice.protocol import Event
from pubdice_site.board.about import About, HouseRule, Nature
from pubdice_site.board.phrases import Phrase, Scene, Unworded
from pubdice_site.language import _, lazy, lazy_pgettext, ngettext

ABOUT = About(
    family="push",
    blurb=lazy("Name your number, and all bet on it"),
    nature=Nature.SOME_SKILL,
    best="3–5",
    art=(3, 4),
    how_to_play=(
        lazy("On your turn, pick a number from 5 to 9, and stake tokens on rolling it."),
        lazy("Everyone else bets for you or against you, or passes."),
        lazy("Roll two dice until a winning or a losing total comes up."),
        lazy("Right bets win as much again from the bank. Wrong bets go to the bank."),
        lazy("The most tokens at the end wins. Tokens are not money."),
    ),
    shorter=({"rounds": 3},),
)
HOUSE_RULES = {
    "chance": HouseRule(
        lazy("Second number"),
        lazy(
            "On: a first roll that settles nothing becomes your second number, or “chance”. "
            "From then on only that wins, and only the number that you picked loses."
        ),
    ),
    "bank": HouseRule(
        lazy_pgettext("that pays the bets", "Bank"),
        lazy("Unlimited: it always pays. Breakable: the game ends when it runs out of tokens."),
        {"unlimited": lazy("Unlimited"), "breakable": lazy("Breakable")},
    ),
    "rounds": HouseRule(lazy("Rounds"), lazy("How many turns each player gets.")),
}


def _bet(event: BetLaid, name: str) -> str:
    if event.side == "for":
        return _("{name} bets {stake} for the roller.", name=name, stake=event.stake)
    return _("{name} bets {stake} against the roller.", name=name, stake=event.stake)


def _won(event: BetWon, name: str) -> str:
    paid, owed = event.tokens, event.owed
    if paid < owed:
        return _("The bank pays {name} only {paid} of {owed}.", name=name, paid=paid, owed=owed)
    return ngettext("{name} wins {num} token.", "{name} wins {num} tokens.", paid, name=name)


def phrase(event: Event, scene: Scene) -> Phrase:
    name = scene.name(event.seat)
    match event:
        case Called(stake=stake, main=main):
            text = _("{name} stakes {stake} on {main}.", name=name, stake=stake, main=main)
            return Phrase(text, sound="coins")
        case BetLaid():
            return Phrase(_bet(event, name), sound="coins")
        case Passed():
            return Phrase(_("{name} passes.", name=name))
        case ChanceSet(total=total, main=main):
            text = _(
                "{total} is the second number: it wins now, and {main} loses.",
                total=total,
                main=main,
            )
            return Phrase(text, sound="clack")
        case Undecided():
            return Phrase(_("{total} settles nothing.", total=event.total))
        case CasterWon(total=total):
            text = _("{total} wins for {name}!", total=total, name=name)
            return Phrase(text, _("{total} wins!", total=total), "cheer")
        case CasterLost(total=total):
            text = _("{total} loses for {name}.", total=total, name=name)
            return Phrase(text, _("{total} loses!", total=total), "bust")
        case BetLost():
            return Phrase(_("{name} pays {stake}.", name=name, stake=event.tokens))
        case BetWon():
            return Phrase(_won(event, name))
        case Out():
            return Phrase(_("{name} is out.", name=name))
        case BankBroken():
            return Phrase(_("The bank is broken!"), _("Bank broken!"), "cheer")
    raise Unworded(event)
