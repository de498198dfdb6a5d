"""Dice that a player taps to keep. The draft's "kept" holds their indexes."""

from typing import Any, NamedTuple

from pubdice.protocol import Faces
from pubdice_site.board.position import Button, Position, Tap, roll_label


class InHand(NamedTuple):
    face: int
    kept: bool = False
    thrown: bool = False
    """It was part of the last throw, so it tumbles."""
    locked: bool = False
    tap: Tap | None = None
    mark: str = ""
    """"dim" or "lit"."""


def rerollable(
    position: Position[Any], held: Faces, thrown: Faces, locks: bool = False
) -> list[InHand]:
    """A hand in which held dice stay kept until tapped again, or for good if they lock."""
    kept = position.picked("kept", range(len(held)))
    can_reroll = bool(position.every("reroll"))
    hand = []
    for index, face in enumerate(held + thrown):
        was_held = index < len(held)
        locked = was_held and locks
        tap = position.pick("kept", kept ^ {index}) if can_reroll and not locked else None
        hand.append(InHand(face, index in kept, not was_held, locked and can_reroll, tap))
    return hand


def reroll_button(position: Position[Any], hand: list[InHand], note: str) -> Button | None:
    """The button that throws the dice not kept, if that is a move."""
    loose = sorted(die.face for die in hand if not die.kept)
    move = position.offered("reroll", *loose)
    return move and Button(roll_label(len(loose)), position.tap(move), note)
