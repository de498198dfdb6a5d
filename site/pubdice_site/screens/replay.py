"""A finished game, move by move, on its own board."""

from dataclasses import replace

from pubdice.match import timed_move
from pubdice.saves import Clock
from pubdice_site.device import Action
from pubdice_site.opening import open_sitting
from pubdice_site.pacing import EARLY
from pubdice_site.screen import Screen
from pubdice_site.table import Button, Tap

# Seconds, at normal speed.
TUMBLE = 0.45
EACH_MOVE = 1.1


class ReplayScreen(Screen):
    def open(self) -> None:
        pub = self.pub
        # A sitting of its own, which is wound back and never stored.
        self.sitting = open_sitting(self.part(0), pub.shelf, pub.device.now)
        if not self.sitting.match.over:
            pub.go(f"/play/{self.part(0)}", replace=True)
        self.plays = tuple(self.sitting.match.plays)
        self._due: float | None = None
        """When the next move is shown, while the replay runs by itself."""
        self._seek(0)

    @property
    def at(self) -> int:
        return len(self.sitting.match.plays)

    def _seek(self, length: int) -> None:
        match = self.sitting.match
        if length < self.at:
            match.rewind(max(0, length))
        for play in self.plays[self.at : max(0, length)]:
            match.record(play)
        timed = timed_move(match.moves)
        self.sitting.save.clock = Clock(timed.after, None) if timed and timed.after else None

    def _words(self) -> str:
        recent = self.sitting.match.recent
        return " ".join(said.text for said in self.sitting.narrate(recent[-1])) if recent else ""

    def _advance(self) -> None:
        pub = self.pub
        if self.at < len(self.plays):
            self._seek(self.at + 1)
            if self.plays[self.at - 1].faces and self._due is not None:
                pub.frame.tumble = TUMBLE * pub.settings.pace
                pub.sound("roll", at_once=True)
            pub.announce(self._words())
        if self._due is not None:
            wait = pub.frame.tumble + EACH_MOVE * pub.settings.pace
            self._due = None if self.sitting.match.over else pub.device.now() + wait

    def on_step(self, action: Action) -> None:
        self._due = None
        self._seek(self.at + int(action.arg))
        self.pub.announce(self._words())

    def on_seek(self, action: Action) -> None:
        self._due = None
        self._seek(int(action.text))

    def on_run(self, _: Action) -> None:
        if self.sitting.match.over:
            self._seek(0)
        self._due = self.pub.device.now()
        self._advance()

    def on_halt(self, _: Action) -> None:
        self._due = None

    def on_wake(self, _: Action) -> None:
        if self._due is not None and self.pub.device.now() >= self._due - EARLY:
            self._advance()

    def show(self) -> str:
        pub, sitting, at = self.pub, self.sitting, self.at
        table = sitting.table()
        board = sitting.board(table)
        if self._due is None:
            label = "Watch again" if table.over else "Watch"
            main = Button(label, Tap("run"), "from here" if at and not table.over else "")
        else:
            main = Button("Pause", Tap("halt"))
            pub.frame.wake_in = max(0.0, self._due - pub.device.now() - pub.frame.tumble)
        board = replace(
            board,
            prompt=f"Move {at} of {len(self.plays)}." if at else "Before the first move.",
            main=main,
            others=(
                Button("Back", Tap("step", "-1") if at else None),
                Button("Next move", None if table.over else Tap("step", "1")),
            ),
        )
        pub.frame.playing = True
        return pub.page(
            "screens/replay.html",
            table.game.name,
            **board.show,
            sitting=sitting,
            view=sitting.view,
            table=table,
            board=board,
            turn="",
            keyed=None,
            shout=None,
            hint_open=False,
            replay=self,
        )


SCREEN = ReplayScreen
