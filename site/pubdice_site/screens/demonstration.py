"""Show me: `#/show/GAME` plays a game's demonstration on its real board, with a ghost finger.

The rest of the address says where it was asked for: `/rules`, or `/rules/SAVE`.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from pubdice.match import Match
from pubdice.protocol import Value
from pubdice.records import play_steps
from pubdice.saves import Player
from pubdice.saves.log import new_save
from pubdice.session import Session
from pubdice.session.dice import ScriptedDice
from pubdice_site.board.demo import Beat, find_demo
from pubdice_site.board.position import Help
from pubdice_site.board.view import find_view
from pubdice_site.device import Action, Frame
from pubdice_site.live.board import LiveBoard
from pubdice_site.play.open_game import OpenGame
from pubdice_site.play.timer import Timer
from pubdice_site.screens.screen import Screen

CAST = ("Ana", "Ben", "Cleo")
# Seconds.
A_GLANCE, A_WORD, A_TAP = 1.4, 0.28, 0.9


class DemonstrationScreen(Screen):
    def open(self) -> None:
        self.view = find_view(self.part(0))
        self.demo = find_demo(self.view.game.id, self._rules)
        self.running, self._timer = True, Timer(self.context.device.now)
        self._wind_to(0)

    @property
    def _rules(self) -> Mapping[str, Value]:
        """Those of the game that is under way, or else of the next one."""
        if self.part(2):
            return self.context.open_game(self.part(2)).session.match.setup.rules
        return self.context.house_rules(self.view)

    @property
    def beat(self) -> Beat:
        return self.demo.beats[self.at]

    @property
    def at_the_end(self) -> bool:
        return self.at == len(self.demo.beats) - 1

    @property
    def way_back(self) -> str:
        game_id = self.view.game.id
        if self.part(1) == "next":
            return "/next"
        return "/".join(("", "rules", game_id, *self.path[2:])) if self.part(1) else f"/{game_id}"

    def _wind_to(self, at: int) -> None:
        """Its session has nowhere to store, and a clock that stands still while people read."""
        cast = [Player(name, name, seat) for seat, name in enumerate(CAST[: self.demo.players])]
        save, self._dice = new_save("demo", self.view.game, cast, self.demo.rules), ScriptedDice()
        self.open_game = OpenGame(Session(save, self._dice, drafting=self.view.drafting))
        self.live = LiveBoard(self.context, self.open_game, Help())
        with self._unheard():
            self._begin(0)
            while self.at < at:
                self._finish_beat()
            self.live.settle()

    @contextmanager
    def _unheard(self) -> Iterator[None]:
        frame, self.context.frame = self.context.frame, Frame()
        yield
        self.context.frame = frame

    def _begin(self, at: int) -> None:
        self.at, self._told = at, False
        self._taps = self.beat.taps.split()
        session = self.open_game.session
        ahead = Match(session.match.game, session.match.setup, session.match.plays)
        play_steps(ahead, self.beat.after)
        session.follow(ahead.plays[len(session.match.plays) :])
        if self.beat.after:
            self.live.start_again()
        elif self.beat.taps and self.live.pacing.lingering:
            self.live.handle(Action("hurry"))
        play_steps(ahead, self.beat.steps)
        self._dice.load(
            play.faces for play in ahead.plays[len(session.match.plays) :] if play.faces
        )
        self._wait(A_GLANCE + A_WORD * len(str(self.beat.words).split()))

    def _wait(self, seconds: float) -> None:
        pause = seconds * max(1, self.context.settings.pace)
        self._timer.start(self.context.frame.tumble + pause)

    def _tap(self) -> None:
        """Make the finger's next tap, and go on to the next words when there are no more."""
        if self._taps:
            with self._unheard():
                self.live.settle()
            if not (tap := self.live.board.controls[control := self._taps.pop(0)]):
                raise LookupError(f"{control} cannot be tapped")
            self.live.handle(Action(*tap))
        if self._taps:
            self._wait(A_TAP)
        elif not self.at_the_end:
            self._begin(self.at + 1)

    def _finish_beat(self) -> None:
        at = self.at
        while self.at == at and not self.at_the_end:
            self._tap()

    def handle(self, action: Action) -> None:
        if action.do in ("wake", "step", "again"):
            super().handle(action)
        else:
            # People will tap what the finger points at, or anything else on the board.
            self._tap()

    def on_wake(self, _action: Action) -> None:
        if self.running and self._timer.is_due:
            self._tap()

    def on_step(self, action: Action) -> None:
        self.running = False
        if int(action.arg) > 0:
            self._finish_beat()
        else:
            self._wind_to(self.at - 1)

    def on_again(self, _action: Action) -> None:
        self.running = True
        self._wind_to(0)

    def settle(self) -> None:
        context, frame = self.context, self.context.frame
        focus, self.variables = frame.focus, self.live.settle()
        frame.focus, frame.wake_in, frame.pointed = focus, None, self._taps[:1]
        if not self._told:
            self._told, frame.announcement = True, ""
            context.announce(str(self.beat.words))
        if self.running and not self.at_the_end:
            frame.wake_in = self._timer.left(frame.tumble)

    def show(self) -> str:
        return self.context.page(
            "screens/demonstration.html",
            self.view.game.name,
            **self.variables,
            screen=self,
            has_finger=bool(self._taps),
        )


SCREEN = DemonstrationScreen
