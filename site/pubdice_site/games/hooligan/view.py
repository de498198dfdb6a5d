"""Hooligan's board: a slate for the declared box and its hits, over the sheet."""

from typing import NamedTuple

from pubdice.games import hooligan
from pubdice.games.hooligan import DICE, HOOLIGAN, HOOLIGAN_POINTS, NAMES, ROLLS, State
from pubdice.kit.hands import without
from pubdice.protocol import Faces
from pubdice_site.board.about import Nature
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.view import About, Board, BoxWords, HouseRule, Phrase, Told, View
from pubdice_site.language.words import count
from pubdice_site.widgets.tray import InHand, reroll_button, rerollable

RUNS = ((1, 2, 3, 4, 5), (2, 3, 4, 5, 6))


class Box(NamedTuple):
    name: str
    number: int
    """0 for the Hooligan."""
    hits: int
    points: int
    """With `hits`, what the dice on the table already give."""
    open: bool
    tap: Tap | None


class Chase(NamedTuple):
    """A declared box, while it is chased and until the next throw after it is scored."""

    seat: int
    box: str
    hits: int
    points: int
    hand: Faces
    scored: bool

    @property
    def number(self) -> int:
        return _number(self.box)


def _number(box: str) -> int:
    return 0 if box == HOOLIGAN else NAMES.index(box) + 1


def _hits(hits: int) -> str:
    return count(hits, "hit") if hits else "no hits"


def _boxes(position: Position[State]) -> list[Box]:
    hand, boxes = position.state.hand, []
    for box in hooligan.BOXES:
        move, number = position.offered("declare", box.name), _number(box.name)
        points = box.score(hand) if move else 0
        boxes.append(
            Box(box.name, number, hand.count(number), points, bool(move), position.tap(move))
        )
    return boxes


def _chase(position: Position[State]) -> Chase | None:
    state = position.state
    if state.declared:
        return Chase(state.turn.seat, state.declared, state.hits, state.points, state.hand, False)
    for event in position.events("scored"):
        return Chase(event.seat, scored=True, **event.facts)
    return None


def _hand(position: Position[State], chase: Chase | None) -> list[InHand]:
    if not chase or (chase.box == HOOLIGAN and not chase.scored):
        return rerollable(position, position.state.held, position.state.thrown)
    hand = [InHand(face, kept=True) for face in without(chase.hand, position.faces)]
    for face in position.faces:
        hit = face == chase.number if chase.number else chase.points > 0
        hand.append(InHand(face, hit, thrown=True, mark="lit" if hit else "dim"))
    return hand


def _declaring(position: Position[State], boxes: list[Box]) -> tuple[str, Button, list[Button]]:
    """The brass button offers the box that the dice show most of."""
    postpone, left = position.offered("postpone"), ROLLS - position.state.rolls
    boxes = [box for box in boxes if box.open]
    if not postpone:
        best = max(boxes, key=lambda box: box.points)
        main = Button(f"Score {best.points}", best.tap, f"in {best.name.capitalize()}")
        return "No rolls left. Tap a box to score the dice as they lie.", main, []
    best = max(boxes, key=lambda box: (box.hits if box.number else box.points, box.points))
    note = f"{_hits(best.hits).capitalize()} so far"
    if not best.number:
        note = (
            f"Scores {best.points} now" if best.points else f"A run of five pays {HOOLIGAN_POINTS}"
        )
    return (
        f"Declare the box you will chase with {count(left, 'more roll')}. It cannot be changed.",
        Button(f"Declare {best.name.capitalize()}", best.tap, note),
        [Button("Postpone", position.tap(postpone), f"Roll all {DICE} again, then declare")],
    )


def _controls(
    position: Position[State], boxes: list[Box], hand: list[InHand]
) -> tuple[str, Button | None, list[Button]]:
    state = position.state
    left = f"{count(ROLLS - state.rolls, 'roll')} left"
    if not state.rolls:
        return "Roll, then declare a box: one number, or a run of five.", position.roll_button(), []
    if not state.declared:
        return _declaring(position, boxes)
    if not state.number:
        main = reroll_button(position, hand, left) or Button("Tap a die to roll it", None, left)
        return f"Tap dice to keep them. Five in a row scores {HOOLIGAN_POINTS}.", main, []
    prompt = f"Every {state.number} is a hit, worth {count(state.number, 'point')}."
    if state.bonus:
        prompt += " Bonus rolls last until one misses."
    elif state.until_miss:
        prompt += f" Get {DICE - state.aside} more for bonus rolls."
    main_roll = position.roll_button("Bonus roll" if state.bonus else left)
    return prompt, main_roll, position.play_on("Play out the turn", until="scored")


def board(position: Position[State]) -> Board:
    boxes, chase = _boxes(position), _chase(position)
    hand = _hand(position, chase)
    prompt, main, others = _controls(position, boxes, hand)
    return Board(
        stage=f"Round {min(position.state.turn.round, len(NAMES))} of {len(NAMES)}",
        prompt=prompt,
        main=main,
        others=others,
        show={
            "boxes": boxes,
            "chase": chase,
            "hand": hand,
            "runs": RUNS,
            "run_points": HOOLIGAN_POINTS,
            "rolls": ROLLS,
        },
    )


def _scored(told: Told) -> str:
    points = told.fact("points")
    verb = f"scores {points}" if points else "takes 0"
    return f"{told.name} {verb} in {told.fact('box').capitalize()}."


VIEW = View(
    hooligan.GAME,
    About(
        family="sheet",
        blurb="Call your number, then chase it",
        nature=Nature.SOME_SKILL,
        best="3–5",
        art=(4, 4, 2),
        how_to_play=(
            "Roll five dice, then declare a box: one number, or Hooligan.",
            "Don’t like the throw? Postpone and roll all five. You have three rolls in all.",
            "Each die that shows your number is a hit, and is set aside as you roll on.",
            "Score the number times the hits. Five hits can bring the dice back for more.",
            "A Hooligan is five in a row. After all 7 boxes, the highest total wins.",
        ),
    ),
    board=board,
    phrases={
        "declared": Phrase(
            lambda told: f"{told.name} declares {told.fact('box').capitalize()}.", sound="clack"
        ),
        "postponed": Phrase("{name} postponed, so these dice are all new."),
        "hit": Phrase(
            lambda told: (
                f"{count(told.fact('new'), 'more hit')}, {told.fact('hits')} in all."
                if told.fact("hits") > told.fact("new")
                else f"{count(told.fact('new'), 'hit')}."
            ),
            sound="score",
        ),
        "missed": Phrase("No {number}s.", sound="miss"),
        "bonus-rolls": Phrase("Bonus rolls, with all five dice!", "Bonus rolls!", "cheer"),
        "picked-up": Phrase("All five dice come back.", "All five!", "cheer"),
        "scored": Phrase(
            _scored,
            lambda told: (
                "Hooligan!" if told.fact("box") == HOOLIGAN and told.fact("points") else ""
            ),
            "coins",
        ),
    },
    house_rules={
        "bonus-rolls": HouseRule(
            "Bonus rolls",
            "After five hits. Until a miss: roll on for as long as every throw has a hit. "
            "Spare rolls: use only what is left of your three.",
            {"until-miss": "Until a miss", "spare-rolls": "Spare rolls"},
        ),
    },
    boxes=lambda _: {hooligan.HOOLIGAN: BoxWords("Hooligan", "Five in a row")},
    rules=lambda setup: {
        "until_miss": hooligan.start(setup).until_miss,
        "worth": {box.name: box.score for box in hooligan.BOXES},
        "runs": RUNS,
    },
)
