"""The board: turns taps, computers' choices and the end of a clock into plays."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from pubdice import advice
from pubdice.dice import throw
from pubdice.match import Moment, timed_move
from pubdice.protocol import Play
from pubdice.records import plain_roll
from pubdice.saves import read_play
from pubdice_site.coach import Hint, can_hint, hint
from pubdice_site.device import Action, StillLoading
from pubdice_site.keypad import hold, keying
from pubdice_site.narration import Said
from pubdice_site.pacing import Pacing
from pubdice_site.screen import Screen
from pubdice_site.table import Button, Table, Tap
from pubdice_site.view import Board

TUMBLE = 0.55
"""Seconds, at normal speed."""


class PlayScreen(Screen):
    def open(self) -> None:
        self.sitting = self.pub.sitting(self.part(0))
        self.pacing = Pacing(self.pub, self.sitting)
        self._shout: Said | None = None
        self._headline = ""
        self._hint_open = self._hint_told = False
        self._call_time()

    def leave(self) -> None:
        self._call_time()
        self.sitting.run_clock(False)

    def handle(self, action: Action) -> None:
        # A tap that comes after 0:00 comes too late, even if no timer has fired yet.
        if not self._call_time():
            super().handle(action)

    def on_play(self, action: Action) -> None:
        game = self.sitting.match.game
        self.pacing.play_on(None)
        self._make(read_play(game, text) for text in action.arg.split())

    def on_draft(self, action: Action) -> None:
        key, _, value = action.arg.partition("=")
        self.sitting.save.draft[key] = value
        self.sitting.store()
        self.pub.sound("pick")

    def on_type(self, action: Action) -> None:
        self.sitting.save.draft[action.arg] = action.text
        self.sitting.store()

    def on_face(self, action: Action) -> None:
        if keyed := keying(self.sitting):
            play = keyed.play._replace(faces=(*keyed.faces, int(action.arg)))
            if len(play.faces) == keyed.dice:
                self._make([play])
            else:
                hold(self.sitting, play)
            self.pub.sound("pick")

    def on_undo(self, _: Action) -> None:
        keyed = keying(self.sitting)
        if keyed and keyed.faces:
            hold(self.sitting, keyed.play._replace(faces=keyed.faces[:-1]))
        elif keyed and keyed.chosen and not self.sitting.players[keyed.play.seat].computer:
            hold(self.sitting, None)
        else:
            self.sitting.undo()
        self.pacing = Pacing(self.pub, self.sitting)
        self._shout, self._headline = None, ""
        self.pub.announce("Taken back.")

    def on_hint(self, _: Action) -> None:
        self._hint_open = not self._hint_open
        self._hint_told = False

    def on_pause(self, _: Action) -> None:
        self.sitting.run_clock(False)
        self.pub.frame.focus = "main"

    def on_resume(self, _: Action) -> None:
        self.sitting.run_clock(True)
        self.pacing.start_again()

    def on_play_on(self, action: Action) -> None:
        self.pacing.play_on(action.arg)
        self.on_hurry(action)

    def on_stop(self, _: Action) -> None:
        self.pacing.play_on(None)

    def on_wake(self, action: Action) -> None:
        if self.pacing.is_due:
            self.on_hurry(action)

    def on_hurry(self, _: Action) -> None:
        """Do now whatever the app was about to do by itself."""
        sitting = self.sitting
        self.pacing.start_again()
        if sitting.match.over:
            self.pub.go(f"/result/{sitting.save.id}", replace=True)
        elif self.pacing.until is not None:
            self._play_on()
        elif (seat := self.pacing.computer) is not None:
            level, pub = sitting.players[seat].computer, self.pub
            try:
                self._make([advice.choose(sitting.match, seat, level, pub.below, pub.device.table)])
            except StillLoading:
                if pub.facts.get("tables") == "failed":
                    pub.notice = "The computer needs a file that did not download. Trying again."

    def _play_on(self) -> None:
        rolls = (plain_roll(self.sitting.match.moves) for _ in range(self.pacing.next_throws()))
        self._make(roll.play() for roll in rolls if roll)
        table = self.sitting.table()
        if not plain_roll(table.moves) or table.events(self.pacing.until or ""):
            self.pacing.play_on(None)

    def _call_time(self) -> bool:
        timed = timed_move(self.sitting.match.moves)
        if timed is None or self.sitting.seconds_left != 0:
            return False
        # Dice that are already in the air finish their turn.
        keyed = keying(self.sitting)
        if keyed and keyed.chosen:
            return False
        self.pub.sound("alarm", at_once=True)
        self._make([timed.play()])
        self._shout = self._shout or Said(timed.seat, "", "Time!")
        return True

    def _make(self, plays: Iterable[Play]) -> None:
        sitting, moments = self.sitting, []
        for play in plays:
            move = sitting.match.move_for(play)
            if move.blanks and not play.words:
                play = sitting.with_answers(move, play)
            if move.dice and not play.faces:
                if sitting.save.real_dice:
                    hold(sitting, play)
                    break
                play = play._replace(faces=throw(move, self.pub.below))
            moments.append(sitting.record(play))
            # A hint lasts through a run of decisions, such as a keep and then whether to bank.
            self._hint_open &= not play.faces and sitting.match.next_seat == play.seat
            self._hint_told = False
        self.pacing.start_again(just_ended=sitting.match.over)
        if moments:
            if sitting.match.over:
                self.pub.finish(sitting.save)
            sitting.store()
            self._tell(moments)

    def _tell(self, moments: list[Moment[Any]]) -> None:
        pub, sitting = self.pub, self.sitting
        racing = self.pacing.racing
        if racing and not sitting.match.over:
            self._shout = None
            pub.sound("pick")
            return
        lines = [said for m in moments[-1 if racing else 0 :] for said in sitting.narrate(m)]
        if not sitting.save.real_dice and any(moment.play.faces for moment in moments):
            pub.frame.tumble = TUMBLE * pub.settings.pace
            pub.sound("roll", at_once=True)
        self._shout = next((said for said in reversed(lines) if said.shout), None)
        if sounds := [said.sound for said in lines if said.sound]:
            pub.sound(sounds[-1])
        pub.announce(" ".join(said.text for said in lines))

    def _board(self, table: Table[Any]) -> Board:
        """The view's board, with the app's own button where no person has a move to make."""
        board = self.sitting.board(table)
        if table.over:
            main = Button("See the result", Tap("hurry"))
            return replace(board, prompt="", main=main, others=(), focus="")
        if self.pacing.until is not None:
            return replace(board, main=Button("Stop", Tap("stop"), "Playing on"), others=())
        if (seat := self.pacing.computer) is not None:
            main = Button("Hurry up", Tap("hurry"), f"{table.players[seat].name} is playing")
            prompt = "The computer is taking its turn."
            others = [button for button in board.others if button.tap]
            return replace(board, prompt=prompt, main=main, others=others)
        return board

    @property
    def _turn(self) -> str:
        """Whose the board's controls are. While the app plays, they are the whole table's."""
        match = self.sitting.match
        if match.over:
            return "over"
        by_itself = self.pacing.until is not None or self.pacing.computer is not None
        if by_itself:
            return ""
        return "table" if match.next_seat is None else f"seat {match.next_seat}"

    def _hint(self) -> Hint | None:
        """None while its table is on the way."""
        pub, sitting = self.pub, self.sitting
        try:
            found = hint(sitting, pub.device.table)
        except StillLoading:
            return None
        if not sitting.save.hinted:
            sitting.save.hinted = True
            sitting.store()
        if not self._hint_told:
            self._hint_told = True
            pub.announce(f"{found.suggestions[0].move}. {found.suggestions[0].why}")
        return found

    def show(self) -> str:
        pub, sitting = self.pub, self.sitting
        keyed = keying(sitting)
        table = sitting.table(live=not (keyed and keyed.chosen))
        board = self._board(table)
        if board.headline != self._headline:
            self._headline = board.headline
            pub.frame.focus = board.focus or pub.frame.focus
            pub.announce(board.headline if board.headline.endswith("!") else f"{board.headline}.")
        self.pacing.set_timer()
        pub.frame.playing = True
        taking_back = keyed is not None and (
            bool(keyed.faces) or (keyed.chosen and not table.players[keyed.play.seat].computer)
        )
        coached = pub.settings.on("hints") and sitting.view.about.takes_skill
        hintable = coached and not keyed and table.by_hand(table.seat) and can_hint(sitting.match)
        self._hint_open &= hintable
        return pub.page(
            "screens/paused.html" if sitting.paused else f"{sitting.view.files}.html",
            table.game.name,
            **board.show,
            sitting=sitting,
            view=sitting.view,
            table=table,
            board=board,
            turn=self._turn,
            keyed=keyed,
            shout=self._shout,
            coached=coached,
            hintable=hintable,
            hint_open=self._hint_open,
            hint=self._hint() if self._hint_open else None,
            can_undo=taking_back or sitting.undo_point is not None,
        )


SCREEN = PlayScreen
