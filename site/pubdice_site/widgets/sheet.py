"""A board that is one paper score sheet, with dice to keep."""

from typing import NamedTuple, Protocol

from pubdice.kit import sheet
from pubdice.kit.hands import without
from pubdice.kit.sheet import Scored, State
from pubdice.protocol import Faces, Play, Seat
from pubdice_site.board.phrases import Phrase
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.view import Board
from pubdice_site.language import _, ngettext, pgettext
from pubdice_site.language.formats import listed
from pubdice_site.widgets.sheet_words import BoxWords, SheetWords
from pubdice_site.widgets.tray import (
    InHand,
    dice_pieces,
    in_place,
    keeping,
    kept_in_words,
    lying,
    reroll_button,
    rerollable,
)


class Row(NamedTuple):
    name: str
    words: BoxWords
    prize: int
    """What the box pays, or 0 if that depends on the dice."""
    entries: list[tuple[Seat, int | None]]
    preview: int | None
    """What the hand on the table would score here, if it may."""
    tap: Tap | None


class HasDice(Protocol):
    @property
    def held(self) -> Faces: ...
    @property
    def thrown(self) -> Faces: ...
    @property
    def hand(self) -> Faces: ...


def sitting_out(state: HasDice, play: Play) -> Faces:
    """The dice that a re-roll leaves."""
    return without(state.hand, play.numbers) if play.verb == "reroll" else ()


def kept_for(state: HasDice, play: Play) -> dict[str, str]:
    """The draft in which a re-roll's dice are loose, and the rest kept."""
    if play.verb != "reroll":
        return {}
    return keeping(state.held + state.thrown, sitting_out(state, play))


def reroll_controls(state: HasDice, play: Play) -> list[str]:
    """The dice to keep. Until they are kept, the brass button would roll them too."""
    kept = kept_for(state, play).get("kept", "")
    return [f"die-{at}" for at in kept.split(",") if at]


def rolls_left(rolls: int) -> str:
    return ngettext("{num} roll left", "{num} rolls left", rolls)


def rolls_in_words(position: Position[State]) -> str:
    state = position.state
    return rolls_left(state.rules.rolls - state.rolls) if position.every("reroll") else ""


def _rows(position: Position[State], words: SheetWords) -> list[Row]:
    state, rows = position.state, []
    offered = {move.args[0]: move for move in position.every("score")}
    for index, box in enumerate(state.rules.boxes):
        move, said = offered.get(box.name), words[box.name]
        preview = sheet.offer(state, box)[0] if move else None
        entries = [(seat, own[index]) for seat, own in enumerate(state.sheets)]
        rows.append(Row(box.name, said, said.pays(box), entries, preview, position.tap(move)))
    return rows


def _hand(position: Position[State]) -> list[InHand]:
    state = position.state
    if state.rolls:
        return rerollable(position, state.held, state.thrown, state.rules.locks)
    # The hand that was just scored lies there until the next player rolls.
    scored = position.recent[-1].before.hand if position.recent else ()
    mark = "" if position.lingering else "dim"
    return in_place(position, [InHand(*die, mark=mark) for die in enumerate(scored)])


def _extra(position: Position[State]) -> int:
    """What the hand on the table earns on top, whichever box takes it."""
    state = position.state
    return sheet.offer(state, state.rules.boxes[0])[1] if state.rolls else 0


def _prompt(position: Position[State], opening: str, best: Row | None) -> str:
    state = position.state
    if best and (extra := _extra(position)):
        return _("Any box earns {points} more. Take the best, or tap another.", points=extra)
    if best:
        return _("{box} is your best move. Take it, or tap another box.", box=best.words.label)
    if not state.rolls:
        return opening or ngettext(
            "Up to {num} roll to fill one box.",
            "Up to {num} rolls to fill one box.",
            state.rules.rolls,
        )
    if not position.every("reroll"):
        return _("No rolls left.")
    prompt = _("Roll again, or tap a box to score.")
    if state.rules.locks and state.rolls == 1:
        prompt += " " + _("Kept dice lock.")
    return prompt


def _main(position: Position[State], hand: list[InHand]) -> Button:
    left = position.state.rules.rolls - position.state.rolls
    if throw := position.roll_button() or reroll_button(position, hand, rolls_left(left)):
        return throw
    why = _("Every die is kept") if left else ""
    return Button(_("Tap a box to score"), None, why)


def _taking(
    position: Position[State], hand: list[InHand], best: Row
) -> tuple[Button, list[Button]]:
    """The brass button takes a made hand. Rolling on is still allowed."""
    where = pgettext("under “Score 12”", "in {box}", box=best.words.label)
    take = Button(_("Score {points}", points=best.preview), best.tap, where)
    reroll = reroll_button(position, hand, "")
    return take, [reroll] if reroll else []


def _kept(position: Position[State], hand: list[InHand], rows: list[Row]) -> str:
    """Dice that are alike are sure of so much in their number's box, if that is open."""
    kept = tuple(die.face for die in hand if die.kept)
    if position.aided and len(set(kept)) == 1:
        name = sheet.NUMBER_NAMES[kept[0] - 1]
        for row, box in zip(rows, position.state.rules.boxes, strict=True):
            if row.name == name and row.tap:
                # Translators: dice and their points, as in "Keeping 5 and 5: 10 in Fives."
                return _(
                    "Keeping {faces}: {points} in {box}.",
                    faces=listed(kept),
                    points=box.score(kept),
                    box=row.words.label,
                )
    return kept_in_words(hand)


def _for_reader(position: Position[State], hand: list[InHand], rows: list[Row]) -> str:
    if position.every("reroll"):
        return _kept(position, hand, rows)
    return _("No rolls left.") if position.every("score") else ""


def sheet_board(position: Position[State], words: SheetWords, opening: str = "") -> Board:
    """`opening` says what is at stake on a turn's first roll."""
    state, hand, rows = position.state, _hand(position), _rows(position, words)
    box = sheet.made_hand(state) if position.moves and position.aided else None
    made = next((row for row in rows if box and row.name == box.name), None)
    best = made if made and position.is_best(position.offered("score", made.name)) else None
    main, others = _taking(position, hand, best) if best else (_main(position, hand), [])
    shout = _("{box}!", box=made.words.label) if made else ""
    if made and _extra(position):
        shout = _("Another one!")
    ranked = sorted(rows, key=lambda row: -(row.preview or 0)) if position.aided else rows
    return Board(
        prompt=_prompt(position, opening, best),
        main=main,
        others=others,
        flick=any(die.kept for die in hand),
        fanfare=Phrase("", shout, "cheer") if shout else None,
        carried=lying(hand),
        pieces=dice_pieces(hand) | {f"box-{row.name}": row.tap for row in rows},
        choices=[*(f"box-{row.name}" for row in ranked), *(die.id for die in hand)],
        choose_first=not best,
        for_reader=_for_reader(position, hand, rows),
        show={
            "hand": hand,
            "rows": rows,
            "bonus_after": len(sheet.NUMBER_BOXES),
            "bonuses": [
                (sheet.numbers_total(own), sheet.bonus_earned(state.rules, own))
                for own in state.sheets
            ],
            "extra_row": state.rules.extra and state.rules.extra.box,
            "extras": [sheet.extras_earned(state, player.seat) for player in position.players],
            "just_scored": {event.box: event.seat for event in position.happened(Scored)},
        },
    )
