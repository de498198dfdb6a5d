"""Show me: `#/show/GAME` plays a game's demonstration on its real board, with a ghost finger.

The rest of the address says where it was asked for: `/rules`, or `/rules/SAVE`.
"""

from collections import deque

from pubdice.match import Match
from pubdice.protocol import Faces, Move
from pubdice.records import play_steps
from pubdice.saves import Player
from pubdice_site.board.demo import Beat, find_demo
from pubdice_site.board.view import find_view
from pubdice_site.device import Action, Frame
from pubdice_site.play.pacing import EARLY
from pubdice_site.play.pointing import action_of, pointed
from pubdice_site.screens.offstage import offstage
from pubdice_site.screens.play import PlayScreen
from pubdice_site.screens.screen import Screen

CAST = ("Ana", "Ben", "Cleo")
# Seconds.
A_GLANCE, A_WORD, A_TAP = 1.4, 0.28, 0.9


class _ScriptedBoard(PlayScreen):
    def open(self) -> None:
        super().open()
        self._script: deque[Faces] = deque()

    def thrown(self, move: Move) -> Faces:
        return self._script.popleft()

    def begin_beat(self, beat: Beat) -> None:
        game = self.open_game
        ahead = Match(game.match.game, game.match.setup)
        for play in game.match.plays:
            ahead.record(play)
        play_steps(ahead, beat.after)
        for play in ahead.plays[len(game.match.plays) :]:
            game.record(play)
        if beat.after:
            self.begin()
        elif beat.taps and self.pacing.lingering:
            self.on_hurry(Action("hurry"))
        play_steps(ahead, beat.steps)
        coming = ahead.plays[len(game.match.plays) :]
        self._script = deque(play.faces for play in coming if play.faces)


class DemonstrationScreen(Screen):
    def open(self) -> None:
        self.view = find_view(self.part(0))
        self.demo = find_demo(self.view.game.id)
        self.running = True
        self._wind_to(0)

    @property
    def beat(self) -> Beat:
        return self.demo.beats[self.at]

    @property
    def at_the_end(self) -> bool:
        return self.at == len(self.demo.beats) - 1

    @property
    def way_back(self) -> str:
        game_id = self.view.game.id
        return "/".join(("", "rules", game_id, *self.path[2:])) if self.part(1) else f"/{game_id}"

    def _wind_to(self, at: int) -> None:
        stage = offstage(self.context)
        cast = [Player(name, name, seat) for seat, name in enumerate(CAST[: self.demo.players])]
        stage.start(self.view.game, cast, self.demo.rules, real_dice=False)
        self.board = _ScriptedBoard(stage, [stage.saved_games.last_played])
        self._begin(0)
        while self.at < at:
            self._finish_beat()
        self.board.settle()

    def _begin(self, at: int) -> None:
        self.at, self._told = at, False
        self._taps = self.beat.taps.split()
        self.board.begin_beat(self.beat)
        self._wait(A_GLANCE + A_WORD * len(str(self.beat.words).split()))

    def _wait(self, seconds: float) -> None:
        pause = seconds * max(1, self.context.settings.pace)
        self._due = self.context.device.now() + self.board.context.frame.tumble + pause

    def _tap(self) -> None:
        """Make the finger's next tap, and go on to the next words when there are no more."""
        board = self.board
        if self._taps:
            # The board must be read as it stands, without sounding it again.
            frame, board.context.frame = board.context.frame, Frame()
            board.settle()
            action = action_of(board.show(), self._taps.pop(0))
            board.context.frame = frame
            board.handle(action)
        if self._taps:
            self._wait(A_TAP)
        elif not self.at_the_end:
            self._begin(self.at + 1)

    def _finish_beat(self) -> None:
        at = self.at
        while self.at == at and not self.at_the_end:
            self._tap()

    def handle(self, action: Action) -> None:
        self.board.context.frame = self.context.frame
        if action.do in ("wake", "step", "again"):
            super().handle(action)
        else:
            # People will tap what the finger points at, or anything else on the board.
            self._tap()

    def on_wake(self, _action: Action) -> None:
        if self.running and self.context.device.now() >= self._due - EARLY:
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
        self.board.context.frame, focus = frame, frame.focus
        self.board.settle()
        frame.focus, frame.wake_in = focus, None
        if not self._told:
            self._told, frame.announcement = True, ""
            context.announce(str(self.beat.words))
        if self.running and not self.at_the_end:
            frame.wake_in = max(0.0, self._due - context.device.now() - frame.tumble)

    def show(self) -> str:
        page = self.context.page(
            "screens/demonstration.html",
            self.view.game.name,
            **self.board.variables,
            screen=self,
            has_finger=bool(self._taps),
        )
        return pointed(page, self._taps[:1])


SCREEN = DemonstrationScreen
