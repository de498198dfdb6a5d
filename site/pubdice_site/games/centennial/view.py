"""Centennial's view."""

from typing import Any

from pubdice.games import centennial
from pubdice.games.centennial import OUTWARD, State
from pubdice.protocol import Seat, Setup
from pubdice_site.board.about import Nature
from pubdice_site.board.position import Position
from pubdice_site.board.view import About, Board, HouseRule, Phrase, Told, View
from pubdice_site.language.words import listed, percent
from pubdice_site.widgets.sums import how_to_make, made_by


def _hole(state: State, crossed: int) -> tuple[int, int]:
    """Where a peg stands: its number (0 at the start), and -1 going out or 1 coming home."""
    return state.track[crossed - 1] if crossed else 0, -1 if crossed <= len(OUTWARD) else 1


def _plate(state: State, seat: Seat) -> tuple[int, str]:
    needs = centennial.next_number(state, seat)
    return state.crossed[seat], f"needs {needs}" if needs else "home!"


def _dice_marks(position: Position[State]) -> list[str]:
    used = [group for event in position.events("crossed") for group in event.facts["dice"]]
    return [
        "lit"
        if any(group.count(face) > position.faces[:at].count(face) for group in used)
        else "dim"
        for at, face in enumerate(position.faces)
    ]


def board(position: Position[State]) -> Board:
    state = position.state
    crossed, needs = state.crossed[state.seat], centennial.next_number(state, state.seat)
    last = next(iter(position.events("crossed", "missed")), None)
    show = {
        "numbers": OUTWARD,
        "homeward": state.track[len(OUTWARD) :],
        "pegs": [_hole(state, boxes) for boxes in state.crossed],
        "target": _hole(state, crossed + 1) if needs else None,
        "last": last,
        "offered": made_by(position.faces),
        "marks": _dice_marks(position),
        "plates": [_plate(state, player.seat) for player in position.players],
    }
    if needs is None:
        return Board("", "", show=show)
    way = "On the way out" if crossed < len(OUTWARD) else "On the way home"
    to_go = len(state.track) - crossed
    prize = " to win" if to_go == 1 else ""
    chance = percent(centennial.hit_chance(needs))
    prompt = f"You need {needs}{prize}, {how_to_make(needs)}. The chance is {chance}."
    again = last and last.seat == state.seat
    main = position.roll_button(
        f"{position.player.name} needs {needs}", "Roll again" if again else ""
    )
    return Board(f"{way}, {to_go} to go", prompt, main, position.play_on(), show=show)


def _crossed(told: Told) -> str:
    return f"{told.name} pegs {listed(told.fact('numbers'))}."


def _run(told: Told) -> str:
    pegged = len(told.fact("numbers"))
    if told.fact("crossed") - pegged < len(OUTWARD) <= told.fact("crossed"):
        return "Turn for home!"
    return f"{pegged} in one!" if pegged > 2 else ""


def _rules(setup: Setup) -> dict[str, Any]:
    chances = {number: percent(centennial.hit_chance(number)) for number in OUTWARD}
    return {"start": centennial.start(setup), "chances": chances}


VIEW = View(
    centennial.GAME,
    About(
        family="cross",
        blurb="Peg your way out to 12 and home again",
        nature=Nature.LUCK,
        best="3–6",
        art=(1, 2, 3),
        how_to_play=(
            "Race your peg from 1 up to 12, then back down to 1, strictly in order.",
            "Roll three dice. Your next number can be one die, or two or three added up.",
            "Dice can be used over again, so one roll may peg several numbers.",
            "Miss your number and the dice pass on. Your peg stays where it is.",
            "The first peg home wins.",
        ),
    ),
    board,
    phrases={
        "crossed": Phrase(_crossed, _run, "score"),
        "missed": Phrase("{name} misses the {needs}.", sound="miss"),
        "finished": Phrase("{name} is home!", "Home!", "cheer"),
    },
    house_rules={
        "twelves": HouseRule(
            "Twelves", "How often you need 12 at the far end.", {1: "Once", 2: "Twice"}
        ),
        "extra-roll": HouseRule(
            "Roll again", "On: you roll until you miss. Off: one roll a turn, hit or miss."
        ),
    },
    rules=_rules,
)
