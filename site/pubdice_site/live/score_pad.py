"""The keys of a game's own score pad: its turns in order, and their corrections."""

from pubdice.saves.log import read_play
from pubdice_site.board.score_pad import after_correcting, while_correcting
from pubdice_site.device import Action
from pubdice_site.live.pad import PadKeys

MOST_DIGITS = 5


class ScorePadKeys(PadKeys):
    def _retype(self, digits: str) -> None:
        typed = str(int(digits))[:MOST_DIGITS] if digits else ""
        self._session.set_draft(self._game.save.draft | {"typed": typed})
        self._context.sound("pick")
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
        self._live.pacing.start_again()

    def on_enter(self, action: Action) -> None:
        entry, draft = self._game.pad_entry, self._game.save.draft
        play = read_play(entry.match.game, action.arg)
        self._check(play, entry.match.state, entry.moves)
        if not entry.turn:
            self._enter(play)
            return
        entered = f"{draft.get('entered', '')} {action.arg}"
        self._session.set_draft(while_correcting(draft, draft["correcting"]) | {"entered": entered})
        self.on_confirm(action)

    def on_confirm(self, _action: Action) -> None:
        if (entry := self._game.pad_entry).turn and entry.complete:
            self._correct(entry.turn, entry.entered)
