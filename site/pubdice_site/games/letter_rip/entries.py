"""An answer, or a mark for one that was read aloud, as a card or a cell shows it."""

from collections.abc import Collection
from typing import NamedTuple

from pubdice.games.letter_rip import State
from pubdice.games.letter_rip.tally import Answer
from pubdice_site.board.position import Position, Tap
from pubdice_site.games.letter_rip.offers import Offers
from pubdice_site.games.letter_rip.talk import backing, is_one_word, matches
from pubdice_site.language import _, amounts, lazy, ngettext
from pubdice_site.people.badges import Badge
from pubdice_site.people.names import isolated

_SIGNS = {"misfit": "×", "repeated": "=", "shared": "=", "unknown": "?"}
_MARKS = (
    lazy("nothing"),
    lazy("unique, 1 point"),
    lazy("unique and in the category, 2 points"),
)
_LONG, _TOO_LONG, _CUT_TO = 16, 28, 24
"""The lengths past which an answer is set smaller, and cut short; and what is then left of it."""
_LONG_WORD, _LONGER_WORD = 10, 14


class Entry(NamedTuple):
    answer: Answer
    why: str
    """What struck it out or cost it the bonus, in a word or two."""
    backing: str
    lit: bool
    in_doubt: bool
    """A question about it is open."""

    @property
    def text(self) -> str:
        """Longer than any real name, it is cut short; a tap shows it whole."""
        text = self.answer.text
        return f"{text[:_CUT_TO]}…" if len(text) > _TOO_LONG else text

    @property
    def long(self) -> bool:
        return len(self.answer.text) > _LONG

    @property
    def card_size(self) -> str:
        """A card shows an answer whole, so a long one, or a long word, is set smaller."""
        longest_word = max(map(len, self.answer.text.split()))
        if len(self.answer.text) > _TOO_LONG or longest_word > _LONGER_WORD:
            return "longer"
        return "long" if self.long or longest_word > _LONG_WORD else ""

    @property
    def in_sentence(self) -> str:
        return isolated(self.answer.text)

    @property
    def sign(self) -> int | str:
        return self.answer.points or _SIGNS[self.answer.verdict]

    @property
    def worth(self) -> str:
        """The sign of an answer that scores, as it is read out."""
        return amounts.points(self.answer.points)


class Mark(NamedTuple):
    points: int
    label: str


def _why(position: Position[State], answer: Answer) -> str:
    match answer.verdict:
        case "misfit" if is_one_word(position.state, answer):
            return _("One word")
        case "misfit":
            return _("Wrong letters")
        case "repeated":
            return _("Used twice")
        case "shared":
            rivals = matches(position.state, answer)
            if len(rivals) == 1:
                return _("Also {name}", name=position.players[rivals[0].seat].short)
            return ngettext("Also {num} other", "Also {num} others", len(rivals))
        case "unknown":
            return _("Unheard of")
    return _("Bonus lost") if answer.dispute == "lost" else ""


def _key(answer: Answer) -> str:
    return f"{answer.seat + 1}-{answer.row}"


def chosen_answer(position: Position[State]) -> Answer | None:
    look = position.draft.get("look")
    return next((answer for answer in position.state.review.answers if _key(answer) == look), None)


def entries(
    position: Position[State], row: int, lit: Collection[Answer], in_doubt: Collection[Answer]
) -> list[Entry | None]:
    """A row's answers by seat, with None for a blank."""
    found: list[Entry | None] = [None] * position.state.players
    for answer in (answer for answer in position.state.review.answers if answer.row == row):
        why, backed = _why(position, answer), backing(position, answer, brief=True)
        found[answer.seat] = Entry(answer, why, backed, answer in lit, answer in in_doubt)
    return found


def marks(position: Position[State], row: int) -> list[Mark]:
    def mark(player: Badge) -> Mark:
        points = position.state.marks[player.seat][row - 1]
        label = _("{name}, row {row}: {mark}", name=player.name, row=row, mark=_MARKS[points])
        return Mark(points, label)

    return list(map(mark, position.players))


def answer_pieces(
    position: Position[State], offers: Offers, rows: Collection[int]
) -> dict[str, Tap | None]:
    """Each typed answer in these rows, and its star, which claims the bonus or drops the claim."""
    review, look = position.state.review, position.draft.get("look")
    pieces = {}
    for answer in (answer for answer in review.answers if answer.row in rows):
        key = _key(answer)
        if review.asking:
            pieces[f"entry-{key}"] = offers.tap("merge", *review.about, *answer.cell)
        else:
            pieces[f"entry-{key}"] = position.choose("look", "" if key == look else key)
        pieces[f"star-{key}"] = offers.tap("withdraw" if answer.claimed else "claim", *answer.cell)
    return pieces


def mark_switches(state: State, offers: Offers, row: int) -> dict[str, Tap | None]:
    """On the stage, a card gives its point or takes all back, and its star does the second."""
    pieces = {}
    for side, marked in enumerate(state.marks, 1):
        points = marked[row - 1]
        pieces[f"unique-{side}-{row}"] = offers.tap("mark", side, row, 0 if points else 1)
        pieces[f"star-{side}-{row}"] = offers.tap("mark", side, row, 1 if points == 2 else 2)
    return pieces


def mark_steps(state: State, offers: Offers) -> dict[str, Tap | None]:
    """On the sheet, a cell steps through 0, 1 and 2."""
    return {
        f"mark-{side}-{row}": offers.tap("mark", side, row, (points + 1) % len(_MARKS))
        for side, marked in enumerate(state.marks, 1)
        for row, points in enumerate(marked, 1)
    }
