"""The things that a night is remembered for."""

from collections.abc import Sequence
from typing import NamedTuple

from pubdice.catalog import find_game
from pubdice.protocol import Refused
from pubdice.saves import Player, Save, replay
from pubdice.stats.course import course
from pubdice.stats.results import helped
from pubdice.traits import Scoring


class Superlative(NamedTuple):
    amount: int
    players: tuple[Player, ...]
    save: Save


def winning_margin(save: Save, low_wins: bool) -> Superlative | None:
    """The gap between the first two, with all who share those places, where scores decided it."""
    ranked = sorted(zip(save.places, save.scores, save.players, strict=True), key=lambda r: r[0])
    if len(ranked) < 2 or find_game(save.game).scoring is Scoring.POT:
        return None
    (_, best, _), (second, next_best, _) = ranked[:2]
    # Some games can be won outright, whatever the scores.
    stayed = [score for seat, score in enumerate(save.scores) if seat not in save.leavers]
    if best != (min if low_wins else max)(stayed):
        return None
    players = tuple(player for place, _, player in ranked if place <= second)
    return Superlative(abs(best - next_best), players, save)


def superlatives(games: Sequence[Save]) -> dict[str, Superlative]:
    """Whichever there were of "turn", "bust" and "finish". The earlier of two equals stands."""
    found: dict[str, Superlative] = {}
    closest = float("inf")
    for save in games:
        try:
            match = replay(save)
        except Refused:
            continue
        went = course(match)
        for kind, feat in (("turn", went.biggest_turn), ("bust", went.worst_bust)):
            to_beat = found[kind].amount if kind in found else 0
            if feat and feat.points > to_beat and not helped(save, feat.seat):
                found[kind] = Superlative(feat.points, (save.players[feat.seat],), save)
        # As a share of the scores, or 50 in 10,000 would seem wider than 5 in 20.
        if margin := winning_margin(save, match.game.low_wins):
            share = margin.amount / max(1, *save.scores)
            if share < min(closest, 1):
                closest, found["finish"] = share, margin
    return found
