"""What the throw would do in an open column."""

from enum import StrEnum
from typing import NamedTuple

from pubdice.games import catego
from pubdice.games.catego import State
from pubdice_site.board.position import Position, Tap
from pubdice_site.language import _, ngettext, pgettext


class Outcome(StrEnum):
    """The values are the classes of the buttons."""

    WINS = "wins"
    LEADS = "leads"
    TIES = "ties"
    LOSES = "loses"


class Offer(NamedTuple):
    heading: int
    total: int
    outcome: Outcome
    best: int
    winner: str
    """The name of whoever would win the column there and then, if anyone."""
    tap: Tap | None

    @property
    def verdict(self) -> str:
        """One word, to fit a cell."""
        match self.outcome:
            case Outcome.WINS:
                return pgettext("what a throw does in a column", "Wins")
            case Outcome.LEADS:
                return pgettext("what a throw does in a column", "Leads")
            case Outcome.TIES:
                return pgettext("what a throw does in a column", "Ties")
        return pgettext("what a throw does in a column", "Loses")

    @property
    def label(self) -> str:
        """What its button is read out as."""
        values = {"column": self.heading, "total": self.total, "best": self.best}
        match self.outcome:
            case Outcome.WINS:
                return ngettext(
                    "Column {num}: {total} wins {num} point",
                    "Column {num}: {total} wins {num} points",
                    self.heading,
                    total=self.total,
                )
            case Outcome.LEADS:
                return ngettext(
                    "Column {num}: {total} leads for {num} point",
                    "Column {num}: {total} leads for {num} points",
                    self.heading,
                    total=self.total,
                )
            case Outcome.TIES:
                return _("Column {column}: {total} ties, and a tied column pays nobody", **values)
            case Outcome.LOSES if self.winner:
                return _(
                    "Column {column}: {total} loses to {best}, and {name} wins {column}",
                    name=self.winner,
                    **values,
                )
        return _("Column {column}: {total} loses to {best}", **values)

    @property
    def when_forced(self) -> str:
        """A sentence to follow "One column is left."."""
        values = {"column": self.heading, "total": self.total, "best": self.best}
        match self.outcome:
            case Outcome.WINS:
                return ngettext(
                    "There, your {total} wins {num} point.",
                    "There, your {total} wins {num} points.",
                    self.heading,
                    total=self.total,
                )
            case Outcome.LEADS:
                return ngettext(
                    "There, your {total} leads for {num} point.",
                    "There, your {total} leads for {num} points.",
                    self.heading,
                    total=self.total,
                )
            case Outcome.TIES:
                return _("There, your {total} ties, and a tied column pays nobody.", **values)
            case Outcome.LOSES if self.winner:
                return _(
                    "There, your {total} loses to {best}, and {name} wins {column}.",
                    name=self.winner,
                    **values,
                )
        return _("There, your {total} loses to {best}.", **values)


def offer_in(position: Position[State], heading: int) -> Offer | None:
    if not (move := position.offered("place", heading)):
        return None
    after = position.after(move.play())
    leaders, winner = catego.leaders(after, heading), catego.winner(after, heading)
    if move.seat not in leaders:
        outcome = Outcome.LOSES
    elif len(leaders) > 1:
        outcome = Outcome.TIES
    else:
        outcome = Outcome.LEADS if winner is None else Outcome.WINS
    return Offer(
        heading,
        sum(position.state.thrown),
        outcome,
        catego.best_entry(after, heading),
        "" if winner is None else position.players[winner].name,
        position.tap(move),
    )
