"""The story of a game, in a sentence or two."""

from collections.abc import Sequence
from typing import Any

from pubdice.protocol import Game
from pubdice.saves import Save
from pubdice.stats.careers import PersonalBest
from pubdice.stats.course import WITHOUT_ROUNDS, Course
from pubdice.stats.results import WINNER_TAKES_ALL
from pubdice.stats.superlatives import winning_margin
from pubdice_site.language.words import count, listed
from pubdice_site.people.badges import shown_names

COMEBACK = 0.15
"""The share of the top score that a winner must have made up, for that to be the story."""
MOST_SPELLS_TOLD = 8


def _winning(game: Game[Any], save: Save, went: Course) -> str:
    """How a sole winner won."""
    seat = save.places.index(1)
    name, margin = shown_names(save.players)[seat], winning_margin(save, game.low_wins)
    if margin and not margin.amount:
        return f"Level on {count(save.scores[seat], game.unit)}, but {name} won the play-off."
    won = f"won by {count(margin.amount, game.unit)}" if margin else "won"
    leaders = [went.leader(scores) for scores in went.rounds]
    if not margin and game.id not in WINNER_TAKES_ALL:
        return f"{name} won outright, whatever the scores said."
    if margin and game.unit == "token" and sum(map(bool, save.scores)) == 1:
        won = "was the last one with tokens"
    behind, changes = went.worst_deficit(seat), len(went.leaders) - 1
    if set(leaders) == {seat}:
        return f"{name} led after every round, and {won}."
    if leaders and seat not in leaders[:-1]:
        return f"{name} took the lead at the very end, and {won}."
    # In a game of one round, being behind is only not having played yet.
    long_game = went.by_round or game.id in WITHOUT_ROUNDS
    if margin and long_game and behind > 1 and behind >= COMEBACK * max(save.scores):
        return f"{name} came back from {count(behind, game.unit)} behind, and {won}."
    if changes:
        times = {1: "once", 2: "twice"}.get(changes, f"{changes} times")
        return f"The lead changed hands {times}, and {name} {won}."
    if not long_game and game.unit == "point" and seat == 0:
        return f"{name} set the score to beat, and {won}."
    return f"{name} {won}, and nobody else {'ended a round' if went.by_round else 'got'} in front."


def headline(game: Game[Any], save: Save, went: Course) -> str:
    winners = [
        n for n, place in zip(shown_names(save.players), save.places, strict=True) if place == 1
    ]
    if len(save.players) == 1:
        return ""
    if len(winners) == 1:
        return _winning(game, save, went)
    who = listed(winners) if len(winners) < 4 else f"{len(winners)} players"
    score = count(save.scores[save.places.index(1)], game.unit)
    return f"Nothing could part {who}: {score} each."


def aside(names: Sequence[str], went: Course) -> str:
    """The game's biggest moments."""
    turn, bust = went.biggest_turn, went.worst_bust
    return " ".join(
        f"{label}: {names[feat.seat]}, {feat.points:,}."
        for label, feat in (("Biggest turn", turn), ("Worst bust", bust))
        if feat
    )


def bests(names: Sequence[str], fallen: Sequence[PersonalBest]) -> str:
    if len(fallen) > 3:
        return f"Personal bests for {listed(names[best.seat] for best in fallen)}!"
    each = listed(f"{names[best.seat]} ({best.score:,}, was {best.was:,})" for best in fallen)
    return f"{'Personal bests' if len(fallen) > 1 else 'A personal best'} for {each}!" * bool(each)


def lead_in_words(game: Game[Any], names: Sequence[str], went: Course) -> str:
    """What the chart shows, for those who cannot see it."""
    ends = zip(names, went.steps[-1], strict=True)
    finish = f"It ends: {listed(f'{name} {count(n or 0, game.unit)}' for name, n in ends)}."
    spells = [names[seat] for seat in went.leaders]
    if len(names) == 1 or not spells:
        return f"Chart of the scores. {finish}"
    told = ", then ".join(spells[-MOST_SPELLS_TOLD:])
    lead = "The last to lead were" if len(spells) > MOST_SPELLS_TOLD else "In the lead:"
    return f"Chart of the scores. {lead} {told}. {finish}"
