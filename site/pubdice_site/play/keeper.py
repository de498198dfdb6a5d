"""Stores a game after every change, and keeps its night and the table's seats in step with it."""

from collections.abc import Callable

from pubdice.saves import Save
from pubdice_site.language import _
from pubdice_site.storage.attendance import Attendance, present
from pubdice_site.storage.nights import Nights
from pubdice_site.storage.saved_games import SavedGames


class Keeper:
    """Plays, Undo, corrections and changes of seat all pass through here."""

    def __init__(
        self,
        save: Save,
        saved_games: SavedGames,
        nights: Nights,
        attendance: Attendance,
        tell: Callable[[str], None],
    ) -> None:
        self._saved_games, self._nights, self._attendance = saved_games, nights, attendance
        self._tell = tell
        self._remember(save)

    def _remember(self, save: Save) -> None:
        self._over, self._log, self._corrections = save.over, save.log, save.corrections
        self._present = present(save)

    def keep(self, save: Save) -> None:
        if save.over != self._over:
            self._mind_night(save)
        self._saved_games.put(save)
        if save.log != self._log and save.corrections == self._corrections:
            self._saved_games.mark_played(save.id)
        before, log = self._present, self._log
        self._remember(save)
        if [player.id for player in self._present] != [player.id for player in before]:
            self._attendance.follow(save, before, len(save.log.split()) > len(log.split()))

    def _mind_night(self, save: Save) -> None:
        """A night that is over gains no game, and keeps one that is opened and finished again."""
        if save.night and not self._nights.is_going(save.night):
            if not save.over:
                self._tell(_("That night is over. It counts this game again once it is finished."))
            elif not save.reopened:
                save.night = ""
                self._tell(_("That night is over, so this game does not count towards it."))
        save.reopened = not save.over
