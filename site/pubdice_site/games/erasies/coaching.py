"""Erasies' moves and their odds, in words."""

from collections.abc import Iterator

from pubdice.advice import Facts
from pubdice.games.erasies import State
from pubdice.protocol import Play
from pubdice_site.board.coaching import Coaching, worth_now
from pubdice_site.board.phrases import Scene
from pubdice_site.language import _, pgettext
from pubdice_site.language.formats import percent


def _move(state: State, play: Play, scene: Scene) -> str:
    match play.verb:
        case "stamp":
            return pgettext("a move: roll for points", "Stamp")
        case "erase":
            return _("Erase {name}", name=scene.name(int(play.args[0]) - 1))
        case "stand":
            return pgettext("a move", "Stand")
        case "press":
            return pgettext("a move", "Press")
    return pgettext("a move", "Roll")


def _odds(play: Play, facts: Facts, scene: Scene) -> Iterator[str]:
    match play.verb:
        case "stamp":
            yield _("{chance} for a Stamp.", chance=percent(facts["success"]))
        case "erase":
            yield _("{chance} to get a Stamp against them.", chance=percent(facts["success"]))
            yield _("{chance} to backfire.", chance=percent(facts["backfire"]))
        case "stand":
            yield worth_now(facts["points"])
        case "press":
            yield _("{chance} for a Double or better.", chance=percent(facts["success"]))


COACHING = Coaching[State](_move, _odds, hand=lambda state: state.thrown)
