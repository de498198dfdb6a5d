"""What Yacht says: about itself, its house rules, its boxes and its events."""

from pubdice.games.yacht import EXTRA_POINTS, GAME, UPPER_BONUS
from pubdice.kit.sheet import BonusEarned, ExtraEarned, Scored
from pubdice.protocol import Event, Setup
from pubdice_site.board.about import About, HouseRule, Nature, Preset
from pubdice_site.board.phrases import Phrase, Scene, Unworded
from pubdice_site.language import _, lazy, ngettext, pgettext
from pubdice_site.widgets.sheet_words import BoxWords, SheetWords, number_boxes, scored_phrase

ABOUT = About(
    family="sheet",
    blurb=lazy("Three rolls for each of 13 boxes"),
    nature=Nature.SKILL,
    best="3–5",
    art=(5, 5, 5),
    how_to_play=(
        lazy("Roll five dice, up to three times."),
        lazy("Between rolls, tap the dice you want to keep."),
        lazy("Then tap a box on the sheet. Each open box shows what it would pay."),
        lazy("Every box is used once, even if that means taking a 0."),
        lazy("After 13 rounds, the highest total wins."),
    ),
)
PRESETS = (
    Preset(
        lazy("The way most families play"),
        {"held-dice": "free", "upper-bonus": "on", "extra-yachts": "on"},
    ),
)
HOUSE_RULES = {
    "rule-set": HouseRule(
        lazy("Rule set"),
        lazy(
            "Booklet: kept dice lock, and three or four of a kind adds all five dice. "
            "Score card: nothing locks, and only the set is added."
        ),
        {"booklet": lazy("Booklet"), "score-card": lazy("Score card")},
    ),
    "held-dice": HouseRule(
        lazy("Kept dice"),
        lazy("Whether a die you kept may be thrown on a later roll."),
        {
            "by-rule-set": lazy("By rule set"),
            "locked": lazy("Locked"),
            # Translators: kept dice may be thrown again.
            "free": lazy("Free"),
        },
    ),
    "straights": HouseRule(
        lazy("Straights"),
        lazy("Runs: any four or five in a row. Classic: exactly 1 to 5, and 2 to 6."),
        {
            # Translators: dice in a row, such as 2-3-4-5.
            "runs": lazy("Runs"),
            "classic": lazy("Classic"),
        },
    ),
    "upper-bonus": HouseRule(
        lazy("Upper bonus"),
        lazy(
            "{points} more for {needs} in the number boxes.",
            points=UPPER_BONUS.points,
            needs=UPPER_BONUS.needs,
        ),
    ),
    "extra-yachts": HouseRule(
        lazy("Extra Yachts"),
        lazy("Each Yacht after the first earns {points}, and can be a joker.", points=EXTRA_POINTS),
    ),
}


def boxes(setup: Setup) -> SheetWords:
    booklet = setup.rules["rule-set"] == "booklet"
    classic = setup.rules["straights"] == "classic"
    add_all = _("Add all five dice")
    return {
        **number_boxes(),
        "three-of-a-kind": BoxWords(
            _("Three of a Kind"), add_all if booklet else _("Add the three"), (5, 5, 5, 2, 3)
        ),
        "four-of-a-kind": BoxWords(
            _("Four of a Kind"), add_all if booklet else _("Add the four"), (3, 3, 3, 3, 6)
        ),
        "full-house": BoxWords(_("Full House"), _("Three and a pair"), (2, 2, 2, 6, 6), prize=True),
        "little-straight": BoxWords(
            _("Little Straight") if booklet else _("Small Run"),
            "1-2-3-4-5" if classic else _("Four in a row"),
            (1, 2, 3, 4, 5) if classic else (1, 2, 3, 4, 6),
            prize=True,
        ),
        "big-straight": BoxWords(
            _("Big Straight") if booklet else _("Large Run"),
            "2-3-4-5-6" if classic else _("Five in a row"),
            (2, 3, 4, 5, 6),
            prize=True,
        ),
        "yacht": BoxWords(GAME.name, _("Five alike"), (4, 4, 4, 4, 4), prize=True),
        "chance": BoxWords(
            pgettext("the box for any hand", "Chance")
            if booklet
            else pgettext("the box for any hand", "Choice"),
            add_all,
            (1, 3, 4, 6, 6),
        ),
    }


def phrase(event: Event, scene: Scene) -> Phrase:
    name = scene.name(event.seat)
    match event:
        case Scored():
            return scored_phrase(event, name, boxes(scene.setup))
        case BonusEarned():
            text = ngettext(
                "{name} earns the {num}-point bonus.",
                "{name} earns the {num}-point bonus.",
                event.points,
                name=name,
            )
            return Phrase(text, _("Bonus!"), "cheer")
        case ExtraEarned():
            text = _("Another Yacht earns {name} {points} more.", name=name, points=event.points)
            return Phrase(text, sound="cheer")
    raise Unworded(event)
