"""A game that two tablets played on in different ways has several endings, each a save.

They share an origin, the id that the game began with. Only one of them counts.
"""

from collections.abc import Collection, Iterable
from itertools import count

from pubdice.saves import Save

_MARK = "-ending-"


def origin(save_id: str) -> str:
    return save_id.partition(_MARK)[0]


def free_id(save_id: str, taken: Collection[str]) -> str:
    """This id, or if it is taken, one for another ending of the same game."""
    others = (f"{origin(save_id)}{_MARK}{number}" for number in count(len(taken) + 1))
    return next(other for other in others if other not in taken) if save_id in taken else save_id


def by_origin(saves: Iterable[Save]) -> dict[str, list[Save]]:
    games: dict[str, list[Save]] = {}
    for save in saves:
        games.setdefault(origin(save.id), []).append(save)
    return games


def counting(endings: Iterable[Save]) -> Save:
    """Every tablet picks alike: the most corrected; then a finished one, in a night, and first."""

    def claim(save: Save) -> tuple[object, ...]:
        if save.over:
            return -save.corrections, 0, not save.night, save.updated, save.log, save.answers
        return -save.corrections, 1, -len(save.log), save.log, save.answers

    return min(endings, key=claim)
