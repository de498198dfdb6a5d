"""A board or a pad in play: it turns taps, computers' choices and a clock's end into plays."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from pubdice import advice
from pubdice.observation import Moment
from pubdice.protocol import Play, Refused, Seat
from pubdice.records import plain_roll
from pubdice.saves.log import read_play
from pubdice_site.board.position import Button, Help, Position, Tap
from pubdice_site.board.view import Board
from pubdice_site.context import AppContext
from pubdice_site.device import Action, StillLoading, dispatch
from pubdice_site.language import _
from pubdice_site.live.page import page_variables
from pubdice_site.live.peeking import Peeking
from pubdice_site.live.show import Show
from pubdice_site.play.by_ear import dice_in_words
from pubdice_site.play.hint_card import HintCard
from pubdice_site.play.open_game import OpenGame
from pubdice_site.play.pacing import ONE_THROW, Pacing
from pubdice_site.play.seating import seating
from pubdice_site.play.throwing import coming_throw

_SOLVING_AT_ONCE = 0.08
"""Seconds for which a tap may have to wait, while house rules are solved between frames."""


class LiveBoard:
    def __init__(
        self, context: AppContext, game: OpenGame, help: Help, edges: Sequence[str] = ()
    ) -> None:
        """`edges` has each seat's, if the tablet lies between the players."""
        self._context, self._game, self._session = context, game, game.session
        self._help, self._edges = help, edges
        self._hint_card = HintCard(game, help)
        self._peeking = Peeking(context, game, edges)
        advised = help.coach or any(player.computer for player in game.players)
        self._solving = advised and advice.prepare(game.session.observe())
        self.board = Board()
        """As it was last shown."""
        self.start_again()

    def start_again(self) -> None:
        """The game has jumped, so nothing that was on show still stands."""
        context = self._context
        self.pacing = Pacing(self._session, context.device.now, context.settings.pace)
        self._show = Show(context, self._game, self.pacing, self._help)
        self._hint_card.moved_on(stays_open=True)
        self._peeking.drop()

    def jumped(self, words: str) -> None:
        """Undo or a correction has changed the game, as these words say."""
        self._game.told = words
        self._context.announce(words)
        self.start_again()

    def arrive(self, to_the_end: bool) -> None:
        self.call_time()
        if untold := self._game.take_untold():
            self.tell(untold)
        else:
            self._peeking.arrive()
        if to_the_end and self._game.can_play_itself:
            self.pacing.play_on("")

    def leave(self) -> None:
        self.call_time()
        self._game.run_clock(False)

    def handle(self, action: Action, pad_keys: object = None) -> None:
        if self._peeking.handle(action, self.board):
            return
        # Ignore taps after the deadline. Scans still count, because phones hand in after it.
        if not self.call_time() or action.do == "scan":
            dispatch(action, pad_keys, self)

    def on_play(self, action: Action) -> None:
        self.pacing.play_on(None)
        plays = [read_play(self._game.view.game, text) for text in action.arg.split()]
        self._peeking.take_the_tablet()
        self._submit(plays, flicked=action.text == "flick")

    def on_draft(self, action: Action) -> None:
        self._session.set_draft(self._game.save.draft | dict([action.pair]))
        self._context.sound("pick")

    def on_type(self, action: Action) -> None:
        self._session.set_draft(self._game.save.draft | {action.arg: action.text})

    def on_scan(self, action: Action) -> None:
        if not (writing := self._game.view.writing):
            return
        try:
            play = writing.scanned(self._game.position(), action.text)
            if (seat := self._session.twin(play)) is not None:
                raise Refused(
                    "That sheet is already sealed as {name}’s. If that was a slip, tap that name "
                    "first.",
                    name=self._game.names[seat],
                )
            self._submit([play])
        except Refused:
            self._context.sound("miss")
            raise
        self._context.sound("beep")

    def on_face(self, action: Action) -> None:
        self.tell(self._session.key(int(action.arg), self.board.carried))
        self._context.sound("pick")

    def on_rub_out(self, _action: Action) -> None:
        self._session.rub_out()

    def on_drop(self, _action: Action) -> None:
        """Every action lets the cup down. Whatever was about to happen waits a moment more."""
        self.pacing.start_again()

    def on_roll(self, _action: Action) -> None:
        """Whichever button throws. Under a cup, a lesser one would also let a claim stand."""
        taps, seen = self.board.controls, self._session.observe()
        ids = ("main",) if seen.game.cups else ("main", "other-0", "other-1")
        buttons = (taps.get(id) for id in ids)
        if tap := next((tap for tap in buttons if coming_throw(seen, tap)), None):
            self.on_play(Action(*tap))
        else:
            self._context.tell_reader(self.board.prompt)

    def say_dice(self, position: Position[Any]) -> None:
        if cup := self.board.pieces.get("cup"):
            self._peeking.say_dice(int(cup.arg), position)
            return
        dice, besides = dice_in_words(self._game, position), self._game.view.in_words(position)
        self._context.tell_reader(dice, besides, self.board.for_reader)

    def on_hint(self, _action: Action) -> None:
        self._hint_card.toggle()

    def on_pause(self, _action: Action) -> None:
        self._game.run_clock(False)
        self._context.frame.focus = "main"

    def on_resume(self, _action: Action) -> None:
        self._game.run_clock(True)
        self.pacing.start_again()

    def on_play_on(self, action: Action) -> None:
        self.pacing.play_on(action.arg)
        self.on_hurry(action)

    def on_stop(self, _action: Action) -> None:
        self.pacing.play_on(None)

    def on_wake(self, action: Action) -> None:
        self.pacing.timer.bring_forward(float(action.arg or 0))
        if self.pacing.timer.is_due:
            self.on_hurry(action)
            return
        now = self._context.device.now
        until = now() + _SOLVING_AT_ONCE
        while self._solving and now() < until:
            self._solving = advice.prepare(self._session.observe())

    def on_hurry(self, _action: Action) -> None:
        """Do now whatever the app was about to do by itself."""
        if self.pacing.lingering:
            self.pacing.hand_over()
            self._show.hand_over()
            return
        self.pacing.start_again()
        if self._game.save.over:
            self._context.go(f"/result/{self._game.save.id}", replace=True)
        elif self.pacing.until is not None:
            self._play_on()
        elif (seat := self.pacing.computer) is not None:
            self._computer_plays(seat)

    def _computer_plays(self, seat: Seat) -> None:
        context, seen = self._context, self._session.observe(seat)
        level = self._game.players[seat].computer
        try:
            play = advice.choose(seen, seat, level, context.below, context.device.strategy_file)
        except StillLoading:
            if context.facts.get("downloads") == "failed":
                context.notice = _("The computer needs a file that did not download. Trying again.")
        else:
            self._submit([play])

    def _play_on(self) -> None:
        match = self._session.match
        rolls = (plain_roll(match.moves) for _throw in range(self.pacing.next_throws()))
        self._submit(roll.play() for roll in rolls if roll)
        if self.pacing.until == ONE_THROW:
            self.pacing.play_on(None)
            if any(said.shout for said in self._game.narrate(match.recent[-1])):
                self._show.linger()
            return
        arrived = any(event.kind == self.pacing.until for event in match.recent[-1].events)
        if arrived or not plain_roll(match.moves):
            self.pacing.play_on(None)
            self._show.linger()

    def call_time(self) -> bool:
        """Whether the clock had run out."""
        if not (timed := self._session.overdue):
            return False
        self._context.sound("alarm", at_once=True)
        self._context.announce(_("Time!"))
        self._submit([timed.play()])
        self._show.call_time(timed.seat)
        return True

    def _submit(self, plays: Iterable[Play], flicked: bool = False) -> None:
        self.tell(self._session.submit(plays, self.board.carried), flicked)

    def tell(self, moments: Sequence[Moment[Any]], flicked: bool = False) -> None:
        self.pacing.start_again(just_ended=bool(moments) and self._game.save.over)
        if moments:
            last = moments[-1]
            # A hint lasts through a run of decisions, such as a keep and then whether to bank.
            same_turn = self._session.match.next_seat == last.play.seat
            self._hint_card.moved_on(same_turn and not last.move.dice)
            self._show.tell(moments, flicked)

    def _board(self, position: Position[Any]) -> Board:
        board = self._show.board(position)
        if not board.throws_itself or position.real_dice or self.pacing.racing:
            return board
        if self.pacing.until is None:
            self.pacing.play_on(ONE_THROW)
        hurry = Button(_("Hurry up"), Tap("hurry"), _("The tablet is rolling"))
        return replace(board, main=hurry, others=())

    def settle(self) -> dict[str, Any]:
        """Returns the variables of its page."""
        context, game, card = self._context, self._game, self._hint_card
        position = game.position(self._help, live=True, lingering=self.pacing.lingering)
        self.board = board = self._peeking.passed_first(self._board(position), position)
        if hint := card.follow(position):
            context.announce(hint.suggestions[0].move, hint.suggestions[0].why)
        context.frame.pointed = card.pointed(board, position)
        cues = self._show.settle(position, board)._replace(told=game.told)
        if self._solving:
            context.frame.wake_in = 0.02
        if self._peeking.seat is not None:
            # Computers wait, so that the page does not change under the finger.
            context.frame.wake_in = None
        keyed = None if position.lingering else self._session.keying
        sitting = seating(game.view, position, self._edges)
        variables = page_variables(game, position, board, cues, sitting, keyed, card)
        return {**variables, "peek": self._peeking.shown(sitting.facing)}
