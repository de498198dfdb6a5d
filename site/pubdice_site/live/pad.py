"""What the keys of every pad do. All else about a pad is its board's."""

from collections.abc import Sequence

from pubdice.corrections import Turn
from pubdice.pads import pad_of
from pubdice.protocol import Move, Play, Refused
from pubdice_site.context import AppContext
from pubdice_site.device import Action
from pubdice_site.live.board import LiveBoard
from pubdice_site.play.corrected import Reckoning, correction_in_words
from pubdice_site.play.open_game import OpenGame


class PadKeys:
    def __init__(self, context: AppContext, game: OpenGame, live: LiveBoard) -> None:
        self._context, self._game, self._session, self._live = context, game, game.session, live

    def on_page(self, action: Action) -> None:
        self._game.pages_back = int(action.arg)

    def _check(self, play: Play, state: object, offered: Sequence[Move]) -> None:
        if not any(move.admits(play) for move in offered):
            self._context.sound("miss")
            refusal = pad_of(self._session.match.game).refusal(state, play)
            raise refusal or Refused("That move is not allowed now.")

    def _enter(self, play: Play) -> None:
        self._game.pages_back = 0
        self._live.tell(self._session.submit([play]))

    def _correct(self, turn: Turn, plays: Sequence[Play]) -> None:
        before = Reckoning.of(self._game)
        self._session.correct(turn, plays)
        self._live.jumped(correction_in_words(self._game, turn.seat, before))
