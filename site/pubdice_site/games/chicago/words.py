"""What Chicago says: about itself, its house rules and its events."""

from pubdice.games.chicago import DroppedOut, Hit, Missed, Playoff, PlayoffHit, PlayoffWon
from pubdice.protocol import Event
from pubdice_site.board.about import About, HouseRule, Nature
from pubdice_site.board.phrases import Phrase, Scene, Unworded
from pubdice_site.language import _, lazy, ngettext
from pubdice_site.language.formats import listed

ABOUT = About(
    family="rounds",
    blurb=lazy("One shot at every total from 2 to 12"),
    nature=Nature.LUCK,
    best="3–5",
    art=(3, 4),
    for_children=True,
    how_to_play=(
        lazy("Each round has a target: 2 first, then 3, and so on up to 12."),
        lazy("On your turn, roll two dice once."),
        lazy("If they add up to the target, you score that many points."),
        lazy("Any other total scores nothing."),
        lazy("After 11 rounds, the highest total wins."),
    ),
)
HOUSE_RULES = {
    "playoff": HouseRule(
        lazy("Play-off"),
        lazy(
            "How a tie for first is broken. First hit wins at once; with equal rolls, "
            "everyone tied gets a throw at each target."
        ),
        {
            "first-hit": lazy("First hit"),
            "equal-rolls": lazy("Equal rolls"),
            "none": lazy("Share the win"),
        },
    ),
}


def _tied(event: Playoff, scene: Scene) -> str:
    if len(event.seats) < 3:
        names = listed(map(scene.name, event.seats))
        return _("{names} tie on {total}: a play-off!", names=names, total=event.total)
    return ngettext(
        "{num} player ties on {total}: a play-off!",
        "{num} players tie on {total}: a play-off!",
        len(event.seats),
        total=event.total,
    )


def phrase(event: Event, scene: Scene) -> Phrase:
    name = scene.name(event.seat)
    match event:
        case Hit():
            text = ngettext(
                "{name} hits the target: {num} point!",
                "{name} hits the target: {num} points!",
                event.points,
                name=name,
            )
            return Phrase(text, _("Hit! +{points}", points=event.points), "cheer")
        case Missed(total=total, target=target):
            text = _("{name} makes {total}, not {target}.", name=name, total=total, target=target)
            return Phrase(text, sound="miss")
        case Playoff():
            return Phrase(_tied(event, scene), _("Play-off!"), "stamp")
        case PlayoffHit():
            text = _("{name} hits the {target}!", name=name, target=event.target)
            return Phrase(text, _("Hit!"), "cheer")
        case DroppedOut():
            return Phrase(_("{name} is out.", name=name))
        case PlayoffWon():
            return Phrase(_("{name} wins the play-off.", name=name), _("Play-off won!"), "cheer")
    raise Unworded(event)
