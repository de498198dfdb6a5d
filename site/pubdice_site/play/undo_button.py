"""The Undo button: whether it works, why not, and what it says that it has done."""

from typing import NamedTuple

from pubdice.protocol import Refused
from pubdice.session.undo import Act, NoUndo, Undoable
from pubdice_site.language import _, lazy
from pubdice_site.language.dates import within
from pubdice_site.play.open_game import OpenGame

UNDO_AN_ENDING = 600
"""Seconds for which a game's last move can be taken back, unless another game is played."""
_WHY_NOT = {
    NoUndo.NOTHING_YET: lazy("There is nothing to take back yet."),
    NoUndo.THROWN: lazy("A roll cannot be taken back."),
    NoUndo.COMPUTER_HAS_THROWN: lazy(
        "The computer has rolled since your move, and a roll cannot be taken back."
    ),
    NoUndo.ANSWERS_OR_CLOCK: lazy("Answers and clocks cannot be taken back."),
    NoUndo.PEEKED: lazy("Somebody has peeked since, so that stands."),
    NoUndo.LIFTED: lazy("A call cannot be taken back."),
}


class UndoButton(NamedTuple):
    about: str = ""
    """What it would take back, for the rule on stray taps. Empty if it is dimmed."""
    why_not: str = ""
    seconds_left: int = 0
    """Until a computer goes on."""


def undo_button(game: OpenGame, last_played: str, now: float) -> UndoButton:
    last, save = game.session.undoable, game.save
    still_here = last_played == save.id and within(UNDO_AN_ENDING, save.updated, now)
    # A score can be corrected at any time, so a correction can be taken back at any time.
    corrected = isinstance(last, Undoable) and last.act in (Act.CORRECTION, Act.ENTRY)
    if save.over and save.deal:
        return UndoButton(why_not=_("This attempt is finished, and stands."))
    if save.over and not (still_here or corrected):
        return UndoButton(why_not=_("The table has moved on, so this game stays finished."))
    if isinstance(last, NoUndo):
        return UndoButton(why_not=str(_WHY_NOT[last]))
    if last.act is Act.ENTRY:
        return UndoButton("correcting" if game.correcting else "entering")
    return UndoButton(f"{len(game.session.match.plays)} {len(save.deeds)} {save.corrections}")


def _in_words(game: OpenGame, last: Undoable) -> str:
    if last.act is Act.ENTRY:
        return _("Dropped what was being entered.")
    name = game.scene.name(last.seat)
    if last.act is Act.CORRECTION:
        return _("Took back the correction to {name}’s score.", name=name)
    if last.act is Act.HAND_OVER:
        return _("Took back the change to {name}’s seat.", name=name)
    moments = [one for one in game.session.observe().recent if one.number >= last.length]
    if last.act is Act.FACE or (moments and moments[0].move.dice):
        return _("Took back the last die.")
    own = (moment for moment in moments if moment.play.seat == last.seat)
    if said := " ".join(said.text for moment in own for said in game.narrate(moment)):
        return _("Taken back: “{words}”", words=said)
    return _("Took back {name}’s choice.", name=name)


def take_back(game: OpenGame, last_played: str, now: float) -> str:
    """Undo, and say what was undone."""
    last = game.session.undoable
    if (why_not := undo_button(game, last_played, now).why_not) or isinstance(last, NoUndo):
        raise Refused("{cause}", cause=why_not)
    words = _in_words(game, last)
    game.session.undo()
    return words
