"""Everest's view."""

from typing import Any, NamedTuple

from pubdice.games import everest
from pubdice.games.centennial import hit_chance
from pubdice.games.everest import BOXES, NUMBERS, Columns, Numbers, State
from pubdice.kit.sums import dice_for
from pubdice.protocol import Faces, Setup
from pubdice_site.board.about import Nature
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.view import About, Board, HouseRule, Phrase, Told, View
from pubdice_site.language.words import listed, percent
from pubdice_site.widgets.sums import how_to_make, made_by

FEW = 3
"""So many open numbers are short enough to spell out."""


class Camp(NamedTuple):
    flank: int
    """-1 on the way up, 1 on the way down."""
    number: int
    look: str
    """"crossed", "latest" (just crossed), "offered", "picked", "open" or "later"."""
    tap: Tap | None


class Crossing(NamedTuple):
    numbers: Numbers
    dice: tuple[Faces, ...]
    tap: Tap | None
    partial: bool
    """Another set crosses off all of these, and more."""


def _camps(position: Position[State], crossings: list[Crossing]) -> list[Camp]:
    state, seat = position.state, position.player.seat
    columns = state.columns[seat]
    results = [everest.after_crossing(state.rules, columns, c.numbers) for c in crossings]
    latest = [event.facts for event in position.events("crossed") if event.seat == seat]
    camps, picked = [], position.picked("numbers")
    for side, name in enumerate(Columns._fields):
        waiting = side and columns.first and not state.rules.either_column
        for number in NUMBERS:
            tap = None
            if number not in columns[side]:
                look = "latest" if latest and number in latest[0][name] else "crossed"
            elif any(after and number not in after[side] for after in results):
                look = "picked" if number in picked else "offered"
                # A number that cannot join those picked starts a new set.
                toggled = picked ^ {number}
                joins = any(toggled <= set(crossing.numbers) for crossing in crossings)
                tap = position.pick("numbers", toggled if joins else frozenset({number}))
            else:
                look = "later" if waiting else "open"
            camps.append(Camp(2 * side - 1, number, look, tap))
    return camps


def _climbers(state: State) -> list[tuple[int, int]]:
    """How far each has come, and how many others already stand there."""
    heights = [columns.crossed for columns in state.columns]
    return [(height, heights[:seat].count(height)) for seat, height in enumerate(heights)]


def _plate(state: State, columns: Columns) -> tuple[int, str]:
    wanted = everest.wanted(state.rules, columns)
    if not wanted:
        return columns.crossed, "home!"
    if len(wanted) <= FEW:
        return columns.crossed, f"needs {', '.join(map(str, wanted))}"
    if state.rules.either_column or not columns.first:
        return columns.crossed, f"{BOXES - columns.crossed} to go"
    return columns.crossed, f"{len(wanted)} to the top"


def _stakes(state: State) -> str:
    wanted = everest.wanted(state.rules, state.columns[state.seat])
    aim = listed(wanted, "or") if len(wanted) <= FEW else "any open number"
    risk = everest.bust_chance(state)
    chance = f"The chance is {percent(1 - risk)}." if risk else "You cannot miss."
    return f"Make {aim}, {how_to_make(*wanted)}. {chance}"


def _cross_button(crossings: list[Crossing], picked: frozenset[int]) -> Button:
    """The set picked on the mountain, or else one that includes all the others."""
    holding = [crossing for crossing in crossings if picked <= set(crossing.numbers)] or crossings
    first = min(holding, key=lambda c: len(set(c.numbers))) if picked else crossings[0]
    if picked or all(set(other.numbers) <= set(first.numbers) for other in crossings):
        return Button(f"Cross off {listed(first.numbers)}", first.tap)
    return Button("Tap a set of numbers", None, f"{len(crossings)} to choose from")


def board(position: Position[State]) -> Board:
    state = position.state
    columns = state.columns[state.seat]
    choices = everest.choices(state)
    crossings = [
        Crossing(
            made,
            dice_for(made, state.thrown),
            position.tap(position.offered("cross", *made)),
            any(set(made) < set(other) for other in choices),
        )
        for made in choices
    ]
    last = next(iter(position.events("crossed", "stuck")), None)
    show = {
        "camps": _camps(position, crossings),
        "climbers": _climbers(state),
        "crossings": sorted(crossings, key=lambda crossing: crossing.partial),
        "last": last,
        "lacked": listed(last.facts.get("wanted", ()), "or") if last else "",
        "offered": made_by(position.faces),
        "marks": ["dim" if position.events("stuck") else ""] * len(position.faces),
        "plates": [_plate(state, each) for each in state.columns],
    }
    stage = f"{columns.crossed} of {BOXES} crossed off"
    if crossings:
        prompt = "Tap a set to cross it off. Each die counts once, and high numbers are rare."
        return Board(stage, prompt, _cross_button(crossings, position.picked("numbers")), show=show)
    again = "Roll again" if last and last.seat == state.seat else ""
    return Board(stage, _stakes(state), position.roll_button(label=again), show=show)


def _crossed(told: Told) -> str:
    return f"{told.name} crosses off {listed(told.fact('numbers'))}."


def _stuck(told: Told) -> str:
    wanted = told.fact("wanted")
    lack = f"no {listed(wanted, 'or')}" if len(wanted) <= FEW else "no open number"
    return f"{told.name} is stuck: {lack}."


def _rules(setup: Setup) -> dict[str, Any]:
    chances = {number: percent(hit_chance(number)) for number in NUMBERS}
    return {"in_force": everest.rules(setup), "boxes": BOXES, "chances": chances}


VIEW = View(
    everest.GAME,
    About(
        family="cross",
        blurb="Up the mountain and down, in any order",
        nature=Nature.SOME_SKILL,
        best="3–6",
        art=(4, 5, 6),
        how_to_play=(
            "The mountain has 1 to 12 on the way up, and again on the way down.",
            "Roll three dice, and cross off open numbers in any order.",
            "A number is one die, or dice added up. Each die counts only once.",
            "When a roll makes no open number, the dice pass on. You keep your progress.",
            "The first to cross off both sides wins.",
        ),
    ),
    board,
    phrases={
        "crossed": Phrase(_crossed, sound="score"),
        "stuck": Phrase(_stuck, sound="miss"),
        "summit": Phrase("{name} reaches the summit!", "Summit!", "cheer"),
        "finished": Phrase("{name} is safely down!", "Home!", "cheer"),
    },
    house_rules={
        "columns": HouseRule(
            "Sides",
            "In order: finish the way up before you start down. Both open: use either at once.",
            {"in-order": "In order", "either": "Both open"},
        ),
        "extra-roll": HouseRule(
            "Roll again", "On: you roll until you are stuck. Off: one roll a turn."
        ),
    },
    rules=_rules,
)
