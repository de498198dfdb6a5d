"""The keys of the blank pad: entries in any order, corrections and the spare dice."""

from collections.abc import Sequence

from pubdice.corrections import Turn
from pubdice.protocol import D6, Play
from pubdice.saves.log import read_play
from pubdice_site.device import Action
from pubdice_site.language import _
from pubdice_site.live.pad import PadKeys
from pubdice_site.play.throwing import handful, show_throw
from pubdice_site.widgets.free_entry import FreeEntry
from pubdice_site.widgets.spare_dice import USUAL_COUNT, SpareDice
from pubdice_site.widgets.tray import kept_in_words


class BlankPadKeys(PadKeys):
    @property
    def _begun(self) -> FreeEntry | None:
        return FreeEntry.read(self._game.save.draft)

    @property
    def _tray(self) -> dict[str, str]:
        return SpareDice.part_of(self._game.save.draft)

    # Entries

    def _show(self, entry: FreeEntry | None) -> None:
        self._session.set_draft(self._tray | (entry.draft if entry else {}))
        self._context.sound("pick")

    def _type(self, entry: FreeEntry) -> None:
        self._show(entry)
        self._context.announce(entry.shown)

    def on_choose(self, action: Action) -> None:
        """A player, and the sign that their entry starts with. What has been typed stays."""
        seat, sign = action.pair
        self._show((self._begun or FreeEntry(0, sign))._replace(seat=int(seat)))

    def on_drop(self, _action: Action) -> None:
        self._show(None)

    def on_digit(self, action: Action) -> None:
        if entry := self._begun:
            self._type(entry.with_digit(action.arg))

    def on_rub_out(self, _action: Action) -> None:
        if entry := self._begun:
            self._type(entry.rubbed_out())

    def on_sign(self, _action: Action) -> None:
        if entry := self._begun:
            self._type(entry.with_other_sign())

    def on_enter(self, action: Action) -> None:
        match, entry = self._session.match, self._begun
        play = read_play(match.game, action.arg)
        if entry and entry.correcting is not None:
            self._replace(entry.correcting, [play])
            return
        self._check(play, match.state, match.moves)
        self._enter(play)

    # Corrections

    def on_correct(self, action: Action) -> None:
        seat, points = self._session.match.plays[int(action.arg)].numbers
        self._show(FreeEntry(seat - 1, str(points), int(action.arg), untouched=True))
        self._live.pacing.start_again()

    def on_erase(self, _action: Action) -> None:
        if (entry := self._begun) and entry.correcting is not None:
            self._replace(entry.correcting, [])

    def _replace(self, number: int, plays: Sequence[Play]) -> None:
        moment = self._session.match.since(number)[0]
        for play in plays:
            self._check(play, moment.before, moment.offered)
        self._correct(Turn(moment.play.numbers[0] - 1, 1, [moment]), plays)

    # The spare dice

    def on_tray(self, action: Action) -> None:
        """Open it, shut it, or put so many dice in it."""
        count = USUAL_COUNT if action.arg == "open" else action.arg
        self._session.set_draft({} if count == "shut" else SpareDice.of(int(count)).draft)

    def on_keep(self, action: Action) -> None:
        if dice := SpareDice.read(self._tray):
            dice = dice.toggled(int(action.arg))
            self._session.set_draft(dice.draft)
            self._context.sound("pick")
            self._context.tell_reader(kept_in_words(dice.hand) or _("Nothing is picked."))

    def on_roll(self, _action: Action) -> None:
        if (
            not self._begun
            and (dice := SpareDice.read(self._tray))
            and (tap := dice.buttons[0].tap)
        ):
            self.on_throw(Action(*tap))

    def on_throw(self, action: Action) -> None:
        if not (dice := SpareDice.read(self._tray)):
            return
        context, dice = self._context, dice.thrown(self._context.below, action.arg == "all")
        self._session.set_draft(dice.draft)
        flying = handful(self._game.view, [D6 for die in dice.hand if die.thrown])
        show_throw(context.frame, flying, context.settings.pace, flicked=False, slow=False)
        context.announce(dice.in_words)
