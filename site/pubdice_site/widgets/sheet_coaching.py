"""Hints for a score sheet: which box to fill, or which dice to keep and what they are for."""

from collections.abc import Iterator

from pubdice.advice import Facts
from pubdice.kit.sheet import State
from pubdice.protocol import Play
from pubdice_site.board.coaching import Coaching, keep, worth_now
from pubdice_site.board.phrases import Scene
from pubdice_site.language import _
from pubdice_site.language.formats import percent
from pubdice_site.widgets.sheet import sitting_out
from pubdice_site.widgets.sheet_words import Boxes


def sheet_coaching(boxes: Boxes) -> Coaching[State]:
    def move(state: State, play: Play, scene: Scene) -> str:
        if play.verb == "score":
            return _("Score {box}", box=boxes(scene.setup)[str(play.args[0])].label)
        return keep(sitting_out(state, play))

    def odds(_play: Play, facts: Facts, scene: Scene) -> Iterator[str]:
        if "aim" in facts:
            chance, box = percent(facts["aim_chance"]), boxes(scene.setup)[facts["aim"]].label
            if facts["aim_has"]:
                yield _("{chance} for more {box}.", chance=chance, box=box)
            else:
                yield _("{chance} for {box}.", chance=chance, box=box)
        if "points" in facts:
            yield worth_now(facts["points"])

    return Coaching(move, odds, hand=lambda state: state.hand)
