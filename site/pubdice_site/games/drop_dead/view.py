"""Drop Dead's view: a graveyard with a plot for each die."""

from pubdice.games import drop_dead
from pubdice.games.drop_dead import DEADLY, DICE, State
from pubdice_site.board.about import Nature
from pubdice_site.board.position import Position
from pubdice_site.board.view import About, Board, HouseRule, Phrase, Told, View
from pubdice_site.language.words import count, listed, percent
from pubdice_site.widgets.round_card import score_cells

KILLERS = listed(DEADLY, "or")
SAFE_CHANCES = {alive: percent(1 - drop_dead.bust_chance(alive)) for alive in range(DICE, 0, -1)}
THROWS_SHOWN = 7


def turn_so_far(position: Position[State]) -> list[int]:
    """The points of each throw in the turn whose dice lie on the table."""
    return [
        moment.events[0].facts.get("points", 0)
        for moment in position.recent
        if moment.before.turn == position.recent[-1].before.turn
    ]


def board(position: Position[State]) -> Board:
    state, ended = position.state, position.events("dropped-dead")
    # The graves of a finished turn stay until the next player throws.
    dead = ended[0].facts["dead"] if ended else state.dead
    prompt = (
        f"A {KILLERS} kills its die and spoils the throw."
        if state.alive > 1
        else f"Last die! A {KILLERS} ends the turn, but your points are safe."
    )
    died = position.events("died")
    return Board(
        f"Round {state.turn.round} of {state.last_round}",
        f"{prompt} {SAFE_CHANCES[state.alive]} chance to score.",
        position.roll_button(),
        [*position.play_on("Roll whole turn", until="dropped-dead"), *position.play_on()],
        show={
            "mourner": position.players[ended[0].seat] if ended else position.player,
            "ended": bool(ended),
            "points": ended[0].facts["points"] if ended else state.turn_points,
            "plots": [*dead, *[0] * (DICE - len(dead))],
            "deadly": DEADLY,
            "throws": turn_so_far(position)[-THROWS_SHOWN:],
            "marks": [
                "deadly" if face in DEADLY else "dim" if died else "lit" for face in position.faces
            ],
            "heads": range(1, state.last_round + 1),
            "cells": score_cells(position, state.scores, state.last_round, state.turn_points or ""),
        },
    )


def died(told: Told) -> str:
    if not told.fact("alive"):
        return "No dice left."
    lost = count(len(told.fact("dice")), "die")
    return f"No score: {told.name} loses {lost}, and has {told.fact('alive')} left."


def scored(told: Told) -> str:
    points, in_all = told.fact("points"), told.fact("turn_points")
    return (
        f"{told.name} scores {points}{f', making {in_all} this turn' if in_all > points else ''}."
    )


VIEW = View(
    drop_dead.GAME,
    About(
        family="rounds",
        blurb="Score until 2s and 5s kill all five dice",
        nature=Nature.LUCK,
        best="3–8",
        art=(2, 5, 6),
        how_to_play=(
            "Start your turn with five live dice, and roll them.",
            "No 2 and no 5? Add their total to your score.",
            "Otherwise the throw scores nothing, and every 2 and 5 is dead.",
            "Roll the survivors until all five are dead. You keep your points.",
            "After the last round, the highest total wins.",
        ),
    ),
    board=board,
    phrases={
        "scored": Phrase(scored, sound="score"),
        "died": Phrase(died, sound="stamp"),
        "dropped-dead": Phrase(
            lambda told: f"{told.name} drops dead with {count(told.fact('points'), 'point')}.",
            "Drop dead!",
            "bust",
        ),
    },
    house_rules={
        "rounds": HouseRule("Rounds", "How many turns each player gets. The old game has just one.")
    },
    rules=lambda _: {"chances": SAFE_CHANCES, "killers": KILLERS},
)
