"""What Seven-Up says: about itself, its house rules and its events."""

from pubdice.games.seven_up import EmptyPot, Out, PaidIn, Took
from pubdice.protocol import Event
from pubdice_site.board.about import About, Nature
from pubdice_site.board.phrases import Phrase, Scene, Unworded
from pubdice_site.language import _, amounts, lazy
from pubdice_site.widgets.token_words import STARTING_TOKENS, throws_and_pays

ABOUT = About(
    family="tokens",
    blurb=lazy("Throw 7 or pay. Last one in wins"),
    nature=Nature.LUCK,
    best="3–5",
    art=(3, 4),
    how_to_play=(
        lazy("Everyone starts with a pile of tokens. Take turns to roll two dice."),
        lazy("Throw a 7 and you take up to seven tokens from the pot."),
        lazy("Any other total pays the pot its gap from 7: a 9 pays 2."),
        lazy("Run out of tokens and you are out. The first one out is the loser."),
        lazy("The last player with tokens wins."),
    ),
    shorter=({"starting-tokens": 8},),
)
HOUSE_RULES = {"starting-tokens": STARTING_TOKENS}


def phrase(event: Event, scene: Scene) -> Phrase:
    name = scene.name(event.seat)
    match event:
        case PaidIn():
            return Phrase(throws_and_pays(name, event.total, event), sound="coins")
        case Took():
            tokens = amounts.tokens(event.tokens)
            text = _("{name} throws 7 and takes {tokens}.", name=name, tokens=tokens)
            return Phrase(text, _("Seven!"), "cheer")
        case EmptyPot():
            return Phrase(_("{name} throws 7, but the pot is empty.", name=name), sound="miss")
        case Out(loser=True):
            return Phrase(_("{name} is out first, and is the loser.", name=name), _("Out!"), "bust")
        case Out():
            return Phrase(_("{name} is out.", name=name), _("Out!"), "bust")
    raise Unworded(event)
