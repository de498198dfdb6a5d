"""The board: turns taps, computers' choices and the end of a clock into plays."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from pubdice import advice
from pubdice.dice import throw
from pubdice.match import Moment, timed_move
from pubdice.protocol import Play, Seat
from pubdice.records import plain_roll
from pubdice.saves import read_play
from pubdice_site.board.coaching import Coaching
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.view import Board
from pubdice_site.device import Action, StillLoading
from pubdice_site.language import _
from pubdice_site.play.hints import Hint, can_hint, hint
from pubdice_site.play.keypad import hold, keying
from pubdice_site.play.narration import Said
from pubdice_site.play.pacing import Pacing
from pubdice_site.screens.screen import Screen

TUMBLE = 0.55
"""Seconds, at normal speed."""


class PlayScreen(Screen):
    def open(self) -> None:
        self.open_game = self.context.open_game(self.part(0))
        self.pacing = self._new_pacing()
        self._shout: Said | None = None
        self._headline = ""
        self._hint_open = False
        self._hint: Hint | None = None
        """None while the hint is closed, or its strategy file is on the way."""
        self._call_time()

    def _new_pacing(self) -> Pacing:
        return Pacing(self.open_game, self.context.device.now, self.context.settings.pace)

    def leave(self) -> None:
        self._call_time()
        self.open_game.run_clock(False)

    def handle(self, action: Action) -> None:
        # A tap that comes after 0:00 comes too late, even if no timer has fired yet.
        if not self._call_time():
            super().handle(action)
        self._follow_with_hint()

    def on_play(self, action: Action) -> None:
        game = self.open_game.match.game
        self.pacing.play_on(None)
        self._make(read_play(game, text) for text in action.arg.split())

    def on_draft(self, action: Action) -> None:
        key, value = action.pair
        self.open_game.save.draft[key] = value
        self.open_game.store()
        self.context.sound("pick")

    def on_type(self, action: Action) -> None:
        self.open_game.save.draft[action.arg] = action.text
        self.open_game.store()

    def on_face(self, action: Action) -> None:
        if keyed := keying(self.open_game):
            play = keyed.play._replace(faces=(*keyed.faces, int(action.arg)))
            if len(play.faces) == keyed.dice:
                self._make([play])
            else:
                hold(self.open_game, play)
            self.context.sound("pick")

    def on_undo(self, _action: Action) -> None:
        keyed = keying(self.open_game)
        if keyed and keyed.faces:
            hold(self.open_game, keyed.play._replace(faces=keyed.faces[:-1]))
        elif keyed and keyed.chosen and not self.open_game.players[keyed.play.seat].computer:
            hold(self.open_game, None)
        else:
            self.open_game.undo()
        self.pacing = self._new_pacing()
        self._shout, self._headline, self._hint = None, "", None
        self.context.announce(_("Taken back."))

    def on_hint(self, _action: Action) -> None:
        self._hint_open, self._hint = not self._hint_open, None

    def on_pause(self, _action: Action) -> None:
        self.open_game.run_clock(False)
        self.context.frame.focus = "main"

    def on_resume(self, _action: Action) -> None:
        self.open_game.run_clock(True)
        self.pacing.start_again()

    def on_play_on(self, action: Action) -> None:
        self.pacing.play_on(action.arg)
        self.on_hurry(action)

    def on_stop(self, _action: Action) -> None:
        self.pacing.play_on(None)

    def on_wake(self, action: Action) -> None:
        if self.pacing.is_due:
            self.on_hurry(action)

    def on_hurry(self, _action: Action) -> None:
        """Do now whatever the app was about to do by itself."""
        open_game = self.open_game
        self.pacing.start_again()
        if open_game.match.over:
            self.context.go(f"/result/{open_game.save.id}", replace=True)
        elif self.pacing.until is not None:
            self._play_on()
        elif (seat := self.pacing.computer) is not None:
            self._computer_plays(seat)

    def _computer_plays(self, seat: Seat) -> None:
        context, match = self.context, self.open_game.match
        level = self.open_game.players[seat].computer
        try:
            play = advice.choose(match, seat, level, context.below, context.device.strategy_file)
        except StillLoading:
            if context.facts.get("strategy-files") == "failed":
                context.notice = _("The computer needs a file that did not download. Trying again.")
        else:
            self._make([play])

    def _play_on(self) -> None:
        match = self.open_game.match
        rolls = (plain_roll(match.moves) for _throw in range(self.pacing.next_throws()))
        self._make(roll.play() for roll in rolls if roll)
        arrived = any(event.kind == self.pacing.until for event in match.recent[-1].events)
        if arrived or not plain_roll(match.moves):
            self.pacing.play_on(None)

    def _call_time(self) -> bool:
        timed = timed_move(self.open_game.match.moves)
        if timed is None or self.open_game.seconds_left != 0:
            return False
        # Dice that are already in the air finish their turn.
        keyed = keying(self.open_game)
        if keyed and keyed.chosen:
            return False
        self.context.sound("alarm", at_once=True)
        self._make([timed.play()])
        self._shout = self._shout or Said(timed.seat, "", _("Time!"))
        return True

    def _make(self, plays: Iterable[Play]) -> None:
        open_game, moments = self.open_game, []
        for play in plays:
            move = open_game.match.move_for(play)
            if move.blanks and not play.words:
                play = play._replace(words=open_game.answers)
            if move.dice and not play.faces:
                if open_game.save.real_dice:
                    hold(open_game, play)
                    break
                play = play._replace(faces=throw(move, self.context.below))
            moments.append(open_game.record(play))
            # A hint lasts through a run of decisions, such as a keep and then whether to bank.
            self._hint_open &= not play.faces and open_game.match.next_seat == play.seat
            self._hint = None
        self.pacing.start_again(just_ended=open_game.match.over)
        if moments:
            if open_game.match.over:
                self.context.finish(open_game.save)
            open_game.store()
            self._tell(moments)

    def _tell(self, moments: list[Moment[Any]]) -> None:
        context, open_game = self.context, self.open_game
        racing = self.pacing.racing
        if racing and not open_game.match.over:
            self._shout = None
            context.sound("pick")
            return
        lines = [said for m in moments[-1 if racing else 0 :] for said in open_game.narrate(m)]
        if not open_game.save.real_dice and any(moment.play.faces for moment in moments):
            context.frame.tumble = TUMBLE * context.settings.pace
            context.sound("roll", at_once=True)
        self._shout = next((said for said in reversed(lines) if said.shout), None)
        if sounds := [said.sound for said in lines if said.sound]:
            context.sound(sounds[-1])
        context.announce(" ".join(said.text for said in lines))

    def _board(self, position: Position[Any]) -> Board:
        """The view's board, with the app's own button where no person has a move to make."""
        board = self.open_game.board(position)
        if position.over:
            main = Button(_("See the result"), Tap("hurry"))
            return replace(board, prompt="", main=main, others=(), focus="")
        if self.pacing.until is not None:
            return replace(board, main=Button(_("Stop"), Tap("stop"), _("Playing on")), others=())
        if (seat := self.pacing.computer) is not None:
            main = Button(
                _("Hurry up"),
                Tap("hurry"),
                _("{name} is playing", name=position.players[seat].name),
            )
            prompt = _("The computer is taking its turn.")
            others = [button for button in board.others if button.tap]
            return replace(board, prompt=prompt, main=main, others=others)
        return board

    @property
    def _turn(self) -> str:
        """Whose the board's controls are. While the app plays, they are the whole table's."""
        match = self.open_game.match
        if match.over:
            return "over"
        by_itself = self.pacing.until is not None or self.pacing.computer is not None
        if by_itself:
            return ""
        return "table" if match.next_seat is None else f"seat {match.next_seat}"

    @property
    def _coaching(self) -> Coaching[Any] | None:
        return self.open_game.view.coaching if self.context.settings.on("hints") else None

    @property
    def _hintable(self) -> bool:
        game = self.open_game
        if not self._coaching or keying(game) or not can_hint(game.match):
            return False
        return not game.players[game.match.next_seat or 0].computer

    def _follow_with_hint(self) -> None:
        """Keep an open hint up with the game. Once one has been seen, the game is marked."""
        game, coaching = self.open_game, self._coaching
        self._hint_open = self._hint_open and self._hintable
        if not (self._hint_open and coaching) or self._hint:
            return
        try:
            self._hint = hint(game.match, coaching, game.scene, self.context.device.strategy_file)
        except StillLoading:
            return
        if not game.save.hinted:
            game.save.hinted = True
            game.store()
        best = self._hint.suggestions[0]
        self.context.announce(best.move, best.why)

    def _shown_position(self) -> Position[Any]:
        keyed = keying(self.open_game)
        return self.open_game.position(live=not (keyed and keyed.chosen))

    def settle(self) -> None:
        context, frame = self.context, self.context.frame
        self._position = self._shown_position()
        self._shown = board = self._board(self._position)
        if board.headline != self._headline:
            self._headline = board.headline
            frame.focus = board.focus or frame.focus
            context.announce(board.headline)
        if self.pacing.ticks():
            context.sound("tick")
        frame.wake_in, frame.playing = self.pacing.schedule(frame.tumble), True

    def show(self) -> str:
        context, open_game = self.context, self.open_game
        keyed = keying(open_game)
        position, board = self._position, self._shown
        taking_back = keyed is not None and (
            bool(keyed.faces) or (keyed.chosen and not position.players[keyed.play.seat].computer)
        )
        return context.page(
            "screens/paused.html" if open_game.paused else f"{open_game.view.folder}/board.html",
            position.game.name,
            **board.show,
            open_game=open_game,
            view=open_game.view,
            position=position,
            board=board,
            turn=self._turn,
            keyed=keyed,
            shout=self._shout,
            coached=self._coaching is not None,
            hintable=self._hintable,
            hint_open=self._hint_open,
            hint=self._hint,
            can_undo=taking_back or open_game.undo_point is not None,
        )


SCREEN = PlayScreen
