"""The board of Yacht, Crag and General: one paper sheet, and dice to keep."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pubdice.kit import sheet
from pubdice.kit.sheet import NUMBER_NAMES, Rules, State
from pubdice.protocol import Setup
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.view import Board, BoxWords, Phrase, Told
from pubdice_site.language.words import count
from pubdice_site.widgets.tray import InHand, reroll_button, rerollable

Boxes = Callable[[Setup], Mapping[str, BoxWords]]
"""A game's words for its boxes, other than the number boxes."""


class Row(NamedTuple):
    name: str
    words: BoxWords
    prize: int
    """What the box pays, or 0 if that depends on the dice."""
    entries: list[int | None]
    preview: int | None
    """What the hand on the table would score here, if it may."""
    tap: Tap | None


def box_words(boxes: Boxes, setup: Setup) -> dict[str, BoxWords]:
    numbers = {
        name: BoxWords(name.capitalize(), f"Add up the {face}s")
        for face, name in enumerate(NUMBER_NAMES, 1)
    }
    return {**numbers, **boxes(setup)}


def _rows(position: Position[State], words: Mapping[str, BoxWords]) -> list[Row]:
    state, rows = position.state, []
    hand, offered = state.hand, {move.args[0]: move for move in position.every("score")}
    for index, box in enumerate(state.rules.boxes):
        move = offered.get(box.name)
        preview = sheet.worth(box, hand, state.rolls) if move else None
        entries = [own[index] for own in state.sheets]
        said = words[box.name]
        prize = box.score(said.example) if said.prize else 0
        rows.append(Row(box.name, said, prize, entries, preview, position.tap(move)))
    return rows


def _hand(position: Position[State]) -> list[InHand]:
    state = position.state
    if state.rolls:
        return rerollable(position, state.held, state.thrown, state.rules.locks)
    # The hand that was just scored lies there until the next player rolls.
    scored = position.recent[-1].before.hand if position.recent else ()
    return [InHand(face, mark="dim") for face in scored]


def _prompt(position: Position[State], opening: str) -> str:
    state = position.state
    if not state.rolls:
        return opening
    if not position.every("reroll"):
        return "No rolls left. Tap a box on the sheet to score it."
    for_good = " Kept dice lock." if state.rules.locks and state.rolls == 1 else ""
    return f"Tap dice to keep them and roll the rest, or tap a box to score.{for_good}"


def sheet_board(position: Position[State], boxes: Boxes, opening: str = "") -> Board:
    """`opening` says what is at stake on a turn's first roll."""
    state, hand = position.state, _hand(position)
    rules, rounds = state.rules, len(state.rules.boxes)
    left = rules.rolls - state.rolls
    main = (
        position.roll_button()
        or reroll_button(position, hand, f"{count(left, 'roll')} left")
        or Button("Tap a box to score", None, "Every die is kept" if left else "No rolls left")
    )
    bonuses = [(sheet.numbers_total(own), sheet.bonus_earned(rules, own)) for own in state.sheets]
    return Board(
        stage=f"Round {min(state.turn.round, rounds)} of {rounds}",
        prompt=_prompt(position, opening or f"Up to {rules.rolls} rolls to fill one box."),
        main=main,
        show={
            "hand": hand,
            "rows": _rows(position, box_words(boxes, position.setup)),
            "bonuses": bonuses,
            "just_scored": [(e.seat, e.facts["box"]) for e in position.events("scored")],
        },
    )


def scored_phrase(boxes: Boxes) -> Phrase:
    def text(told: Told) -> str:
        label, points = box_words(boxes, told.setup)[told.fact("box")].label, told.fact("points")
        served = f", {told.fact('served')} of them for being served" if told.fact("served") else ""
        return f"{told.name} {f'scores {points}' if points else 'takes 0'} in {label}{served}."

    def shout(told: Told) -> str:
        if told.fact("points") >= 50:
            return f"{box_words(boxes, told.setup)[told.fact('box')].label}!"
        return "Served!" if told.fact("served") else ""

    return Phrase(text, shout, "score")


def scoring_table(rules: Rules, words: Mapping[str, BoxWords]) -> dict[str, Any]:
    """For a rules page: each box with an example hand and what the engine pays for it."""
    lines = []
    for box in rules.boxes[len(NUMBER_NAMES) :]:
        example = words[box.name].example
        lines.append((words[box.name], box.score(example), box.served))
    fours = (4, 4, 1, 4, 6)[: rules.dice]
    numbers = BoxWords("Ones to Sixes", "Add up the dice of that number, here the 4s", fours)
    return {
        "lines": [(numbers, rules.boxes[3].score(fours), 0), *lines],
        "worth": {box.name: box.score for box in rules.boxes},
        "words": words,
    }
