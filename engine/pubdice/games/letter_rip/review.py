"""The table goes over the revealed answers: allow, merge, challenge, claim and dispute.

Nobody is obliged to do any of these, so they are the table's moves and no side is waited for.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pubdice.games.letter_rip import tally
from pubdice.games.letter_rip.tally import Answer, Answers, Cell, Hearing
from pubdice.protocol import TABLE, Event, Move, Play


@dataclass(frozen=True)
class Review:
    answers: Answers
    alike: tuple[tuple[Cell, Cell], ...]
    asking: str = ""
    """The verb (pick, challenge or dispute) that waits for the table's reply."""
    about: Cell = (0, 0)

    @property
    def subject(self) -> Answer:
        return tally.at(self.answers, self.about)

    @property
    def near_misses(self) -> list[tuple[Answer, Answer]]:
        return tally.near_misses(self.answers, self.alike)


def _merge(one: Answer, other: Answer) -> Move:
    return Move(TABLE, "merge", (*one.cell, *other.cell))


def moves(review: Review, players: int) -> Iterator[Move]:
    if review.asking == "pick":
        # Every two of eighty answers would be thousands of moves, so one is picked first.
        picked = review.subject
        yield from (_merge(picked, a) for a in review.answers if a.person != picked.person)
        yield Move(TABLE, "cancel")
    elif review.asking:
        yield from (Move(seat, "vouch") for seat in range(players) if seat != review.subject.seat)
        yield Move(TABLE, "unbacked")
    else:
        yield Move(TABLE, "score")
        for pair in review.near_misses:
            yield _merge(*pair)
            yield _merge(*pair)._replace(verb="apart")
        several = len({answer.person for answer in review.answers}) > 1
        for answer in review.answers:
            if several:
                yield Move(TABLE, "pick", answer.cell)
            yield from _moves_about(answer)


def _moves_about(answer: Answer) -> Iterator[Move]:
    if answer.verdict == "misfit":
        yield Move(TABLE, "allow", answer.cell)
    if answer.verdict != "unique":
        return
    if not answer.challenge:
        yield Move(TABLE, "challenge", answer.cell)
    if not answer.claimed:
        yield Move(TABLE, "claim", answer.cell)
    elif not answer.dispute:
        yield Move(TABLE, "withdraw", answer.cell)
        yield Move(TABLE, "dispute", answer.cell)


def _without(review: Review, people: set[str]) -> tuple[tuple[Cell, Cell], ...]:
    person = {answer.cell: answer.person for answer in review.answers}
    return tuple(pair for pair in review.alike if {person[cell] for cell in pair} != people)


def apply(review: Review, play: Play) -> tuple[Review, Event]:
    if play.verb in ("vouch", "unbacked", "cancel"):
        answer = review.subject
    else:
        answer = tally.at(review.answers, play.args[:2])
    facts: dict[str, object] = {"answer": answer.text, "row": answer.row}
    kind, after = play.verb, replace(review, asking="", about=(0, 0))
    match play.verb:
        case "pick" | "challenge" | "dispute":
            after = replace(review, asking=play.verb, about=answer.cell)
        case "merge":
            other = tally.at(review.answers, play.args[2:])
            facts["other"] = other.text
            after = replace(after, answers=tally.merge(review.answers, answer, other))
        case "apart":
            other = tally.at(review.answers, play.args[2:])
            facts["other"] = other.text
            after = replace(after, alike=_without(review, {answer.person, other.person}))
        case "allow":
            answer = answer._replace(fits=True)
        case "claim" | "withdraw":
            answer = answer._replace(claimed=play.verb == "claim")
        case "vouch" | "unbacked":
            outcome: Hearing = "held" if play.verb == "vouch" else "lost"
            kind, facts["by"] = f"{review.asking}-{outcome}", play.seat
            if review.asking == "challenge":
                answer = answer._replace(challenge=outcome)
            else:
                answer = answer._replace(dispute=outcome)
    if play.verb != "merge":
        after = replace(after, answers=tally.amend(review.answers, answer))
    return after, Event(kind, answer.seat, facts)
