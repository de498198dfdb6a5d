"""A finished game, move by move, on its own board."""

from dataclasses import replace

from pubdice.session.dice import OwnDice
from pubdice_site.board.position import Button, Tap
from pubdice_site.device import Action
from pubdice_site.language import _
from pubdice_site.live.page import page_variables
from pubdice_site.play.open_game import OpenGame
from pubdice_site.play.throwing import show_light_throw
from pubdice_site.play.timer import Timer
from pubdice_site.screens.screen import Screen

EACH_MOVE = 1.1
"""Seconds, at normal speed."""


class ReplayScreen(Screen):
    def open(self) -> None:
        context = self.context
        self._session = context.open_game(self.part(0)).session
        if not self._session.save.over:
            context.go(f"/play/{self.part(0)}", replace=True)
        self.plays = tuple(self._session.match.plays)
        self._timer = Timer(context.device.now)
        """For the next move, while the replay runs by itself."""
        self._seek(0)

    @property
    def at(self) -> int:
        return len(self.open_game.session.match.plays)

    def _seek(self, length: int) -> None:
        length = min(max(0, length), len(self.plays))
        self.open_game = OpenGame(self._session.as_it_was(length, OwnDice()))

    def _words(self) -> str:
        recent = self.open_game.session.observe().recent
        return " ".join(said.text for said in self.open_game.narrate(recent[-1])) if recent else ""

    def _advance(self) -> None:
        context = self.context
        self._seek(self.at + 1)
        if self.plays[self.at - 1].faces:
            show_light_throw(context.frame, context.settings.pace)
        context.announce(self._words())
        self._timer.start(context.frame.tumble + EACH_MOVE * context.settings.pace)
        if self.open_game.save.over:
            self._timer.stop()

    def on_step(self, action: Action) -> None:
        self._timer.stop()
        self._seek(self.at + int(action.arg))
        self.context.announce(self._words())

    def on_seek(self, action: Action) -> None:
        self._timer.stop()
        self._seek(int(action.text))

    def on_run(self, _action: Action) -> None:
        if self.open_game.save.over:
            self._seek(0)
        self._advance()

    def on_halt(self, _action: Action) -> None:
        self._timer.stop()

    def on_wake(self, _action: Action) -> None:
        if self._timer.is_due:
            self._advance()

    def settle(self) -> None:
        frame = self.context.frame
        frame.playing, frame.wake_in = True, self._timer.left(frame.tumble)

    def show(self) -> str:
        context, open_game, at = self.context, self.open_game, self.at
        position = open_game.position(
            lingering=open_game.turn_just_ended and not open_game.save.over
        )
        if not self._timer.running:
            label = _("Watch again") if position.over else _("Watch")
            main = Button(label, Tap("run"), _("from here") if at and not position.over else "")
        else:
            main = Button(_("Pause"), Tap("halt"))
        board = replace(
            open_game.board(position),
            prompt=_("Move {at} of {of}.", at=at, of=len(self.plays))
            if at
            else _("Before the first move."),
            main=main,
            others=(
                Button(_("Back"), Tap("step", "-1") if at else None),
                Button(_("Next move"), None if position.over else Tap("step", "1")),
            ),
        )
        variables = page_variables(open_game, position, board)
        return context.page(
            "screens/replay.html", open_game.view.game.name, **variables, replay=self
        )


SCREEN = ReplayScreen
