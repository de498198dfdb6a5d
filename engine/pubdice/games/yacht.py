"""Yacht: three rolls of five dice for each of thirteen boxes, under either of two rule sets."""

from collections.abc import Callable

from pubdice.kit import sheet
from pubdice.kit.hands import has_run, in_order, shape
from pubdice.kit.sheet import NUMBER_BOXES, Bonus, Box, Extra, Rules, State, fixed
from pubdice.protocol import Faces, Game, Option, Setup

UPPER_BONUS = Bonus(needs=63, points=35)
EXTRA_POINTS = 100
_PRIZES = {"full-house": 25, "little-straight": 30, "big-straight": 40}


def _of_a_kind(size: int, whole_hand: bool) -> Callable[[Faces], int]:
    def score(hand: Faces) -> int:
        face = max(hand, key=hand.count)
        if hand.count(face) < size:
            return 0
        return sum(hand) if whole_hand else size * face

    return score


def rules(setup: Setup) -> Rules:
    booklet = setup.rules["rule-set"] == "booklet"
    classic = setup.rules["straights"] == "classic"
    held = setup.rules["held-dice"]

    def little(hand: Faces) -> bool:
        return in_order(hand) == (1, 2, 3, 4, 5) if classic else has_run(hand, 4)

    def big(hand: Faces) -> bool:
        return in_order(hand) == (2, 3, 4, 5, 6) if classic else has_run(hand, 5)

    boxes = (
        *NUMBER_BOXES,
        Box("three-of-a-kind", _of_a_kind(3, whole_hand=booklet)),
        Box("four-of-a-kind", _of_a_kind(4, whole_hand=booklet)),
        Box("full-house", fixed(_PRIZES["full-house"], lambda hand: shape(hand) == (3, 2))),
        Box("little-straight", fixed(_PRIZES["little-straight"], little)),
        Box("big-straight", fixed(_PRIZES["big-straight"], big)),
        Box("yacht", fixed(50, lambda hand: shape(hand) == (5,))),
        Box("chance", sum),
    )
    extra = Extra([box.name for box in boxes].index("yacht"), EXTRA_POINTS, (*_PRIZES.items(),))
    return Rules(
        boxes,
        dice=5,
        rolls=3,
        locks=booklet if held == "by-rule-set" else held == "locked",
        bonus=UPPER_BONUS if setup.on("upper-bonus") else None,
        extra=extra if setup.rules.get("extra-yachts") == "on" else None,
    )


def start(setup: Setup) -> State:
    return sheet.start(rules(setup), setup.players)


GAME = Game(
    "yacht",
    "Yacht",
    range(1, 9),
    start,
    sheet.moves,
    sheet.apply,
    sheet.standings,
    options=(
        Option("rule-set", ("booklet", "score-card"), "booklet"),
        Option("held-dice", ("by-rule-set", "locked", "free"), "by-rule-set"),
        Option("straights", ("runs", "classic"), "runs"),
        Option("upper-bonus", ("off", "on"), "off"),
        Option("extra-yachts", ("off", "on"), "off"),
    ),
    why_not=sheet.why_not,
    events=(sheet.Scored, sheet.BonusEarned, sheet.ExtraEarned),
    progress=sheet.progress,
)
