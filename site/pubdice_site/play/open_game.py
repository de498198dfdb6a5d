"""A session with its view and its players' badges: all that is needed to show it."""

from __future__ import annotations

from dataclasses import replace
from math import ceil
from typing import TYPE_CHECKING, Any

from pubdice.advice import has_decisions
from pubdice.observation import Moment
from pubdice.protocol import Play
from pubdice.records import plain_roll
from pubdice.saves import Dice, Player, Save
from pubdice.session import Session
from pubdice_site.board.phrases import Scene
from pubdice_site.board.position import Help, Position
from pubdice_site.board.progress import past_progress_in_words, progress_in_words
from pubdice_site.board.view import Board, view_of
from pubdice_site.language import _
from pubdice_site.people.badges import Badge, badges
from pubdice_site.play.narration import Said, consequences, narrate, verdict

if TYPE_CHECKING:
    from pubdice_site.play.pad_entry import PadEntry


class OpenGame:
    """What only pads need is imported late, so that the way back to a board is short."""

    def __init__(self, session: Session[Any]) -> None:
        self.session, self.view = session, view_of(session.save)
        self._seated: tuple[Player, ...] = ()
        self._badges: tuple[Badge, ...] = ()
        self._untold: list[Moment[Any]] = []
        self._pad_entry: PadEntry | None = None
        self.pages_back = 0
        """How far a pad has been leafed back."""
        self.told = ""
        """What Undo or a correction has just done. The board says it until the next tap."""
        self.verdict_told = False
        """The final board has just said who won, so the result need not."""

    def aside(self, play: Play, newcomer: Player | None = None) -> None:
        """Do something for the table, away from the board, which tells of it when it opens."""
        self._untold = [self.session.aside(play, newcomer)]

    def take_untold(self) -> list[Moment[Any]]:
        untold, self._untold = self._untold, []
        return untold

    @property
    def save(self) -> Save:
        return self.session.save

    @property
    def players(self) -> tuple[Badge, ...]:
        if self._seated != self.save.players:
            self._seated, self._badges = self.save.players, badges(self.save.players)
        return self._badges

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def scene(self) -> Scene:
        return Scene(self.names, self.session.match.setup)

    def position(
        self,
        help: Help = Help(),  # noqa: B008
        live: bool = False,
        lingering: bool = False,
    ) -> Position[Any]:
        session = self.session
        left, keying = session.seconds_left, session.keying
        seconds = None if left is None else ceil(left)
        waiting = keying.play if keying and keying.chosen else None
        seen = session.observe()
        return Position(seen, self.players, self.save, help, live, lingering, seconds, waiting)

    @property
    def is_a_pad(self) -> bool:
        return self.save.dice is Dice.NONE

    @property
    def correcting(self) -> bool:
        return self.is_a_pad and "correcting" in self.save.draft

    @property
    def pad_entry(self) -> PadEntry:
        from pubdice_site.play.pad_entry import PadEntry

        self._pad_entry = PadEntry(self.session, self._pad_entry)
        return self._pad_entry

    def board(self, position: Position[Any]) -> Board:
        view, plays = self.view, self.session.match.plays
        if view.game.blank:
            from pubdice_site.play.entry_list import with_entries

            board = with_entries(view.board(position), plays, position, self.pages_back)
        elif self.is_a_pad:
            from pubdice_site.play.pad_board import pad_board

            board = pad_board(view, self.save, position, self.pad_entry, self.pages_back)
        else:
            board = view.board(position)
        return self._headed(board, position)

    def _headed(self, board: Board, position: Position[Any]) -> Board:
        """A board under its headline: whose turn it is or was, or who has won."""
        progress = position.game.progress(position.turn_state)
        if position.lingering:
            stage, name = past_progress_in_words(progress), position.player.name
            return Board(
                stage=stage,
                headline=name,
                pieces=board.pieces,
                choices=board.choices,
                show=board.show,
                carried=board.carried,
            )
        stage = _("Game over") if position.over else progress_in_words(progress)
        if position.over and not self.correcting:
            winner = self.save.places.index(1)
            return replace(board, stage=stage, headline=self.verdict, spotlight=winner)
        headline = board.headline or _("{name}’s turn", name=position.player.name)
        return replace(board, stage=board.stage or stage, headline=headline)

    def drop_unfit_draft(self) -> None:
        """A save may have come from a file, so nothing but its moves is trusted."""
        if not self.save.draft:
            return
        try:
            keyed = self.session.keying
            # Each view reads its draft in its own way, so the only test is to let it try.
            self.board(self.position(live=True))
            fits = not keyed or (len(keyed.faces) < keyed.dice and all(keyed.faces))
        except (ValueError, LookupError):
            fits = False
        if not fits:
            self.save.draft = {}

    @property
    def can_play_itself(self) -> bool:
        """Nothing is left but throws, and they will come to an end."""
        seen = self.session.observe()
        only_throws = plain_roll(seen.moves) and not has_decisions(seen.game.id)
        endless = self.view.endless(seen.setup) and not seen.last_orders
        return bool(only_throws) and not (endless or self.save.dice.real)

    @property
    def turn_just_ended(self) -> bool:
        seen = self.session.observe()
        if self.view.writing or self.is_a_pad or not seen.recent:
            return False
        if (last := seen.recent[-1]).play.seat < 0:
            return False
        if seen.next_seat != last.play.seat:
            return True
        # Somebody alone needs a pause only when a throw has ended their turn for them.
        new_round = seen.game.progress(last.before) != seen.game.progress(last.after)
        return len(self.players) == 1 and bool(last.move.dice) and new_round

    def narrate(self, moment: Moment[Any]) -> list[Said]:
        return narrate(self.view, self.session.match.setup, self.names, moment)

    def last_words(self, position: Position[Any]) -> list[Said]:
        """What the latest plays have meant, back to the throw or to somebody else's play.

        A throw's own verdict comes first, and all that the last play did is told.
        """
        run: list[Moment[Any]] = []
        for moment in reversed(position.since_throw):
            if run and run[0].play.seat >= 0 and moment.play.seat != run[0].play.seat:
                break
            run.insert(0, moment)
        told = [consequences(self.view, position.setup, self.names, moment) for moment in run]
        earlier = [said for lines in told[:-1] for said in lines]
        last = told[-1] if told else []
        return earlier[:1] + (earlier[1:][-1:] if len(last) < 2 else []) + last

    @property
    def verdict(self) -> str:
        return verdict(self.view, self.names, self.save.scores, self.save.places)

    def run_clock(self, running: bool) -> None:
        writing = self.view.writing
        if not writing or writing.can_pause(self.session.observe().state):
            self.session.run_clock(running)
