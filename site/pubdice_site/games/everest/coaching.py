"""Everest's moves and their odds, for hints and the review."""

from collections.abc import Iterator

from pubdice.advice import Facts
from pubdice.games.everest import State
from pubdice.protocol import Play
from pubdice_site.board.coaching import Coaching, roll_fails
from pubdice_site.board.phrases import Scene
from pubdice_site.games.everest.words import cross_label
from pubdice_site.language.formats import listed


def _move(state: State, play: Play, scene: Scene) -> str:
    """Sorted, so that the same numbers in another order are shown once."""
    return cross_label(listed(sorted(play.args)))


def _odds(play: Play, facts: Facts, scene: Scene) -> Iterator[str]:
    if "bust" in facts:
        yield roll_fails(facts["bust"], this_roll=False)


COACHING = Coaching(_move, _odds, hand=lambda state: state.thrown)
