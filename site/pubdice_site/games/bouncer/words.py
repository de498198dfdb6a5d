"""What Bouncer says: about itself, its house rules and its events."""

from pubdice.games.bouncer import SHARED_TOKENS, Bounced, Level, Opened, PaidDifference
from pubdice.protocol import Event
from pubdice_site.board.about import About, Nature
from pubdice_site.board.phrases import Phrase, Scene, Unworded
from pubdice_site.language import _, lazy
from pubdice_site.widgets.token_words import STARTING_TOKENS

ABOUT = About(
    family="tokens",
    blurb=lazy("One die. Beat the last throw or pay"),
    nature=Nature.LUCK,
    best="4–6",
    art=(4,),
    how_to_play=(
        lazy("Share out the tokens. The first player rolls one die to set a number."),
        lazy("In turn, roll the die and compare it with the throw before yours."),
        lazy("Of those two players, the lower pays the higher the difference."),
        lazy("Your throw is then the one for the next player to beat."),
        lazy("When someone cannot pay in full, the game ends. Most tokens wins."),
    ),
)
HOUSE_RULES = {
    "starting-tokens": STARTING_TOKENS._replace(
        values={"share": lazy("A share of {tokens}", tokens=SHARED_TOKENS)}
    ),
}


def _paid(event: PaidDifference, scene: Scene) -> str:
    values = {
        "face": event.face,
        "to_beat": event.to_beat,
        "name": scene.name(event.payer),
        "tokens": event.owed,
        "payee": scene.name(event.payee),
    }
    in_full = event.tokens == event.owed
    if event.face > event.to_beat:
        if in_full:
            return _("{face} beats {to_beat}: {name} pays {tokens} to {payee}.", **values)
        return _("{face} beats {to_beat}: {name} owes {tokens} to {payee}.", **values)
    if in_full:
        return _("{face} loses to {to_beat}: {name} pays {tokens} to {payee}.", **values)
    return _("{face} loses to {to_beat}: {name} owes {tokens} to {payee}.", **values)


def phrase(event: Event, scene: Scene) -> Phrase:
    name = scene.name(event.seat)
    match event:
        case Opened(face=face):
            return Phrase(_("{name} sets {face} as the number to beat.", name=name, face=face))
        case Level(face=face):
            text = _("{name} also throws {face}, so nobody pays.", name=name, face=face)
            return Phrase(text, sound="clack")
        case PaidDifference():
            return Phrase(_paid(event, scene), sound="coins")
        case Bounced(short=short):
            text = _("{name} is {tokens} short, which ends the game.", name=name, tokens=short)
            return Phrase(text, _("Bounced!"), "bust")
    raise Unworded(event)
