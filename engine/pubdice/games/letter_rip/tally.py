"""The revealed answers of a round, and what each is worth.

The table may allow, merge, challenge and claim in any order. Verdicts are worked out afresh after
each, in the rules' order: fit, repeats, shared names, challenges, bonuses.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from pubdice.games.letter_rip import first_reading
from pubdice.games.letter_rip.letters import key_of, words_of
from pubdice.games.letter_rip.likeness import may_be_one
from pubdice.games.letter_rip.spelling import fits
from pubdice.protocol import Seat

AnswerStatus = Literal["misfit", "repeated", "shared", "unknown", "unique"]
Verdict = AnswerStatus
"""An older name for `AnswerStatus`."""
Hearing = Literal["", "held", "lost"]
Cell = tuple[int, int]
"""A side and a row, both counted from 1, as in moves and records."""

STAR = "*"
"""At the end of an answer, it claims the bonus in advance."""


class Answer(NamedTuple):
    seat: Seat
    row: int
    text: str
    person: str
    """Its key, or the key of an answer that it was merged with."""
    fits: bool
    """By its initials, or because the table allowed it."""
    challenge: Hearing = ""
    claimed: bool = False
    dispute: Hearing = ""
    verdict: AnswerStatus = "unique"
    allowed: bool = False

    @property
    def cell(self) -> Cell:
        return self.seat + 1, self.row

    @property
    def points(self) -> int:
        if self.verdict != "unique":
            return 0
        return 2 if self.claimed and self.dispute != "lost" else 1


Answers = tuple[Answer, ...]
"""Row by row from the top, without the blanks."""


def reveal(sheets: Sequence[Sequence[str]], pairs: Sequence[str], natural: bool = True) -> Answers:
    test = fits if natural else first_reading.fits
    return _judge(
        Answer(seat, row, _tidy(text), key, test(text, pair), claimed=text.rstrip().endswith(STAR))
        for row, pair in enumerate(pairs, 1)
        for seat, sheet in enumerate(sheets)
        if (key := key_of(text := sheet[row - 1]))
    )


def _tidy(text: str) -> str:
    return " ".join(text.split()).rstrip(f"{STAR} ")


def _judge(unjudged: Iterable[Answer]) -> Answers:
    answers = tuple(unjudged)
    topmost: dict[str, dict[Seat, int]] = {}
    for answer in answers:
        if answer.fits:
            topmost.setdefault(answer.person, {}).setdefault(answer.seat, answer.row)

    def verdict(answer: Answer) -> AnswerStatus:
        if not answer.fits:
            return "misfit"
        if topmost[answer.person][answer.seat] != answer.row:
            return "repeated"
        if len(topmost[answer.person]) > 1:
            return "shared"
        return "unknown" if answer.challenge == "lost" else "unique"

    return tuple(answer._replace(verdict=verdict(answer)) for answer in answers)


def as_first_read(answers: Answers, pairs: Sequence[str]) -> Answers:
    """How they would stand, after the same rulings, with `reading=first-last`."""
    return _judge(
        a._replace(fits=a.allowed or first_reading.fits(a.text, pairs[a.row - 1])) for a in answers
    )


def at(answers: Answers, cell: Sequence[object]) -> Answer:
    return next(answer for answer in answers if answer.cell == tuple(cell))


def amend(answers: Answers, changed: Answer) -> Answers:
    return _judge(changed if answer.cell == changed.cell else answer for answer in answers)


def merge(answers: Answers, one: Answer, other: Answer) -> Answers:
    return _judge(
        answer._replace(person=one.person) if answer.person == other.person else answer
        for answer in answers
    )


def _first_alike(one: str, other: str) -> bool:
    return first_reading.nearly(words_of(one), words_of(other))


def lookalikes(answers: Answers, natural: bool = True) -> tuple[tuple[Cell, Cell], ...]:
    """Every two answers with different keys that look like one person."""
    alike = may_be_one if natural else _first_alike
    return tuple(
        (one.cell, other.cell)
        for one, other in combinations(answers, 2)
        if one.person != other.person and alike(one.text, other.text)
    )


def near_misses(
    answers: Answers, alike: Iterable[tuple[Cell, Cell]]
) -> list[tuple[Answer, Answer]]:
    """The lookalikes worth asking about: once for two people, and only if a point hangs on it."""
    cells = {answer.cell: answer for answer in answers}
    asked: dict[frozenset[str], tuple[Answer, Answer]] = {}
    for first, second in alike:
        one, other = cells[first], cells[second]
        if one.fits and other.fits and one.person != other.person and one.points + other.points:
            asked.setdefault(frozenset((one.person, other.person)), (one, other))
    return list(asked.values())
