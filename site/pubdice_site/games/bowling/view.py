"""Bowling Dice's view: a lane whose pins fall, and a ten-frame sheet."""

from collections.abc import Callable

from pubdice.games import bowling
from pubdice.games.bowling import BLANK, FRAMES, PIN, PINS, RACK, SPARE, STRIKE, State
from pubdice.protocol import Seat
from pubdice_site.board.about import Nature
from pubdice_site.board.position import Position
from pubdice_site.board.view import About, Board, Phrase, Told, View
from pubdice_site.language.words import count
from pubdice_site.widgets.round_card import Cell

ROWS = ((7, 8, 9, 10), (4, 5, 6), (2, 3), (1,))
SPOTS = {
    pin: (320 + (2 * at + 1 - len(row)) * (41 + 3 * near), 200 + 50 * near, (100 + 9 * near) / 100)
    for near, row in enumerate(ROWS)
    for at, pin in enumerate(row)
}
"""Where each pin stands in the scenery, and its scale, from the back row forwards."""


def sheet_row(position: Position[State], seat: Seat) -> list[Cell]:
    frames = position.state.frames[seat]
    totals = bowling.running_totals(frames)
    row = []
    for at in range(FRAMES):
        balls = bowling.marks(frames[at]) if at < len(frames) else ()
        boxes = 3 if at == FRAMES - 1 else 2
        # A sheet writes a strike in the corner box.
        if balls == ("X",) and boxes == 2:
            balls = ("", *balls)
        now = seat == position.seat and at + 1 == position.state.turn.round
        points = totals[at] if at < len(totals) else ""
        row.append(Cell(points, "now" if now else "", (*balls, "", "", "")[:boxes]))
    return row


def prompt(state: State) -> str:
    aim = (
        f"{count(len(state.standing), 'pin')} left. Roll a slash, or no pins at all, for a spare."
        if state.second_ball
        else "Any X is a strike. Otherwise, each die that shows a pin leaves one standing."
    )
    extra = ("", " This ball counts twice!", " This ball counts three times!")
    return aim + extra[bowling.frames_waiting(state)]


def marks(position: Position[State]) -> list[str]:
    """Lights the face that cleared the lane, or else the pins that still stand."""
    if not position.throw:
        return []
    sweeps = bowling.sweeping_face(position.throw.before)
    lit = sweeps if sweeps in position.faces else PIN
    return ["lit" if face == lit else "dim" if face == PIN else "" for face in position.faces]


def board(position: Position[State]) -> Board:
    state, balls = position.state, position.events("strike", "spare", "felled", "missed")
    ball = balls[0] if balls else None
    standing = ball.facts["standing"] if ball else RACK
    fallen = ball.facts["fallen"] if ball else ()
    which = "Second ball" if state.second_ball else "First ball"
    if bowling.bonus_ball_due(state):
        which = "Bonus ball"
    return Board(
        f"Frame {state.turn.round} of {FRAMES}",
        prompt(state),
        position.roll_button(which, f"Bowl {count(len(state.standing), 'die')}"),
        position.play_on(),
        show={
            "ball": ball,
            "bowler": position.players[ball.seat] if ball else position.player,
            "pins": [
                (pin, *spot, "down" if pin in fallen else "")
                for pin, spot in SPOTS.items()
                if pin in standing or pin in fallen
            ],
            "spots": SPOTS.values(),
            "marks": marks(position),
            "heads": range(1, FRAMES + 1),
            "cells": [sheet_row(position, player.seat) for player in position.players],
        },
    )


def felled(told: Told) -> str:
    left = len(told.fact("standing"))
    if told.fact("second_ball"):
        return f"{told.name} knocks down {told.fact('count')} more, for {PINS - left} in all."
    return f"{told.name} knocks down {told.fact('count')}, leaving {left}."


def cleared(deed: str, bonus: str) -> Callable[[Told], str]:
    """Says why the frame has no score yet. The tenth has bonus balls to explain it."""
    worth = f" It scores {PINS} plus the next {bonus}."
    return lambda told: f"{told.name} {deed}!{worth if told.fact('frame') < FRAMES else ''}"


VIEW = View(
    bowling.GAME,
    About(
        family="rounds",
        blurb="Ten dice, ten frames, strikes and spares",
        nature=Nature.LUCK,
        best="2–4",
        art=(PIN, STRIKE, SPARE),
        how_to_play=(
            "Roll ten dice, one for each pin. A die that shows a pin is still standing.",
            "Roll the standing dice once more, as your second ball.",
            "An X on the first ball knocks down all ten. A slash on the second clears the rest.",
            "A pin down is a point. A strike adds your next two balls, a spare your next one.",
            "After ten frames, the highest total wins.",
        ),
    ),
    board=board,
    phrases={
        "strike": Phrase(cleared("bowls a strike", "two balls"), "Strike!", "pins"),
        "spare": Phrase(cleared("picks up the spare", "ball"), "Spare!", "pins"),
        "felled": Phrase(felled, sound="pins"),
        "missed": Phrase("{name} hits nothing.", "Gutter ball", "miss"),
        "bonus-ball": Phrase("A bonus ball, at ten new pins."),
    },
    face_names=("blank", "pin", "X", "slash"),
    rules=lambda _: {
        "BLANK": BLANK,
        "PIN": PIN,
        "STRIKE": STRIKE,
        "SPARE": SPARE,
        "pins": PINS,
        "score": bowling.frame_scores,
        "perfect": sum(bowling.frame_scores((*[(PINS,)] * (FRAMES - 1), (PINS,) * 3))),
        "dice_with": lambda face: sum(face in die for die in bowling.DICE),
    },
)
