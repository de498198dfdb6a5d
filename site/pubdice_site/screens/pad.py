"""A board on which only scores are entered, and any of them can be corrected."""

from pubdice.corrections import Correction
from pubdice.pads import Voided, pad_of
from pubdice.protocol import Refused
from pubdice.saves import read_play
from pubdice_site.context import Undoable
from pubdice_site.device import Action
from pubdice_site.language import _, ngettext
from pubdice_site.language.formats import listed
from pubdice_site.screens.play import PlayScreen

MOST_DIGITS = 5


class PadScreen(PlayScreen):
    def open(self) -> None:
        self._corrected: Undoable | None = None
        """What Undo takes back, until the next entry."""
        super().open()

    def _draft(self, draft: dict[str, str]) -> None:
        self.open_game.save.draft = draft
        self.open_game.store()

    def _retype(self, digits: str) -> None:
        typed = str(int(digits))[:MOST_DIGITS] if digits else ""
        self._draft({**self.open_game.save.draft, "typed": typed})
        self.context.announce(typed)
        self.context.sound("pick")

    def on_digit(self, action: Action) -> None:
        self._retype(self.open_game.save.draft.get("typed", "") + action.arg)

    def on_rub_out(self, _action: Action) -> None:
        self._retype(self.open_game.save.draft.get("typed", "")[:-1])

    def on_correct(self, action: Action) -> None:
        """Begin to correct the turn that starts with this play or, given none, give up."""
        self._draft({"correcting": action.arg} if action.arg else {})
        self.pacing.start_again()

    def on_enter(self, action: Action) -> None:
        entry, draft = self.open_game.pad_entry, self.open_game.save.draft
        play = read_play(entry.match.game, action.arg)
        if not any(move.admits(play) for move in entry.moves):
            self.context.sound("miss")
            refusal = pad_of(entry.match.game).refusal(entry.match.state, play)
            raise refusal or Refused("That move is not allowed now.")
        if not entry.turn:
            self._corrected = None
            self.make([play])
            return
        entered = f"{draft.get('entered', '')} {action.arg}"
        self._draft({"correcting": draft["correcting"], "entered": entered})
        if (correction := self.open_game.pad_entry.correction) and not correction.dropped:
            self._correct(correction)

    def on_correct_anyway(self, _action: Action) -> None:
        if correction := self.open_game.pad_entry.correction:
            self._correct(correction)

    def _winners(self) -> list[str]:
        game = self.open_game
        placed = zip(game.names, game.save.places, strict=True)
        return [name for name, place in placed if place == 1 and game.match.over]

    def _voided(self) -> int:
        moments = self.open_game.match.history()
        return sum(isinstance(event, Voided) for moment in moments for event in moment.events)

    def _correct(self, correction: Correction) -> None:
        context, game = self.context, self.open_game
        seat = next(turn.seat for turn in [game.pad_entry.turn] if turn)
        self._draft({})
        won, voided = self._winners(), self._voided()
        game.rewrite(correction.match)
        amount = game.view.amount(game.save.scores[seat])
        told = [_("Corrected: {name} has {amount}.", name=game.names[seat], amount=amount)]
        if (more := self._voided() - voided) > 0:
            told.append(
                ngettext(
                    "A later turn is now too small to open.",
                    "{num} later turns are now too small to open.",
                    more,
                )
            )
        if won and not game.match.over:
            told.append(_("Nobody has won yet, so the game goes on."))
        elif len(game.names) > 1 and self._winners() != won:
            told.append(_("That changes the result."))
            told.append(game.verdict)
            if lost := [name for name in won if name not in self._winners()]:
                told.append(_("It was {names}.", names=listed(lost)))
        if game.match.over and not won:
            context.finish(game.save)
        with context.offering_undo(" ".join(told), f"/play/{game.save.id}"):
            game.store()
        self._corrected = context.undoable
        self.begin()

    def on_undo(self, action: Action) -> None:
        if any(self.open_game.save.draft.values()):
            self._draft({})
        elif self._corrected:
            self.context.take_back(self._corrected)
        else:
            super().on_undo(action)

    @property
    def can_undo(self) -> bool:
        return any(self.open_game.save.draft.values()) or bool(self._corrected) or super().can_undo
