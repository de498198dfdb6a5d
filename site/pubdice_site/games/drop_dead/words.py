"""What Drop Dead says: about itself, its house rules and its events."""

from pubdice.games.drop_dead import Died, DroppedDead, Scored
from pubdice.protocol import Event
from pubdice_site.board.about import About, HouseRule, Nature
from pubdice_site.board.phrases import Phrase, Scene, Unworded
from pubdice_site.language import _, lazy, ngettext

ABOUT = About(
    family="rounds",
    blurb=lazy("Score until 2s and 5s kill all five dice"),
    nature=Nature.LUCK,
    best="3–8",
    art=(2, 5, 6),
    how_to_play=(
        lazy("Start your turn with five live dice, and roll them."),
        lazy("No 2 and no 5? Add their total to your score."),
        lazy("Otherwise the throw scores nothing, and every 2 and 5 is dead."),
        lazy("Roll the survivors until all five are dead. You keep your points."),
        lazy("After the last round, the highest total wins."),
    ),
    shorter=({"rounds": 4}, {"rounds": 2}),
    opener=True,
)
HOUSE_RULES = {
    "rounds": HouseRule(
        lazy("Rounds"), lazy("How many turns each player gets. Traditionally it is one.")
    ),
}


def _scored(event: Scored, name: str) -> str:
    if event.turn_points == event.points:
        return _("{name} scores {points}.", name=name, points=event.points)
    return _(
        "{name} scores {points}, making {total} this turn.",
        name=name,
        points=event.points,
        total=event.turn_points,
    )


def _died(event: Died, name: str) -> str:
    if not event.alive:
        return _("No dice left.")
    return ngettext(
        "No score: {name} loses {num} die, and has {alive} left.",
        "No score: {name} loses {num} dice, and has {alive} left.",
        len(event.dice),
        name=name,
        alive=event.alive,
    )


def phrase(event: Event, scene: Scene) -> Phrase:
    name = scene.name(event.seat)
    match event:
        case Scored():
            return Phrase(_scored(event, name), sound="score")
        case Died():
            return Phrase(_died(event, name), sound="stamp")
        case DroppedDead():
            text = ngettext(
                "{name} drops dead with {num} point.",
                "{name} drops dead with {num} points.",
                event.points,
                name=name,
            )
            return Phrase(text, _("Drop dead!"), "bust")
    raise Unworded(event)
