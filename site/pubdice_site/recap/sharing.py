"""A result to pass on: as text, or as a picture that js/poster.js draws."""

from collections.abc import Sequence
from typing import NamedTuple

from pubdice_site.pub import Pub
from pubdice_site.recap import dates
from pubdice_site.recap.charts import LeadChart
from pubdice_site.seated import Seated


class Poster(NamedTuple):
    title: str
    when: int
    verdict: str
    ranked: Sequence[tuple[Seated, int, str, str]]
    """As for the podium."""
    lines: Sequence[str]
    chart: LeadChart | None = None

    @property
    def text(self) -> str:
        places = [f"{nth} {player.name}: {score}" for player, _, nth, score in self.ranked]
        head = f"{self.title}, {dates.day(self.when)}\n{self.verdict}"
        parts = (head, "\n".join(places), "\n".join(filter(None, self.lines)), "Played on Pub Dice")
        return "\n\n".join(filter(None, parts)) + "\n"

    def share(self, pub: Pub, as_picture: bool) -> None:
        stem = "-".join(self.title.lower().replace(",", "").split())
        picture = {
            "title": self.title,
            "date": dates.day(self.when),
            "verdict": self.verdict,
            "lines": list(filter(None, self.lines)),
            "rows": [
                {**player._asdict(), "place": place, "nth": nth, "score": score}
                for player, place, nth, score in self.ranked
            ],
            "traces": [
                {"colour": trace.player.colour, "points": trace.points, "leads": trace.leads}
                for trace in (self.chart.traces if self.chart else ())
            ],
        }
        name = f"{stem}-{dates.file_day(self.when)}"
        pub.effect("share", name=name, text=self.text, picture=picture if as_picture else None)
