"""The five mains with their odds, for the cloth and the rules page."""

from fractions import Fraction
from typing import NamedTuple

from pubdice.games import hazard
from pubdice.games.hazard import MAINS, Row, Rules
from pubdice_site.language import pgettext
from pubdice_site.language.formats import percent


class Main(NamedTuple):
    number: int
    row: Row
    odds: Fraction

    @property
    def _simple(self) -> bool:
        return self.odds.denominator < 20

    @property
    def ratio(self) -> str:
        """Such as "6 in 11", where that is easier to grasp than the percentage."""
        wins, casts = self.odds.as_integer_ratio()
        return pgettext("odds", "{wins} in {casts}", wins=wins, casts=casts) if self._simple else ""

    @property
    def chance(self) -> str:
        return percent(float(self.odds), 0 if self._simple else 1)


def mains(rules: Rules) -> list[Main]:
    return [Main(main, row, hazard.odds(rules, main)) for main, row in MAINS.items()]
