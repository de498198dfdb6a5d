"""Ship, Captain, Mate and Crew's view: a ship that takes shape as its berths fill."""

from typing import NamedTuple, cast

from pubdice.games import ship_captain
from pubdice.games.ship_captain import BERTHS, ROLLS, State
from pubdice.kit.hands import without
from pubdice.protocol import D6, Faces, Move
from pubdice_site.board.about import Nature
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.view import About, Board, HouseRule, Phrase, Told, View
from pubdice_site.language.words import count, listed, percent
from pubdice_site.widgets.round_card import score_cells

BEST_CREW = (max(D6), max(D6))


class Reroll(NamedTuple):
    id: str
    label: str
    held: Faces
    thrown: Faces
    preview: str
    tap: Tap | None


def reroll(position: Position[State], move: Move) -> Reroll:
    thrown = cast(Faces, move.args)
    held = without(position.state.crew, thrown)
    lowest, highest, better = ship_captain.prospects(position.state, thrown)
    return Reroll(
        "-".join(["reroll", *map(str, thrown)]),
        f"Re-roll {'a' if held == thrown else 'the'} {thrown[0]}" if held else "Re-roll both",
        held,
        thrown,
        f"{lowest} to {highest} · {percent(better)} to improve",
        position.tap(move),
    )


def named(faces: Faces, last: str = "and") -> str:
    return listed((BERTHS[face] for face in faces), last)


def prompt(state: State) -> str:
    left = ROLLS - state.rolls
    if state.crew:
        return (
            f"Stand to score {sum(state.crew)}, or tap a re-roll by the ship ({left} left). "
            "A worse roll still counts."
        )
    wanted = [f"a {face}" for face in state.missing]
    find = ", then ".join(wanted) if state.rules.strict else listed(wanted)
    if left == 1:
        return f"Last roll! Find {find}, or score nothing."
    return f"Find {find} within {left} rolls. Then the other two dice score."


def marks(position: Position[State]) -> list[str]:
    """Lights the dice of the last throw that took a berth."""
    found = [face for event in position.events("boarded") for face in event.facts["found"]]
    faces = position.faces
    return ["lit" if f in found and faces.index(f) == at else "" for at, f in enumerate(faces)]


def board(position: Position[State]) -> Board:
    state, ended = position.state, position.events("scored", "no-crew")
    # A finished turn's ship stays until the next player throws.
    berths = ended[0].facts["berths"] if ended else state.berths
    crew = ended[0].facts["crew"] if ended else state.crew
    stand, left = position.offered("stand"), count(ROLLS - state.rolls, "roll")
    rerolls = [reroll(position, move) for move in position.every("reroll")]
    return Board(
        f"Round {state.turn.round} of {state.rules.rounds}",
        prompt(state),
        Button(f"Stand on {sum(crew)}", position.tap(stand), f"Score {sum(crew)} and pass the dice")
        if stand
        else position.roll_button(f"{left} left" if state.rolls else ""),
        show={
            "skipper": position.players[ended[0].seat] if ended else position.player,
            "ended": bool(ended),
            "roles": BERTHS,
            "berths": berths,
            "crew": crew,
            "lacking": named(ended[0].facts["missing"], "or") if ended else "",
            "rolls_left": left,
            "rerolls": sorted(rerolls, key=lambda choice: -sum(choice.held)),
            "marks": marks(position),
            "heads": range(1, state.rules.rounds + 1),
            "cells": score_cells(position, state.scores, state.rules.rounds),
        },
    )


def missed(told: Told) -> str:
    missing = told.fact("missing")
    strict = told.setup.rules["order"] == "strict" and len(missing) > 1
    if strict:
        return f"{told.name} must find the {named(missing[:1])} first."
    return f"{told.name} finds no {named(missing, 'or')}."


def rerolled(told: Told) -> str:
    thrown = told.fact("rerolled")
    return f"{told.name} re-rolls {'both' if len(thrown) > 1 else f'a {thrown[0]}'}"


def mustered(told: Told) -> str:
    if told.fact("rerolled"):
        return f"{rerolled(told)}, for a crew of {told.fact('points')}."
    return f"The crew is worth {told.fact('points')}."


def sailed(told: Told) -> str:
    points = told.fact("points")
    if told.fact("stood"):
        return f"{told.name} stands on {points}."
    if told.fact("rerolled"):
        return f"{rerolled(told)} and scores {points}."
    return f"The crew scores {points}."


VIEW = View(
    ship_captain.GAME,
    About(
        family="push",
        blurb="Find a 6, 5 and 4, then score the crew",
        nature=Nature.SOME_SKILL,
        best="3–5",
        art=(6, 5, 4),
        how_to_play=(
            "Roll five dice, up to three times.",
            "You need a 6 (ship), a 5 (captain) and a 4 (mate). They are set aside for you.",
            "With all three, the other two dice are your crew, and score their total.",
            "Rolls to spare? Stand, or re-roll for a better crew. Without a crew you score 0.",
            "After the last round, the highest total wins.",
        ),
    ),
    board=board,
    phrases={
        "boarded": Phrase(
            lambda told: f"{told.name} finds the {named(told.fact('found'))}.", sound="clack"
        ),
        "missed": Phrase(missed, sound="miss"),
        "crew": Phrase(mustered, sound="score"),
        "scored": Phrase(
            sailed, lambda told: "Best crew!" if told.fact("crew") == BEST_CREW else "", "coins"
        ),
        "no-crew": Phrase(
            lambda told: f"No {named(told.fact('missing'), 'or')}: {told.name} scores 0.",
            "Sunk!",
            "bust",
        ),
    },
    house_rules={
        "order": HouseRule(
            "Order",
            "Strict: a 5 counts only once you have the 6, and a 4 only once you have both.",
        ),
        "crew-reroll": HouseRule(
            "Re-roll",
            "Whether you may throw one crew die alone, or must throw the pair.",
            {"either": "One or both", "both": "Both only"},
        ),
        "rounds": HouseRule("Rounds", "How many turns each player gets."),
    },
    rules=lambda setup: {"in_force": ship_captain.rules(setup), "roles": BERTHS},
)
