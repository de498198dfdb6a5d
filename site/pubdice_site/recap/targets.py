"""What somebody alone is playing against, for their board: par, their best, a friend's pace."""

from typing import NamedTuple

from pubdice.challenges.days import day_of
from pubdice.saves import Attempt, Deal, Player, Rival
from pubdice.session.dealt import turn_of
from pubdice_site.context import AppContext
from pubdice_site.language import _, dates
from pubdice_site.language.formats import number
from pubdice_site.people.names import name_key, shown
from pubdice_site.play.open_game import OpenGame
from pubdice_site.recap.solo import best_of, par_of


class ToBeat(NamedTuple):
    notes: list[str]
    pace: str
    not_me: str
    """Until the first throw of today's game, the words of a link that changes the player."""


def rival_name(rival: Rival, player: Player) -> str:
    """One who has the player's own name goes by none."""
    name = rival.player.name if rival.player else rival.name
    return shown(name) if name and name_key(name) != name_key(player.name) else _("Your friend")


def occasion(deal: Deal, today: int) -> str:
    if deal.attempt is Attempt.PRACTICE:
        return _("Practice")
    if (day := day_of(deal.seed)) is None:
        return _("Challenge")
    return _("Today’s game") if day == today else dates.numbered_day(day)


class Targets:
    """For a game that is played alone."""

    def __init__(self, context: AppContext, game: OpenGame) -> None:
        self._context, self._game = context, game
        self._par: int | None = None
        saved, save = context.saved_games, game.save
        games = [one for one in saved.played_alone(save) if one.id != save.id]
        others = saved.other_endings([one.id for one in games])
        self._best = best_of(save, (one for one in games if one.id not in others))

    def _pace(self, rival: Rival) -> str:
        """Only as far as Undo cannot reach, or a total would give away a choice still open."""
        match, name = self._game.session.match, rival_name(rival, self._game.save.players[0])
        game, throws = match.game, [one for one in match.recent if one.play.faces]
        sealed = throws[-1].after if throws else match.state
        done = len(rival.totals) if match.over else turn_of(game, sealed) - 1
        if not 0 < done <= len(rival.totals):
            return _("{name} had the same dice", name=name)
        own = game.standings(match.state if match.over else sealed)[0].score
        return _(
            "After round {round}: {name} {theirs}, you {yours}",
            round=done,
            name=name,
            theirs=number(rival.totals[done - 1]),
            yours=number(own),
        )

    def now(self) -> ToBeat | None:
        game, device, deal = self._game, self._context.device, self._game.save.deal
        if self._par is None:
            self._par = par_of(game.view, game.session.match.setup, device.strategy_file)
        today = dates.day_number(device.now())
        notes = [occasion(deal, today)] if deal else []
        if self._par is not None:
            notes.append(_("Par {score}", score=number(self._par)))
        if self._best is not None:
            notes.append(_("Your best {score}", score=number(self._best)))
        if deal and deal.rivals:
            return ToBeat(notes, self._pace(deal.rivals[-1]), "")
        untouched = deal and day_of(deal.seed) == today and not game.save.log
        not_me = _("Not {name}?", name=shown(game.names[0])) if untouched else ""
        return ToBeat(notes, "", not_me) if notes else None
