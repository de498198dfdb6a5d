"""The moves of Ship, Captain, Mate and Crew and their odds, in words."""

from collections.abc import Iterator
from typing import cast

from pubdice.advice import Facts
from pubdice.games.ship_captain import State
from pubdice.kit.hands import without
from pubdice.protocol import Faces, Play
from pubdice_site.board.coaching import Coaching, keep, worth_now
from pubdice_site.board.phrases import Scene
from pubdice_site.language import _, pgettext
from pubdice_site.language.formats import percent


def _move(state: State, play: Play, _scene: Scene) -> str:
    if play.verb == "reroll":
        return keep(without(state.crew, cast(Faces, play.args)))
    return pgettext("a move", "Stand") if play.verb == "stand" else pgettext("a move", "Roll")


def _odds(_play: Play, facts: Facts, _scene: Scene) -> Iterator[str]:
    if "points" in facts:
        yield worth_now(facts["points"])
    if "success" in facts:
        yield _("{chance} for a better crew.", chance=percent(round(facts["success"], 2)))


COACHING = Coaching(_move, _odds, hand=lambda state: state.crew)
