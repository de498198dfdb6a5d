"""`#/play/SAVE-ID` is a stored game on its board or its score pad, with Undo.

The menu adds `/to-the-end`, to have the tablet throw all that is left.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from pubdice_site.board.position import Help
from pubdice_site.device import Action
from pubdice_site.live.board import LiveBoard
from pubdice_site.live.listener import Listener
from pubdice_site.people.edges import edges_by_seat
from pubdice_site.play.undo_button import take_back, undo_button
from pubdice_site.screens.screen import Screen
from pubdice_site.storage.habits import usual_rules

if TYPE_CHECKING:
    from pubdice_site.live.pad import PadKeys
    from pubdice_site.recap.targets import Targets


class GameScreen(Screen):
    """What few games need is imported late, so that the way back to a board is short."""

    def open(self) -> None:
        context = self.context
        self.open_game = game = context.open_game(self.part(0))
        game.drop_unfit_draft()
        game.pages_back = 0
        self.live = LiveBoard(context, game, self._help, self._edges)
        self._pad_keys = self._find_pad_keys()
        self._targets: Targets | None = None
        if len(game.players) == 1:
            from pubdice_site.recap import targets

            self._targets = targets.Targets(context, game)
        # Nobody chose the rules of a game on dealt dice.
        usual = game.save.rules if game.save.deal else usual_rules(context.saved_games, game.save)
        self._unusual_rules = game.view.differences(game.session.match.setup, usual)
        self._listener = Listener(context, game, self.live)
        context.announce(game.told)
        self.live.arrive(self.part(1) == "to-the-end")
        if self.part(1):
            context.effect("go", address=f"/play/{game.save.id}", replace=True)

    def _find_pad_keys(self) -> PadKeys | None:
        context, game = self.context, self.open_game
        if game.view.game.blank:
            from pubdice_site.live.blank_pad import BlankPadKeys

            return BlankPadKeys(context, game, self.live)
        if game.is_a_pad:
            from pubdice_site.live.score_pad import ScorePadKeys

            return ScorePadKeys(context, game, self.live)
        return None

    @property
    def _help(self) -> Help:
        if self.open_game.is_a_pad:
            return Help()
        # On dealt dice there are no tables, or the brass button would tell the best move.
        return Help(self.context.help.sums) if self.open_game.save.deal else self.context.help

    @property
    def _edges(self) -> list[str]:
        context, game = self.context, self.open_game
        between_us = context.last_setup.between_us and context.has_edges
        if not between_us or len(game.players) == 1 or game.is_a_pad:
            return []
        return edges_by_seat(game.save, context.last_setup.edges)

    def leave(self) -> None:
        self.live.leave()
        self.open_game.told = ""

    def handle(self, action: Action) -> None:
        context, game, live = self.context, self.open_game, self.live
        if action.do == "say":
            self._listener.answer(action.arg)
            return
        if action.do != "wake":
            game.told = ""
        if action.do != "undo":
            live.handle(action, self._pad_keys)
            # A board leads only to its result.
            game.verdict_told = context.destination is not None
        elif not live.call_time():
            game.pages_back = 0
            live.jumped(take_back(game, context.saved_games.last_played, context.device.now()))

    def settle(self) -> None:
        self.variables = self.live.settle()
        self._listener.follow(self.variables)
        self.variables["playing_for"] = self._targets and self._targets.now()
        if self._may_be_pictured:
            save = self.open_game.save
            self.context.frame.picture = {"address": f"#/play/{save.id}", "revision": save.revision}

    @property
    def _may_be_pictured(self) -> bool:
        """It hides nothing from anybody, is saved, and will stand as it is until somebody taps."""
        context, game = self.context, self.open_game
        # An ending can be taken back only for a while, so a finished board changes too.
        changes = context.frame.wake_in is not None or game.save.over
        return not (game.view.game.secrets or changes or context.storage.trouble)

    def show(self) -> str:
        game, context = self.open_game, self.context
        undo = undo_button(game, context.saved_games.last_played, context.device.now())
        undo = undo._replace(seconds_left=self.live.pacing.undo_left)
        return context.page(
            self.variables["template"],
            game.view.game.name,
            **self.variables,
            undo=undo,
            asks=True,
            unusual_rules=self._unusual_rules,
        )


SCREEN = GameScreen
