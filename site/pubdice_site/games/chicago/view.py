"""Chicago's view: the target on a theatre's sign, above a skyline of the odds."""

from pubdice.games import chicago
from pubdice.games.chicago import TARGETS, State
from pubdice.kit.odds import ways_to_total
from pubdice.protocol import D6
from pubdice_site.board.position import Position
from pubdice_site.board.view import About, Board, HouseRule, Phrase, Told, View
from pubdice_site.language.words import listed, percent
from pubdice_site.widgets.round_card import score_cells

WAYS = {target: ways_to_total(target) for target in TARGETS}
CHANCES = {target: percent(chicago.hit_chance(target)) for target in TARGETS}


def prompt(state: State) -> str:
    need = f"Roll a total of {state.target}"
    if not state.contenders:
        return f"{need} to score {state.target} points. Any other total scores nothing."
    if state.playoff == "first-hit":
        return f"{need} and you win the game."
    if state.hitters:
        return f"{need} or you are out: a rival has hit it."
    return f"{need}. If anyone does, all who miss are out."


def board(position: Position[State]) -> Board:
    state = position.state
    # A finished game keeps its last target up, not the one that would have come next.
    target = position.throw.before.target if position.over and position.throw else state.target
    stage = f"Round {state.turn.round} of {len(TARGETS)}"
    return Board(
        "Play-off" if state.contenders else stage,
        prompt(state),
        position.roll_button(f"{position.player.name} needs {target}"),
        position.play_on(),
        show={
            "target": target,
            "pairs": [(face, target - face) for face in D6 if target - face in D6],
            "ways": WAYS,
            "chance": CHANCES[target],
            "marks": ["lit" if position.events("hit", "playoff-hit") else ""] * len(position.faces),
            "heads": TARGETS,
            "cells": score_cells(position, state.scores, len(TARGETS)),
        },
    )


def tied(told: Told) -> str:
    seats = told.fact("seats")
    who = listed(told.names[seat] for seat in seats) if len(seats) < 3 else f"{len(seats)} players"
    return f"{who} tie on {told.fact('total')}: a play-off!"


VIEW = View(
    chicago.GAME,
    About(
        family="rounds",
        blurb="One shot at every total from 2 to 12",
        nature="Luck",
        best="3–5",
        art=(3, 4),
        how_to_play=(
            "Each round has a target: 2 first, then 3, and so on up to 12.",
            "On your turn, roll two dice once.",
            "If they add up to the target, you score that many points.",
            "Any other total scores nothing.",
            "After 11 rounds, the highest total wins.",
        ),
    ),
    board=board,
    phrases={
        "hit": Phrase("{name} hits the target: {points} points!", "Hit! +{points}", "cheer"),
        "missed": Phrase("{name} makes {total}, not {target}.", sound="miss"),
        "playoff": Phrase(tied, "Play-off!", "stamp"),
        "playoff-hit": Phrase("{name} hits the {target}!", "Hit!", "cheer"),
        "dropped-out": Phrase("{name} is out."),
        "playoff-won": Phrase("{name} wins the play-off.", "Play-off won!", "cheer"),
    },
    house_rules={
        "playoff": HouseRule(
            "Play-off",
            "How a tie for first is broken. First hit wins at once; with equal rolls, "
            "everyone tied gets a throw at each target.",
            {"first-hit": "First hit", "equal-rolls": "Equal rolls", "none": "Share the win"},
        ),
    },
    rules=lambda setup: {"ways": WAYS, "chances": CHANCES, "playoff": setup.rules["playoff"]},
    epilogue=lambda position: (
        f"{position.players[position.state.contenders[0]].name} won it in a play-off."
        if position.state.contenders
        else ""
    ),
)
