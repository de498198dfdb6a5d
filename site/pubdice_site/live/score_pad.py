"""A game's own score pad, as it is written on: its turns in order, and their corrections."""

from typing import Any

from pubdice.saves.log import read_play
from pubdice.session.drafting import Draft
from pubdice_site.board.position import Position
from pubdice_site.board.view import Board
from pubdice_site.device import Action
from pubdice_site.live.pad import LivePad
from pubdice_site.play.pad_board import pad_board
from pubdice_site.play.pad_entry import PadEntry, after_correcting, while_correcting

MOST_DIGITS = 5


class LiveScorePad(LivePad):
    _entry: PadEntry | None = None

    @property
    def entry(self) -> PadEntry:
        self._entry = PadEntry(self._session, self._entry)
        return self._entry

    @property
    def half_done(self) -> str:
        draft = self._game.save.draft
        return "correcting" if "correcting" in draft else "entering" if any(draft.values()) else ""

    def _draft_without_entry(self) -> Draft:
        return after_correcting(self._game.save.draft) if self.half_done == "correcting" else {}

    def _change_draft(self, **changes: str) -> None:
        self._session.set_draft(self._game.save.draft | changes)
        self._context.sound("pick")

    def on_draft(self, action: Action) -> None:
        self._change_draft(**dict([action.pair]))

    def _retype(self, digits: str) -> None:
        typed = str(int(digits))[:MOST_DIGITS] if digits else ""
        self._change_draft(typed=typed)
        self._context.announce(typed)

    def on_digit(self, action: Action) -> None:
        self._retype(self._game.save.draft.get("typed", "") + action.arg)

    def on_rub_out(self, _action: Action) -> None:
        self._retype(self._game.save.draft.get("typed", "")[:-1])

    def on_correct(self, action: Action) -> None:
        """Begin to correct the turn that starts with this play or, given none, give up."""
        draft = self._game.save.draft
        begun = while_correcting(draft, action.arg) if action.arg else after_correcting(draft)
        self._session.set_draft(begun)
        self.pacing.start_again()

    def on_enter(self, action: Action) -> None:
        entry, draft = self.entry, self._game.save.draft
        play = read_play(entry.match.game, action.arg)
        self._check(play, entry.match.state, entry.moves)
        if not entry.turn:
            self.tell(self._session.submit([play]))
            return
        entered = f"{draft.get('entered', '')} {action.arg}"
        self._session.set_draft(while_correcting(draft, draft["correcting"]) | {"entered": entered})
        if self.entry.complete:
            self.on_confirm(action)

    def on_confirm(self, _action: Action) -> None:
        if (entry := self.entry).turn and entry.complete:
            self._correct(entry.turn, entry.entered)

    def _board(self, position: Position[Any]) -> tuple[Board, str]:
        entry = self.entry
        turn = f"{position.plays} {entry.turn.first if entry.turn else 'next'} {len(entry.entered)}"
        return pad_board(self._game, position, entry, self._pages_back), turn
