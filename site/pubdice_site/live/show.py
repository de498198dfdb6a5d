"""The show that a board puts on: the throw, what hangs on it, its verdict and the hand-over."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pubdice.observation import Moment
from pubdice.protocol import Seat
from pubdice.records import plain_roll
from pubdice_site.board.position import Button, Help, Position, Tap
from pubdice_site.board.view import Board
from pubdice_site.context import AppContext
from pubdice_site.language import _
from pubdice_site.play.brass import with_decisive_move
from pubdice_site.play.by_ear import clock_warning, total_after
from pubdice_site.play.cues import Cues
from pubdice_site.play.narration import Said, choice_in_words
from pubdice_site.play.open_game import OpenGame
from pubdice_site.play.pacing import Pacing
from pubdice_site.play.shouts import Shouts
from pubdice_site.play.suspense import Suspense, prospect_in_words
from pubdice_site.play.throwing import (
    ComingThrow,
    coming_throw,
    handful,
    is_forced,
    show_cups_lifting,
    show_light_throw,
    show_throw,
)


class Show:
    def __init__(self, context: AppContext, game: OpenGame, pacing: Pacing, help: Help) -> None:
        self._context, self._game, self._pacing, self._help = context, game, pacing, help
        self._suspense, self._shouts = Suspense(game.view.game), Shouts()
        self._introduced = Board()
        self._coming = self._flying = ""
        self._lines: list[Said] | None = None
        """What has been said since the last frame, if anything has happened."""
        self._handed_over_at = -1
        self._seconds_left: int | None = None

    def _prospect(self, throw: ComingThrow, plays_before: int) -> str:
        """What hangs on a throw, in words, if it is a big moment."""
        game = self._game
        if game.view.game.cups:
            return ""
        earlier = [one for one in game.session.observe().recent if one.number < plays_before]
        if self._pacing.until is not None or not (found := self._suspense.of(earlier, *throw)):
            return ""
        return prospect_in_words(game.view, game.scene, found, len(throw.move.dice), self._help)

    def tell(self, moments: Sequence[Moment[Any]], flicked: bool = False) -> None:
        context, game, racing = self._context, self._game, self._pacing.racing
        if racing and not game.save.over:
            self._shouts.showing = None
            context.sound("pick")
            return
        moments = moments[-1:] if racing else moments
        self._lines = [said for moment in moments for said in game.narrate(moment)]
        context.announce(" ".join(said.text for said in self._lines))
        context.announce(total_after(game, moments[-1]))
        if game.view.game.cups and self._show_cups(moments[-1]):
            return
        if self._pacing.until is None:
            self.linger()
        if not (throws := [moment for moment in moments if moment.move.dice]):
            return
        self._shouts.dice_thrown()
        if game.save.dice.real:
            return
        if self._pacing.until is not None:
            show_light_throw(context.frame, context.settings.pace)
            return
        last = throws[-1]
        self._flying = self._prospect(ComingThrow(last.before, last.move), last.number)
        solid = handful(game.view, [die for moment in throws for die in moment.move.dice])
        show_throw(context.frame, solid, context.settings.pace, flicked, bool(self._flying))

    def _show_cups(self, moment: Moment[Any]) -> bool:
        """Whether this play shakes the cups or lifts them. No cube flies: it would land face up."""
        game, frame, pace = self._game, self._context.frame, self._context.settings.pace
        if (cups := game.view.game.cups) and cups.lifts(moment.play):
            down = sum(bool(cups.under(moment.before, player.seat)) for player in game.players)
            show_cups_lifting(frame, down, pace)
            self._pacing.linger_over_cups()
            return True
        if moment.move.dice:
            self._shouts.dice_thrown()
            show_light_throw(frame, pace)
        return bool(moment.move.dice)

    def linger(self) -> None:
        """Leave a turn that has just ended on show, under its player's name."""
        if self._game.turn_just_ended:
            threw = bool(self._game.session.match.plays[-1].faces)
            self._pacing.linger(threw, shouted=any(said.shout for said in self._lines or ()))

    def call_time(self, seat: Seat) -> None:
        self._lines = [Said(seat, "", _("Time!")), *(self._lines or ())]

    def hand_over(self) -> None:
        self._lines = []
        if not self._game.save.over and len(self._game.players) > 1:
            self._handed_over_at = len(self._game.session.match.plays)
            self._context.sound("hand-over")

    def board(self, position: Position[Any]) -> Board:
        """The app's own button takes the place of the view's where no person has a move to make."""
        game, pacing, players = self._game, self._pacing, position.players
        board = game.board(position)
        if position.lingering:
            seat = position.seen.next_seat
            label = _("Game over") if seat is None else _("Next: {name}", name=players[seat].short)
            return replace(board, main=Button(label, Tap("hurry")))
        if position.over and not game.correcting:
            prompt = _("Tap any score to correct it.") if game.is_a_pad else ""
            result = Button(_("See the result"), Tap("hurry"))
            return replace(board, prompt=prompt, main=result, others=(), focus="")
        if pacing.until is not None:
            stop = Button(_("Stop"), Tap("stop"), _("The tablet is rolling"))
            return replace(board, main=stop, others=())
        if (seat := pacing.computer) is not None:
            note = _("{name} is playing", name=players[seat].name)
            prompt = _("The computer is taking its turn.")
            others = [button for button in board.others if button.tap]
            main = Button(_("Hurry up"), Tap("hurry"), note)
            return replace(board, prompt=prompt, main=main, others=others)
        if position.waiting:
            words = choice_in_words(game.view, game.scene, position.state, position.waiting)
            return replace(board, prompt=words)
        coaching = game.view.coaching
        return with_decisive_move(board, position, coaching) if coaching else board

    def _introduce(self, position: Position[Any], board: Board, played: bool) -> None:
        """Announce a new headline, and give the focus to whatever a new prompt asks for."""
        context, last = self._context, self._introduced
        self._introduced = board
        if board.focus and (board.headline, board.prompt) != (last.headline, last.prompt):
            context.frame.focus = board.focus
        if board.headline != last.headline:
            context.announce(board.headline, board.opening.text if board.opening else "")
            if board.opening and board.opening.sound:
                context.sound(board.opening.sound)
        if not position.by_hand(position.seat):
            return
        if board.for_reader != last.for_reader and (board.for_reader or not played):
            # Translators: said when the last die that was kept, or number chosen, is put back.
            context.tell_reader(board.for_reader or _("Nothing is picked."))
        elif board.prompt != last.prompt:
            # A question that a tap has brought up, or one that no brass button answers.
            asked = not played and board.headline == last.headline
            context.tell_reader(board.prompt if asked or board.focus not in ("", "main") else "")

    def _turn(self, position: Position[Any]) -> str:
        """Whose the board's controls are. While the app plays, they are the whole table's."""
        if position.lingering:
            return f"after {position.plays}"
        if position.over:
            return "over"
        if self._pacing.until is not None or self._pacing.computer is not None:
            return ""
        return "table" if position.seat is None else f"seat {position.seat}"

    def settle(self, position: Position[Any], board: Board) -> Cues:
        """Sound and announce what is new on this board, and set its timer."""
        context, pacing, frame = self._context, self._pacing, self._context.frame
        lines, self._lines = self._lines, None
        if lines is not None:
            fanfare = board.fanfare and Said(position.player.seat, *board.fanfare)
            if sound := self._shouts.choose(lines, fanfare):
                context.sound(sound)
        if not position.lingering:
            self._introduce(position, board, played=lines is not None)
        context.announce(clock_warning(self._seconds_left, position.seconds_left))
        self._seconds_left = position.seconds_left

        plain = plain_roll(position.moves)
        throw = coming_throw(position.seen, board.controls["main"])
        coming = throw or (plain and ComingThrow(position.state, plain))
        # Telling what hangs on a throw that is still a choice would talk people into it.
        forced = coming if coming and is_forced(position.game, coming) else None
        prospect = self._prospect(forced, position.plays) if forced else ""
        if prospect and (prospect != self._coming or lines is not None):
            context.announce(prospect)
            context.sound("suspense")
        self._coming = prospect
        throws = throw is not None and not position.real_dice
        if throw and throws:
            frame.in_hand = handful(self._game.view, throw.move.dice)
        if pacing.ticks():
            context.sound("tick")
        pacing.finale = board.encore
        frame.wake_in, frame.playing = pacing.schedule(frame.tumble), True
        return Cues(
            turn=board.about or self._turn(position),
            shout=self._shouts.showing,
            coming_prospect=prospect,
            flying_prospect=self._flying if frame.slow_die else "",
            only_a_throw=plain is not None,
            throws=throws,
            flick=throws and (plain is not None or board.flick),
            finale=position.over and frame.wake_in is not None,
            handed_over=self._handed_over_at == position.plays,
        )
