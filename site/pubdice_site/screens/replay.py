"""A finished game, move by move, on its own board."""

from dataclasses import replace

from pubdice.match import timed_move
from pubdice.saves import Clock
from pubdice_site.board.position import Button, Tap
from pubdice_site.device import Action
from pubdice_site.language import _
from pubdice_site.play.cues import Cues
from pubdice_site.play.loading import load_game
from pubdice_site.play.pacing import EARLY
from pubdice_site.play.seating import Seating
from pubdice_site.play.throwing import show_light_throw
from pubdice_site.screens.screen import Screen

EACH_MOVE = 1.1
"""Seconds, at normal speed."""


class ReplayScreen(Screen):
    def open(self) -> None:
        context = self.context
        # A copy of its own, which is wound back and never stored.
        self.open_game = load_game(self.part(0), context.saved_games, context.device.now)
        if not self.open_game.match.over:
            context.go(f"/play/{self.part(0)}", replace=True)
        self.open_game.save.draft = {}
        self.plays = tuple(self.open_game.match.plays)
        self._due: float | None = None
        """When the next move is shown, while the replay runs by itself."""
        self._seek(0)

    @property
    def at(self) -> int:
        return len(self.open_game.match.plays)

    def _seek(self, length: int) -> None:
        match = self.open_game.match
        if length < self.at:
            match.rewind(max(0, length))
        for play in self.plays[self.at : max(0, length)]:
            match.record(play)
        self.open_game.seat_players()
        timed = timed_move(match.moves)
        self.open_game.save.clock = Clock(timed.after, None) if timed and timed.after else None

    def _words(self) -> str:
        recent = self.open_game.match.recent
        return " ".join(said.text for said in self.open_game.narrate(recent[-1])) if recent else ""

    def _advance(self) -> None:
        context = self.context
        if self.at < len(self.plays):
            self._seek(self.at + 1)
            if self.plays[self.at - 1].faces and self._due is not None:
                show_light_throw(context.frame, context.settings.pace)
            context.announce(self._words())
        if self._due is not None:
            wait = context.frame.tumble + EACH_MOVE * context.settings.pace
            self._due = None if self.open_game.match.over else context.device.now() + wait

    def on_step(self, action: Action) -> None:
        self._due = None
        self._seek(self.at + int(action.arg))
        self.context.announce(self._words())

    def on_seek(self, action: Action) -> None:
        self._due = None
        self._seek(int(action.text))

    def on_run(self, _action: Action) -> None:
        if self.open_game.match.over:
            self._seek(0)
        self._due = self.context.device.now()
        self._advance()

    def on_halt(self, _action: Action) -> None:
        self._due = None

    def on_wake(self, _action: Action) -> None:
        if self._due is not None and self.context.device.now() >= self._due - EARLY:
            self._advance()

    def settle(self) -> None:
        frame = self.context.frame
        frame.playing = True
        if self._due is not None:
            frame.wake_in = max(0.0, self._due - self.context.device.now() - frame.tumble)

    def show(self) -> str:
        context, open_game, at = self.context, self.open_game, self.at
        lingering = open_game.turn_just_ended and not open_game.match.over
        position = open_game.position(lingering=lingering)
        board = open_game.board(position)
        if self._due is None:
            label = _("Watch again") if position.over else _("Watch")
            main = Button(label, Tap("run"), _("from here") if at and not position.over else "")
        else:
            main = Button(_("Pause"), Tap("halt"))
        board = replace(
            board,
            prompt=_("Move {at} of {of}.", at=at, of=len(self.plays))
            if at
            else _("Before the first move."),
            main=main,
            others=(
                Button(_("Back"), Tap("step", "-1") if at else None),
                Button(_("Next move"), None if position.over else Tap("step", "1")),
            ),
        )
        return context.page(
            "screens/replay.html",
            position.game.name,
            **board.show,
            open_game=open_game,
            view=open_game.view,
            position=position,
            board=board,
            keyed=None,
            card=None,
            cues=Cues(),
            seating=Seating(),
            replay=self,
        )


SCREEN = ReplayScreen
