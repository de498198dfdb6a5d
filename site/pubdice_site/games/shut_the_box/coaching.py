"""Shut the Box's moves and their odds, for hints and the review."""

from collections.abc import Iterator
from typing import cast

from pubdice.advice import Facts
from pubdice.games.shut_the_box import State, Tiles
from pubdice.protocol import Play
from pubdice_site.board.coaching import Coaching, roll_fails
from pubdice_site.board.phrases import Scene
from pubdice_site.board.position import roll_label
from pubdice_site.games.shut_the_box.words import strike_label


def _move(state: State, play: Play, scene: Scene) -> str:
    if play.verb == "throw":
        return roll_label(int(play.args[0]))
    return strike_label(cast(Tiles, play.args))


def _odds(play: Play, facts: Facts, scene: Scene) -> Iterator[str]:
    if "bust" in facts:
        yield roll_fails(facts["bust"], this_roll=play.verb == "throw")


COACHING = Coaching(_move, _odds, hand=lambda state: state.thrown)
