"""The geometry of the charts, in hundredths of their width and height, from the top left."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from pubdice.stats.course import Course
from pubdice.stats.fairness import Tally
from pubdice_site.night.summary import NightSummary
from pubdice_site.people.badges import Badge

PLOT_WIDTH = 94
"""The rest leads each line to its player's chip."""
CHIP_GAP = 14
MOST_CHIPS = 8
MOST_STEPS = 80
MOST_RULES = 5


class Trace(NamedTuple):
    player: Badge
    points: list[tuple[float, float]]
    chip_at: float
    leads: bool

    @property
    def path(self) -> str:
        return " ".join(f"{x:g},{y:g}" for x, y in self.points)


class LeadChart(NamedTuple):
    traces: list[Trace]
    """The winner's last, to be drawn on top."""
    rules: list[tuple[float, str]]
    caption: str


def _round_step(span: int) -> int:
    steps = (unit * 10**power for power in range(len(str(span)) + 1) for unit in (1, 2, 5))
    return int(next(step for step in steps if span <= step * MOST_RULES))


def _spread(wanted: Sequence[float]) -> list[float]:
    """Rising heights, moved apart so that no two chips touch."""
    placed = list(wanted)
    for at in range(1, len(placed)):
        placed[at] = max(placed[at], placed[at - 1] + CHIP_GAP)
    return [min(y, 100 - CHIP_GAP * (len(placed) - 1 - at)) for at, y in enumerate(placed)]


def lead_chart(went: Course, players: Sequence[Badge], places: Sequence[int]) -> LeadChart:
    """Better is always higher, so the scale runs downwards where low wins."""
    steps = list(went.steps) * (2 if len(went.steps) == 1 else 1)
    if len(steps) > MOST_STEPS:
        steps = [steps[at * (len(steps) - 1) // (MOST_STEPS - 1)] for at in range(MOST_STEPS)]
    if set(steps[0]) == {None}:
        steps[0] = (0,) * len(players) if went.by_round or len(players) == 1 else steps[1]
    top = max(1, *(score or 0 for scores in steps for score in scores))

    def height(score: int) -> float:
        return round(100 * (score / top if went.low_wins else 1 - score / top), 1)

    lines = [
        [
            (round(PLOT_WIDTH * at / (len(steps) - 1), 1), height(score))
            for at, scores in enumerate(steps)
            if (score := scores[player.seat]) is not None
        ]
        for player in players
    ]
    order = sorted(range(len(players)), key=lambda seat: (lines[seat][-1][1], places[seat]))
    chips = _spread([lines[seat][-1][1] for seat in order])
    traces = [
        Trace(players[seat], lines[seat], round(chip, 1), places[seat] == 1)
        for seat, chip in zip(order, chips, strict=True)
    ]
    rules = [(height(score), f"{score:,}") for score in range(0, top + 1, _round_step(top))]
    caption = "Round by round" if went.by_round else "Turn by turn"
    return LeadChart(traces[::-1], rules, caption + (", lowest on top" if went.low_wins else ""))


def night_chart(summary: NightSummary) -> LeadChart:
    """The leading players' night points, game by game."""
    rows = summary.rows[:MOST_CHIPS]
    halves = [[int(2 * (points or 0)) for points in row.line.by_game] for row in rows]
    steps = list(zip(*(accumulate(own, initial=0) for own in halves), strict=True))
    players = [row.player._replace(seat=seat) for seat, row in enumerate(rows)]
    went = Course(steps, by_round=True, low_wins=False)
    chart = lead_chart(went, players, [row.line.place for row in rows])
    top = max(1, *steps[-1]) / 2
    marks = range(0, int(top) + 1, _round_step(int(top)))
    rules = [(round(100 * (1 - points / top), 1), str(points)) for points in marks]
    return LeadChart(chart.traces, rules, "Night points, game by game")


class FaceChart(NamedTuple):
    bars: list[float]
    """Where each face's bar ends."""
    band: tuple[float, float]
    even: float


def face_chart(tally: Tally) -> FaceChart:
    top = 1.06 * max(*tally.counts, tally.allowed[-1])

    def height(count: float) -> float:
        return round(100 * (1 - count / top), 1)

    band = height(tally.allowed[-1]), height(tally.allowed[0])
    return FaceChart([height(count) for count in tally.counts], band, height(tally.dice / 6))
