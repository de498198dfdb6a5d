"""Catego's moves and their odds, in words."""

from collections.abc import Iterator

from pubdice.advice import Facts
from pubdice.games.catego import State
from pubdice.protocol import Play
from pubdice_site.board.coaching import Coaching
from pubdice_site.board.phrases import Scene
from pubdice_site.language import _, pgettext
from pubdice_site.language.formats import percent


def _move(_state: State, play: Play, _scene: Scene) -> str:
    if play.verb == "place":
        return _("Put it in column {column}", column=play.args[0])
    return pgettext("a move", "Roll")


def _odds(_play: Play, facts: Facts, _scene: Scene) -> Iterator[str]:
    if "success" in facts:
        yield _("{chance} to win the column.", chance=percent(round(facts["success"], 2)))


COACHING = Coaching(_move, _odds, hand=lambda state: state.thrown)
