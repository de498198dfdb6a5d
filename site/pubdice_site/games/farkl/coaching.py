"""Farkl's moves and their odds, in words."""

from collections.abc import Iterator
from typing import cast

from pubdice.advice import Facts
from pubdice.games.farkl import State
from pubdice.protocol import ROLL, Faces, Play
from pubdice_site.board.coaching import Coaching, keep, roll_fails, worth_now
from pubdice_site.board.phrases import Scene
from pubdice_site.language import _, pgettext


def _move(state: State, play: Play, _scene: Scene) -> str:
    if play.verb == ROLL:
        return pgettext("a move", "Roll")
    if play.verb == "bank":
        return pgettext("a move", "Bank")
    faces = cast(Faces, play.args)
    if len(faces) < state.thrown.count(faces[0]):
        return _("Keep only {faces}", faces="-".join(map(str, faces)))
    return keep(faces)


def _odds(play: Play, facts: Facts, _scene: Scene) -> Iterator[str]:
    if "points" in facts:
        yield worth_now(facts["points"])
    if "bust" in facts:
        yield roll_fails(facts["bust"], this_roll=play.verb == ROLL)


COACHING = Coaching(_move, _odds, hand=lambda state: state.thrown)
