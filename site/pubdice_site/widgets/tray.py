"""Dice that a player taps to keep. The draft's "kept" holds their positions."""

from typing import Any, NamedTuple

from pubdice.protocol import Faces
from pubdice_site.table import Button, Table, Tap
from pubdice_site.words import count


class InHand(NamedTuple):
    face: int
    kept: bool = False
    thrown: bool = False
    """It was part of the last throw, so it tumbles."""
    locked: bool = False
    tap: Tap | None = None
    mark: str = ""
    """"dim" or "lit"."""


def rerollable(table: Table[Any], held: Faces, thrown: Faces, locks: bool = False) -> list[InHand]:
    """A hand in which held dice stay kept until tapped again, or for good if they lock."""
    kept = table.picked("kept", range(len(held)))
    can_reroll = bool(table.every("reroll"))
    hand = []
    for position, face in enumerate(held + thrown):
        was_held = position < len(held)
        locked = was_held and locks
        tap = table.pick("kept", kept ^ {position}) if can_reroll and not locked else None
        hand.append(InHand(face, position in kept, not was_held, locked and can_reroll, tap))
    return hand


def reroll_button(table: Table[Any], hand: list[InHand], note: str) -> Button | None:
    """The button that throws the dice not kept, if that is a move."""
    loose = sorted(die.face for die in hand if not die.kept)
    move = table.offered("reroll", *loose)
    return move and Button(f"Roll {count(len(loose), 'die')}", table.tap(move), note)
