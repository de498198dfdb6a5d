"""How a game went: the scores along the way, the lead, and its biggest moments."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from pubdice.match import Match, Moment
from pubdice.protocol import Game, Seat
from pubdice.stats.results import WINNER_TAKES_ALL

WITHOUT_ROUNDS = ("erasies",)
"""Turns go to the right and to whoever a backfire picks, so every score is a step of its own."""
SEVERAL_LAPS = ("hazard", "letter-rip")
"""Play goes round the table more than once for each score, so only the changes are steps."""
SCORED_LATER = ("bowling", "catego")
"""Points arrive turns after they were earned, so no turn has a score of its own."""

Scores = tuple[int | None, ...]
"""In seat order. None where low wins and a player has yet to play: they do not lead with 0."""


class Feat(NamedTuple):
    points: int
    seat: Seat


class Course(NamedTuple):
    steps: Sequence[Scores]
    """From the start to the end."""
    by_round: bool
    """Steps are ends of rounds, so that nobody leads just by going first."""
    low_wins: bool
    biggest_turn: Feat | None = None
    worst_bust: Feat | None = None
    rounds: Sequence[Scores] = ()
    """After every round, even one that changed nothing."""

    def best(self, scores: Scores) -> int:
        known = [score for score in scores if score is not None] or [0]
        return min(known) if self.low_wins else max(known)

    def leader(self, scores: Scores) -> Seat | None:
        best = self.best(scores)
        return scores.index(best) if scores.count(best) == 1 else None

    @property
    def leaders(self) -> list[Seat]:
        """Each spell in front. Drawing level does not end one."""
        clear = (seat for seat in map(self.leader, self.steps) if seat is not None)
        return [seat for seat, _ in groupby(clear)]

    def worst_deficit(self, seat: Seat) -> int:
        return max(abs(self.best(s) - own) for s in self.steps if (own := s[seat]) is not None)


def _scores(game: Game[Any], state: Any) -> tuple[int, ...]:
    return tuple(standing.score for standing in game.standings(state))


def _ends_round(moment: Moment[Any], following: Seat | None) -> bool:
    return following is None or moment.play.seat < 0 or 0 <= following < moment.play.seat


def _changes(steps: Sequence[Scores]) -> list[Scores]:
    return [scores for scores, _ in groupby(steps)]


def _greatest(feats: Sequence[Feat]) -> Feat | None:
    """The first to reach the most."""
    return max((feat for feat in feats if feat.points > 0), key=lambda f: f.points, default=None)


def course(match: Match[Any]) -> Course:
    game, seats = match.game, range(match.setup.players)
    moments = list(match.history())
    before = _scores(game, game.start(match.setup))
    scored = game.unit == "point"
    waiting = set(seats) if game.low_wins and scored else set()
    turns: list[Scores] = [tuple(None if seat in waiting else before[seat] for seat in seats)]
    rounds = turns.copy()
    gains, busts = [], []
    followers = [*(moment.play.seat for moment in moments[1:]), None]
    stepwise = len(seats) == 1 or game.id in WITHOUT_ROUNDS
    for moment, following in zip(moments, followers, strict=False):
        busts += [Feat(e.facts["lost"], e.seat) for e in moment.events if "lost" in e.facts]
        actor = moment.play.seat
        if following == actor >= 0 and not stepwise:
            continue
        after = _scores(game, moment.after)
        if not stepwise or after != before or following is None:
            waiting.discard(actor)
        if scored and not game.low_wins and game.id not in SCORED_LATER and len(seats) > 1:
            gains += [Feat(after[s] - before[s], s) for s in seats if actor < 0 or s == actor]
        before = after
        turns.append(tuple(None if seat in waiting else after[seat] for seat in seats))
        if _ends_round(moment, following):
            rounds.append(turns[-1])
    if match.over and game.low_wins and game.id in WINNER_TAKES_ALL:
        final = tuple(0 if place == 1 else score for score, place in match.standings)
        turns[-1] = rounds[-1] = final
    steps = _changes(rounds) if game.id in SEVERAL_LAPS else rounds
    if stepwise or len(steps) < 3:
        steps, rounds = _changes(turns), []
    feats = _greatest(gains), _greatest(busts)
    return Course(steps, bool(rounds), game.low_wins, *feats, rounds[1:])
