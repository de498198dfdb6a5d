"""Suggests a run of games for the time there is."""

from collections.abc import Callable, Iterable, Mapping
from itertools import cycle, islice
from typing import NamedTuple

from pubdice.dice import shuffled
from pubdice.protocol import Value
from pubdice_site.board.about import Nature
from pubdice_site.board.cards import Card

BETWEEN_GAMES = 3
"""Minutes to hear the rules and to gloat."""
LONGEST_OPENER = 12
"""Minutes."""


class Slot(NamedTuple):
    card: Card
    rules: Mapping[str, Value]
    """Those that shorten it."""
    minutes: int
    """From its start to the next game's."""


def slot(card: Card, players: int, rules: Mapping[str, Value]) -> Slot:
    return Slot(card, rules, card.length(players, rules) + BETWEEN_GAMES)


def _ways(card: Card, players: int) -> list[Slot]:
    return [slot(card, players, rules) for rules in ({}, *(way.rules for way in card.shorter))]


def fitted(card: Card, players: int, most: float) -> Slot:
    """The game cut as little as will fit so many minutes, or else as short as it goes."""
    ways = _ways(card, players)
    return next((way for way in ways if way.minutes <= most), ways[-1])


def longest_game(time: int) -> float:
    return time / 3


def _of(natures: tuple[Nature, ...]) -> Callable[[Card], bool]:
    return lambda card: card.nature in natures


def suggest(
    cards: Iterable[Card],
    players: int,
    time: int,
    below: Callable[[int], int],
    wits: bool = False,
    opening: bool = True,
) -> list[Slot]:
    """Games that seat everyone: an opener, then luck and skill by turns, and wits midway."""
    pool = [card for card in shuffled(list(cards), below) if card.seats(players)]
    share = longest_game(time)
    run: list[Slot] = []

    def take(wanted: Callable[[Card], bool], most: float = share) -> list[Slot]:
        room = min(most, share, time - sum(taken.minutes for taken in run))
        ways = (fitted(card, players, room) for card in pool if wanted(card))
        found = [way for way in ways if way.minutes <= room][:1]
        for way in found:
            pool.remove(way.card)
            run.append(way)
        return found

    if opening:
        take(lambda card: card.opener, LONGEST_OPENER)
    of_wits = take(_of((Nature.WITS,))) if wits else []
    kinds: list[tuple[Nature, ...]] = [(Nature.SKILL, Nature.SOME_SKILL), (Nature.LUCK,)]
    if run and run[0].card.nature is not Nature.LUCK:
        kinds.reverse()
    for kind in islice(cycle(kinds), 2 * len(pool)):
        take(_of(kind))
    others = [way for way in run if way not in of_wits]
    middle = (len(others) + 1) // 2
    return [*others[:middle], *of_wits, *others[middle:]]
