"""Somebody who plays by ear: what they ask to hear, and where their keyboard goes next."""

from collections.abc import Mapping
from typing import Any

from pubdice_site.context import AppContext
from pubdice_site.language import _
from pubdice_site.live.board import LiveBoard
from pubdice_site.play.by_ear import scores_in_words, time_in_words
from pubdice_site.play.open_game import OpenGame


class Listener:
    def __init__(self, context: AppContext, game: OpenGame, live: LiveBoard) -> None:
        self._context, self._game, self._live = context, game, live
        self._stood: object = None
        self._said = ""
        """The last announcement. A hand-over adds to it, so that it does not push out a throw."""
        self._asked = False

    def answer(self, what: str) -> None:
        context, self._asked = self._context, True
        position = self._game.position(lingering=self._live.pacing.lingering)
        if what == "dice":
            self._live.say_dice(position)
        elif what == "scores":
            context.tell_reader(*scores_in_words(self._game, position))
        elif what == "time" and position.seconds_left is not None:
            context.tell_reader(time_in_words(position.seconds_left))
        else:
            context.tell_reader(self._said)
        if not (context.frame.for_reader or context.frame.announcement):
            context.tell_reader(_("No dice have been rolled."))

    def follow(self, shown: Mapping[str, Any]) -> None:
        """Given a page's variables, lead to the next thing to do, and remember what was said."""
        frame, session, board = self._context.frame, self._game.session, shown["board"]
        frame.next_up = ["main"] if shown["keyed"] or session.paused else board.next_up
        half_done = (bool(shown["keyed"]), session.entry_begun, self._game.correcting)
        stands = (len(session.match.plays), board.headline, half_done)
        frame.moved_on, self._stood = stands != self._stood, stands
        if (words := f"{frame.announcement} {frame.for_reader}".strip()) and not self._asked:
            handed_over = shown["cues"].handed_over and frame.moved_on
            self._said = f"{self._said} {words}" if handed_over else words
        self._asked = False
