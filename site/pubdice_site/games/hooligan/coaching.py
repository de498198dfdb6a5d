"""Hooligan's hints: which box to declare, or which dice to keep for the run."""

from collections.abc import Iterator

from pubdice.advice import Facts
from pubdice.games.hooligan import State
from pubdice.protocol import Play
from pubdice_site.board.coaching import Coaching, keep
from pubdice_site.board.phrases import Scene
from pubdice_site.games.hooligan.words import boxes
from pubdice_site.language import _
from pubdice_site.language.formats import percent
from pubdice_site.widgets.sheet import sitting_out


def _move(state: State, play: Play, _scene: Scene) -> str:
    if play.verb == "declare":
        return _("Declare {box}", box=boxes()[str(play.args[0])].label)
    if play.verb == "postpone":
        return _("Roll again before declaring")
    return keep(sitting_out(state, play))


def _odds(_play: Play, facts: Facts, _scene: Scene) -> Iterator[str]:
    if "box_chance" in facts:
        yield _("{chance} to score.", chance=percent(facts["box_chance"]))


COACHING = Coaching(_move, _odds, hand=lambda state: state.hand)
