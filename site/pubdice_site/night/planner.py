"""Suggests a run of games for the time there is."""

from collections.abc import Callable, Iterable
from itertools import cycle, islice, zip_longest

from pubdice.dice import shuffled
from pubdice_site.board.about import Nature
from pubdice_site.board.cards import Card

BETWEEN_GAMES = 3
"""Minutes to hear the rules and to gloat."""
MOST_GAMES = 12
_KINDS = {
    Nature.WITS: "wits",
    Nature.SKILL: "skill",
    Nature.SOME_SKILL: "skill",
    Nature.LUCK: "luck",
}


def minutes(card: Card, players: int) -> int:
    """From one game's start to the next's."""
    return card.length(players) + BETWEEN_GAMES


def suggest(
    cards: Iterable[Card], players: int, time: int, below: Callable[[int], int]
) -> list[str]:
    """Games that seat everyone: skill and luck by turns, and one of wits if it leaves room."""
    pools: dict[str, list[tuple[int, str]]] = {kind: [] for kind in _KINDS.values()}
    for card in shuffled(list(cards), below):
        if card.seats(players):
            pools[_KINDS[card.nature]].append((minutes(card, players), card.id))
    chosen: dict[str, list[str]] = {kind: [] for kind in pools}
    for kind in ("wits", *islice(cycle(("skill", "luck")), 2 * MOST_GAMES)):
        missing = [k for k in ("skill", "luck") if k != kind and pools[k] and not chosen[k]]
        spare = time - sum(min(pools[other])[0] for other in missing)
        fitting = next((game for game in pools[kind] if game[0] <= spare), None)
        if fitting and sum(map(len, chosen.values())) < MOST_GAMES:
            pools[kind].remove(fitting)
            chosen[kind].append(fitting[1])
            time -= fitting[0]
    run = [game for pair in zip_longest(chosen["luck"], chosen["skill"]) for game in pair if game]
    middle = (len(run) + 1) // 2
    return [*run[:middle], *chosen["wits"], *run[middle:]]
