"""What Everest says: about itself, its house rules and its events."""

from pubdice.games.everest import Crossed, Finished, Stuck, Summit
from pubdice.protocol import Event
from pubdice_site.board.about import About, HouseRule, Nature
from pubdice_site.board.phrases import Phrase, Scene, Unworded
from pubdice_site.language import _, lazy, lazy_pgettext, ngettext, pgettext
from pubdice_site.language.formats import either, listed

FEW = 3
"""So many open numbers are short enough to spell out."""

ABOUT = About(
    family="cross",
    blurb=lazy("Up the mountain and down, in any order"),
    nature=Nature.SOME_SKILL,
    best="3–6",
    art=(4, 5, 6),
    for_children=True,
    how_to_play=(
        lazy("The mountain has 1 to 12 on the way up, and again on the way down."),
        lazy("Roll three dice, and cross off open numbers in any order."),
        lazy("A number is one die, or dice added up. Each die counts only once."),
        lazy("When a roll makes no open number, the dice pass on. You keep your progress."),
        lazy("The first to cross off both sides wins."),
    ),
)
HOUSE_RULES = {
    "columns": HouseRule(
        lazy("Sides"),
        lazy("In order: finish the way up before you start down. Both open: use either at once."),
        {"in-order": lazy("In order"), "either": lazy("Both open")},
    ),
    "extra-roll": HouseRule(
        lazy_pgettext("a house rule", "Roll again"),
        lazy("On: you roll until you are stuck. Off: one roll a turn."),
    ),
}


def amount(num: int) -> str:
    return ngettext("{num} number", "{num} numbers", num)


def cross_label(numbers: str) -> str:
    return _("Cross off {numbers}", numbers=numbers)


def phrase(event: Event, scene: Scene) -> Phrase:
    name = scene.name(event.seat)
    match event:
        case Crossed():
            text = _("{name} crosses off {numbers}.", name=name, numbers=listed(event.numbers))
            return Phrase(text, sound="score")
        case Stuck(wanted=wanted) if len(wanted) <= FEW:
            text = _("{name} is stuck: no {numbers}.", name=name, numbers=either(wanted))
            return Phrase(text, sound="miss")
        case Stuck():
            return Phrase(_("{name} is stuck: no open number.", name=name), sound="miss")
        case Summit():
            return Phrase(_("{name} reaches the summit!", name=name), _("Summit!"), "cheer")
        case Finished():
            text = _("{name} is safely down!", name=name)
            return Phrase(text, pgettext("the end of a race", "Home!"), "cheer")
    raise Unworded(event)
