"""What every pad does as it is written on. It has no computers, or pauses between turns."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pubdice.corrections import Turn
from pubdice.observation import Moment
from pubdice.pads import pad_of
from pubdice.protocol import Move, Play, Refused
from pubdice.session.drafting import Draft
from pubdice_site.board.position import Position
from pubdice_site.board.view import Board
from pubdice_site.context import AppContext
from pubdice_site.device import Action, dispatch
from pubdice_site.language import _
from pubdice_site.live.page import page_variables, result_button
from pubdice_site.play.by_ear import total_after
from pubdice_site.play.corrected import Reckoning, correction_in_words
from pubdice_site.play.cues import Cues
from pubdice_site.play.open_game import OpenGame
from pubdice_site.play.pacing import Pacing
from pubdice_site.play.shouts import Shouts


class LivePad(ABC):
    def __init__(self, context: AppContext, game: OpenGame) -> None:
        self._context, self._game, self._session = context, game, game.session
        self._pages_back = 0
        self.start_again()

    def start_again(self) -> None:
        self.pacing = Pacing(self._session, self._context.device.now, self._context.settings.pace)
        self._shouts = Shouts()
        self._headline = ""

    @property
    @abstractmethod
    def half_done(self) -> str:
        """Whether "entering" or "correcting" has begun. Undo drops that before anything else."""

    @abstractmethod
    def _draft_without_entry(self) -> Draft: ...

    @abstractmethod
    def _board(self, position: Position[Any]) -> tuple[Board, str]:
        """With whose its controls are, for the rule on stray taps."""

    def arrive(self, _to_the_end: bool) -> None:
        if untold := self._game.take_untold():
            self.tell(untold)

    def leave(self) -> None:  # noqa: B027
        """A pad has no clock to stop."""

    def takes_undo(self) -> bool:
        """Whether there was something half done to drop."""
        if not self.half_done:
            return False
        self._session.set_draft(self._draft_without_entry())
        self._report(_("Dropped what was being entered."))
        return True

    def _report(self, words: str) -> None:
        self._game.told = words
        self._context.announce(words)

    def draft_fits(self) -> bool:
        return bool(self._board(self._game.position(live=True)))

    def handle(self, action: Action) -> None:
        dispatch(self, action)

    def on_roll(self, _action: Action) -> None:  # noqa: B027
        """The table throws its own dice."""

    def say_dice(self, position: Position[Any]) -> None:
        self._context.tell_reader(self._game.view.in_words(position))

    def on_page(self, action: Action) -> None:
        self._pages_back = int(action.arg)

    def _check(self, play: Play, state: object, offered: Sequence[Move]) -> None:
        if not any(move.admits(play) for move in offered):
            self._context.sound("miss")
            refusal = pad_of(self._session.match.game).refusal(state, play)
            raise refusal or Refused("That move is not allowed now.")

    def _correct(self, turn: Turn, plays: Sequence[Play]) -> None:
        before = Reckoning.of(self._game)
        self._session.correct(turn, plays, self._draft_without_entry())
        self.start_again()
        self._report(correction_in_words(self._game, turn.seat, before))

    def on_wake(self, action: Action) -> None:
        if self.pacing.is_due:
            self.on_hurry(action)

    def on_hurry(self, _action: Action) -> None:
        if self._game.save.over:
            self._context.go(f"/result/{self._game.save.id}", replace=True)

    def tell(self, moments: Sequence[Moment[Any]]) -> None:
        self._pages_back = 0
        self.pacing.start_again(just_ended=self._game.save.over)
        lines = [said for moment in moments for said in self._game.narrate(moment)]
        self._context.announce(" ".join(said.text for said in lines))
        if moments:
            self._context.announce(total_after(self._game, moments[-1]))
        if sound := self._shouts.choose(lines, None):
            self._context.sound(sound)

    def settle(self) -> dict[str, Any]:
        """Returns the variables of its page."""
        game, frame = self._game, self._context.frame
        position = game.position(live=True)
        board, turn = self._board(position)
        if position.over and self.half_done != "correcting":
            prompt = _("Tap any score to correct it.")
            board = replace(board, prompt=prompt, main=result_button(), others=())
        if board.headline != self._headline:
            self._headline = board.headline
            self._context.announce(board.headline)
        frame.wake_in, frame.playing = self.pacing.schedule(0), True
        cues = Cues(
            turn=turn,
            told=game.told,
            shout=self._shouts.showing,
            finale=position.over and frame.wake_in is not None,
        )
        return page_variables(game, position, board, cues)
