"""How a view puts moves and their odds into words, for hints and the review."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic

from pubdice.advice import Facts
from pubdice.protocol import Faces, Play, S
from pubdice_site.board.phrases import Scene
from pubdice_site.language import _
from pubdice_site.language.formats import percent


@dataclass(frozen=True)
class Coaching(Generic[S]):
    move: Callable[[S, Play, Scene], str]
    """Such as "Keep the 6s". Moves with the same words are shown once."""
    odds: Callable[[Play, Facts, Scene], Iterable[str]] = lambda *_given: ()
    """A sentence for each of the adviser's facts that is worth telling."""
    hand: Callable[[S], Faces] = lambda _state: ()
    """The dice that a decision is about."""


def keep(faces: Faces) -> str:
    """The move that keeps these dice and throws the rest."""
    if not faces:
        return _("Roll them all again")
    if len(faces) == 1:
        return _("Keep the {face}", face=faces[0])
    if len(set(faces)) == 1:
        return _("Keep the {face}s", face=faces[0])
    return _("Keep {faces}", faces="-".join(map(str, faces)))


def worth_now(points: int) -> str:
    return _("Worth {points} now.", points=points)


def roll_fails(chance: float, this_roll: bool) -> str:
    if this_roll:
        return _("This roll fails {chance} of the time.", chance=percent(chance))
    return _("The next roll fails {chance} of the time.", chance=percent(chance))
