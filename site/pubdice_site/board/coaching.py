"""How a view puts moves and their odds into words, for hints and the review."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Generic

from pubdice.advice import Facts
from pubdice.advice.judging import Comparison
from pubdice.protocol import Faces, Play, S
from pubdice_site.board.phrases import Scene
from pubdice_site.board.position import Position, roll_label
from pubdice_site.language import Text, _
from pubdice_site.language.formats import listed, percent


@dataclass(frozen=True)
class Coaching(Generic[S]):
    move: Callable[[S, Play, Scene], str]
    """In the words of its button, if it has one. Moves with the same words are shown once."""
    odds: Callable[[Play, Facts, Scene], Iterable[str]] = lambda *_given: ()
    """A sentence for each of the adviser's facts that is worth telling."""
    hand: Callable[[S], Faces] = lambda _state: ()
    """The dice that a decision is about."""
    setting: Callable[[S, Scene], Iterable[str]] = lambda *_given: ()
    """The rest of what it turned on, such as the rolls left and the open boxes."""
    why: Callable[[Comparison, Scene], str] = lambda *_given: ""
    """A sentence on why the other move is better than the one played, from their figures."""
    leads_up: Callable[[S, Play], Iterable[str]] = lambda *_given: ()
    """The ids of the controls that make a move, where no one control makes it alone."""
    chosen: Callable[[Position[S]], Play | None] = lambda _position: None
    """A move that has been picked on the board, and rides on the tap that makes the next."""
    habits: Mapping[tuple[str, str], Text] = field(default_factory=dict)
    """Kinds of mistake, by the verb that was played and the verb that was best."""


def keep(faces: Faces) -> str:
    if len(faces) == 1:
        return _("Keep the {face}", face=faces[0])
    if len(set(faces)) == 1:
        return _("Keep the {face}s", face=faces[0])
    # "1-5" would read as one to five.
    return _("Keep {faces}", faces=listed(faces) if len(faces) == 2 else "-".join(map(str, faces)))


def keep_and_roll(kept: Faces, dice: int) -> str:
    if not kept:
        return roll_label(dice)
    return _("{keep} · {roll}", keep=keep(kept), roll=roll_label(dice))


def worth_now(points: int) -> str:
    return _("Worth {points} now.", points=points)


def roll_fails(chance: float, this_roll: bool) -> str:
    if this_roll:
        return _("This roll fails {chance} of the time.", chance=percent(chance))
    return _("The next roll fails {chance} of the time.", chance=percent(chance))
