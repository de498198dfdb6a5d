"""What the table must answer before a round is scored."""

from typing import NamedTuple

from pubdice.advice.letter_rip import on_honour
from pubdice.games.letter_rip import State
from pubdice.games.letter_rip.tally import Answer
from pubdice.protocol import Seat
from pubdice_site.board.position import Position


class Question(NamedTuple):
    about: tuple[Answer, ...]
    """Two answers that may be one person, or one that its author must answer for."""

    @property
    def row(self) -> int:
        """It is asked once all that it is about has been revealed."""
        return max(answer.row for answer in self.about)


def computers(position: Position[State]) -> list[Seat]:
    return [player.seat for player in position.players if player.computer]


def open_questions(position: Position[State]) -> list[Question]:
    state = position.state
    unlisted = [(answer,) for answer in on_honour(state, computers(position))]
    found = map(Question, [*state.review.near_misses, *unlisted])
    return sorted(found, key=lambda question: question.row)
