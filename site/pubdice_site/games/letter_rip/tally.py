"""Letter Rip's tally sheet: everyone's answers side by side, or their marks when read aloud."""

from typing import NamedTuple

from pubdice.advice.letter_rip import could_have_said, worth_claiming
from pubdice.games.letter_rip import ROWS, State
from pubdice.games.letter_rip.tally import Answer
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.view import Board
from pubdice_site.games.letter_rip.offers import Offers
from pubdice_site.games.letter_rip.talk import ideas_button, matches, score_button, talk_about
from pubdice_site.games.letter_rip.words import category_name
from pubdice_site.language import _, amounts, lazy, ngettext
from pubdice_site.people.badges import Badge
from pubdice_site.people.names import isolated

_SIGNS = {"misfit": "×", "repeated": "=", "shared": "=", "unknown": "?"}
_MARKS = (
    lazy("nothing"),
    lazy("unique, 1 point"),
    lazy("unique and in the category, 2 points"),
)
_LONG, _TOO_LONG, _CUT_TO = 17, 28, 24
"""The lengths past which an answer is set smaller, and cut short; and what is then left of it."""


class Entry(NamedTuple):
    """One answer on the sheet."""

    answer: Answer
    why: str
    """What struck it out or cost it the bonus, in a word or two."""
    tap: Tap | None
    star: Tap | None
    """Claims the bonus, or drops the claim."""
    suggested: bool
    lit: bool

    @property
    def text(self) -> str:
        """Longer than any real name, it is cut short; a tap shows it whole."""
        text = self.answer.text
        return f"{text[:_CUT_TO]}…" if len(text) > _TOO_LONG else text

    @property
    def long(self) -> bool:
        return len(self.answer.text) > _LONG

    @property
    def in_sentence(self) -> str:
        return isolated(self.answer.text)

    @property
    def sign(self) -> int | str:
        return self.answer.points or _SIGNS[self.answer.verdict]

    @property
    def worth(self) -> str:
        """The sign of an answer that scores, as it is read out."""
        if not self.suggested:
            return amounts.points(self.answer.points)
        return ngettext(
            "{num} point, bonus suggested", "{num} points, bonus suggested", self.answer.points
        )


class Mark(NamedTuple):
    points: int
    label: str
    tap: Tap | None


class Head(NamedTuple):
    player: Badge
    points: int
    total: int
    """With this round's points."""


def _heads(position: Position[State]) -> list[Head]:
    return [
        Head(player, points, position.standings[player.seat].score + points)
        for player, points in zip(position.players, position.state.points, strict=True)
    ]


def _why(position: Position[State], answer: Answer) -> str:
    match answer.verdict:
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
    return _("No bonus") if answer.dispute == "lost" else ""


def _key(answer: Answer) -> str:
    return f"{answer.seat + 1}-{answer.row}"


def _ideas_board(position: Position[State]) -> Board:
    return Board(
        headline=_("You could have said…"),
        prompt=_("Some names that fit. A star is one in the bonus category."),
        main=Button(_("Back to the answers"), position.choose("look", "")),
        show={"phase": "ideas", "ideas": could_have_said(position.state)},
    )


def review_board(position: Position[State]) -> Board:
    if (look := position.draft.get("look")) == "ideas":
        return _ideas_board(position)
    state, review, offers = position.state, position.state.review, Offers(position)
    suggested = [
        answer
        for answer in review.answers
        if offers.move("claim", *answer.cell) and worth_claiming(answer.text, state.category)
    ]
    chosen = next((answer for answer in review.answers if _key(answer) == look), None)
    talk = talk_about(position, offers, chosen, suggested)
    rows: list[list[Entry | None]] = [[None] * state.players for _row in range(ROWS)]
    for answer in review.answers:
        if review.asking:
            tap = offers.tap("merge", *review.about, *answer.cell)
        else:
            tap = position.choose("look", "" if answer is chosen else _key(answer))
        own = not position.players[answer.seat].computer
        star = offers.tap("withdraw" if answer.claimed and own else "claim", *answer.cell)
        rows[answer.row - 1][answer.seat] = Entry(
            answer, _why(position, answer), tap, star, answer in suggested, answer in talk.lit
        )
    return Board(
        headline=talk.headline,
        prompt=talk.prompt,
        main=talk.main,
        show={
            "heads": _heads(position),
            "rows": rows,
            "tools": talk.tools,
            "revealing": not position.draft and position.recent[-1].play.verb == "reveal",
        },
    )


def _mark(offers: Offers, player: Badge, row: int, points: int) -> Mark:
    label = _("{name}, row {row}: {mark}", name=player.name, row=row, mark=_MARKS[points])
    return Mark(points, label, offers.tap("mark", player.seat + 1, row, (points + 1) % len(_MARKS)))


def marking_board(position: Position[State]) -> Board:
    if position.draft.get("look") == "ideas":
        return _ideas_board(position)
    state, offers = position.state, Offers(position)
    rows = [
        [_mark(offers, player, row, marks[player.seat]) for player in position.players]
        for row, marks in enumerate(zip(*state.marks, strict=True), 1)
    ]
    return Board(
        headline=_("Pencils down!"),
        prompt=_(
            "Read out one row at a time. Tap once for a name that nobody else has, "
            "twice if it is {category} too.",
            category=category_name(state.category),
        ),
        main=score_button(position),
        show={"heads": _heads(position), "rows": rows, "tools": [ideas_button(position)]},
    )
