"""How an answer is read: its words, its key, whether it fits, and what it nearly matches."""

from pubdice.games.letter_rip.first_reading import SUFFIXES
from pubdice.games.letter_rip.letters import Words, key_of, words_of
from pubdice.games.letter_rip.likeness import may_be_one
from pubdice.games.letter_rip.reading import all_initials

__all__ = ["SUFFIXES", "Words", "fits", "initials", "key_of", "nearly", "words_of"]


def initials(answer: str) -> str:
    """Those of its plainest reading; none for one word."""
    return next(iter(all_initials(answer)), "")


def fits(answer: str, pair: str) -> bool:
    return any(found in (pair, pair[::-1]) for found in all_initials(answer))


def nearly(one: Words, other: Words) -> bool:
    """Whether two answers look like one person."""
    return may_be_one(" ".join(one), " ".join(other))
