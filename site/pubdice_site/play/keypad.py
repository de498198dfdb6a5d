"""Real dice: a throw's faces go in one tap at a time, and wait in the draft until all are in."""

from typing import NamedTuple

from pubdice.protocol import Faces, Play
from pubdice.records import plain_roll
from pubdice.saves import read_play, write_play
from pubdice_site.language import _
from pubdice_site.language.formats import listed
from pubdice_site.play.open_game import OpenGame

_DRAFT_KEY = "keyed"


class Keying(NamedTuple):
    play: Play
    """With the faces keyed so far."""
    dice: int
    chosen: bool
    """It follows a decision, which can still be taken back."""

    @property
    def faces(self) -> Faces:
        return self.play.faces


def keying(open_game: OpenGame) -> Keying | None:
    """The throw that is waiting for its faces, if one is."""
    match, due = open_game.match, plain_roll(open_game.match.moves)
    if not open_game.save.real_dice:
        return None
    if text := open_game.save.draft.get(_DRAFT_KEY):
        play = read_play(match.game, text)
        return Keying(play, len(match.move_for(play).dice), chosen=due is None)
    return Keying(due.play(), len(due.dice), chosen=False) if due else None


def hold(open_game: OpenGame, play: Play | None) -> None:
    """Keep a part-keyed throw in the draft, or drop it."""
    open_game.save.draft[_DRAFT_KEY] = write_play(open_game.match.game, play) if play else ""
    open_game.store()


def choice_in_words(open_game: OpenGame, play: Play) -> str:
    """A choice that waits for its faces. Whoever throws for a computer must know which dice."""
    view, state = open_game.view, open_game.match.state
    if not view.coaching:
        return ""
    name, choice = open_game.names[play.seat], view.coaching.move(state, play, open_game.scene)
    chosen = _("{name}’s choice: {choice}.", name=name, choice=choice)
    if not view.sitting_out(state, play):
        return chosen
    return " ".join((chosen, _("Pick up the {faces}.", faces=listed(sorted(play.args)))))
