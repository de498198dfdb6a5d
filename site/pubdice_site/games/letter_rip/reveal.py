"""The reveal: one row at a time on the stage, the whole sheet, and the standings at its end."""

from collections.abc import Sequence
from typing import NamedTuple

from pubdice.advice.letter_rip import could_have_said
from pubdice.games.letter_rip import ROWS, State
from pubdice_site.board.phrases import Phrase
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.view import Board
from pubdice_site.games.letter_rip.drafts import Place, place_in
from pubdice_site.games.letter_rip.entries import (
    Entry,
    answer_pieces,
    chosen_answer,
    entries,
    mark_steps,
    mark_switches,
    marks,
)
from pubdice_site.games.letter_rip.offers import Offers
from pubdice_site.games.letter_rip.questions import Question, open_questions
from pubdice_site.games.letter_rip.talk import Talk, talk_about
from pubdice_site.games.letter_rip.words import category_name
from pubdice_site.language import _, amounts, ngettext
from pubdice_site.language.formats import listed
from pubdice_site.people.badges import Badge


class Score(NamedTuple):
    player: Badge
    points: int
    """This round's, so far."""
    total: int
    gain: int
    """From the last row that is counted."""


def _scores(position: Position[State], rows: int = ROWS) -> list[Score]:
    """The totals once so many rows are counted."""
    state = position.state
    before, after = state.points_to(rows - 1), state.points_to(rows)
    return [
        Score(player, now, position.standings[player.seat].score + now, now - was)
        for player, was, now in zip(position.players, before, after, strict=True)
    ]


def _go(position: Position[State], showing: str, row: int) -> Tap | None:
    return position.choose("place", Place(showing, row))


def _score_button(position: Position[State]) -> Button:
    last = position.state.round == position.state.rounds
    label = _("Score the last round") if last else _("Score the round")
    return Button(label, position.tap(position.offered("score")))


def _to_settle(questions: Sequence[Question]) -> str:
    return ngettext("{num} question to settle", "{num} questions to settle", len(questions))


def _opening(position: Position[State], pair: str, row: Sequence[Entry | None]) -> Phrase:
    """A row as it is read out, and how it sounds."""
    written = [entry for entry in row if entry]
    lines = (
        _(
            "{name}: {answer}, {outcome}.",
            name=position.players[entry.answer.seat].name,
            answer=entry.in_sentence,
            outcome=entry.why or entry.worth,
        )
        for entry in written
    )
    snap = any(entry.answer.verdict == "shared" for entry in written)
    flourish = any(entry.answer.points and not entry.in_doubt for entry in written)
    sounds = [sound for sound, heard in (("snap", snap), ("flourish", flourish)) if heard]
    nobody = "" if written or position.state.marks else _("Nobody had a name for these letters.")
    return Phrase(" ".join((f"{pair}.", *lines, nobody)).strip(), sound="-and-".join(sounds))


def _stage_prompt(state: State, row: int) -> str:
    category = category_name(state.category)
    if state.phase == "marking":
        return _(
            "Read them out! Tap each name that nobody else has, or its star if it is {category}.",
            category=category,
        )
    if any(answer.row == row for answer in state.review.answers):
        return _(
            "Never heard of one? Tap it. A star is the bonus for {category}.", category=category
        )
    return _("Nobody had a name for these letters.")


def _stage(position: Position[State], place: Place, questions: Sequence[Question]) -> Board:
    state, offers, chosen = position.state, Offers(position), chosen_answer(position)
    catching_up = place.showing == "end"
    if state.review.asking:
        row = state.review.subject.row
    else:
        row = questions[0].row if catching_up else place.row
    due = [question for question in questions if catching_up or question.row == row]
    chosen = chosen if chosen and chosen.row == row else None
    # Rows that are read aloud score nothing until they are marked.
    skip = Button(_("Skip the show"), _go(position, "sheet" if state.marks else "end", row))
    moving_on = [skip] if row < ROWS else []
    if row > 1:
        moving_on.insert(0, Button(_("Back"), _go(position, "row", row - 1)))
    talk = talk_about(position, offers, chosen, due[0] if due else None)
    talk = talk or Talk(_stage_prompt(state, row), tools=moving_on, focus="main")
    if due and chosen:
        main = Button(_("Next question"), position.choose("look", ""), _to_settle(due))
    elif due or state.review.asking:
        main = Button(_("Answer first"), None, _to_settle(due) if due else "")
    elif row < ROWS:
        main = Button(_("Next letters"), _go(position, "row", row + 1))
    else:
        main = Button(_("See the standings"), _go(position, "end", row))
    in_doubt = [answer for question in due if question.row == row for answer in question.about]
    answers = entries(position, row, talk.lit, in_doubt)
    cards = mark_switches(state, offers, row) | answer_pieces(position, offers, [row])
    return Board(
        headline=_("Row {row} of {rows}", row=row, rows=ROWS),
        prompt=talk.prompt,
        main=talk.main or main,
        pieces={**cards, "whole-sheet": _go(position, "sheet", row)},
        focus=talk.focus,
        opening=_opening(position, listed(state.pairs[row - 1]), answers),
        show={
            "phase": "stage",
            "row": row,
            "cards": marks(position, row) if state.marks else answers,
            "scores": _scores(position, ROWS if catching_up else row),
            "tools": talk.tools,
            "asides": not talk.lit,
        },
    )


def _sheet(position: Position[State], place: Place, questions: Sequence[Question]) -> Board:
    state, offers, rows = position.state, Offers(position), range(1, ROWS + 1)
    category, to_end = category_name(state.category), _go(position, "end", place.row)
    ways_out = [Button(_("Back to the show"), _go(position, "row", place.row))]
    if questions:
        main = Button(_("Next question"), to_end, _to_settle(questions))
    else:
        main = Button(_("See the standings"), to_end)
    if state.marks:
        prompt = _(
            "Tap once for a name that nobody else has, twice if it is {category} too.",
            category=category,
        )
    else:
        prompt = _("Tap a name to claim its bonus, or to question it.")
    talk = talk_about(position, offers, chosen_answer(position), None)
    talk = talk or Talk(prompt, tools=ways_out)
    in_doubt = [answer for question in questions for answer in question.about]
    cells = mark_steps(state, offers) | answer_pieces(position, offers, rows)
    return Board(
        headline=_("Bonus: {category}", category=category),
        prompt=talk.prompt,
        main=talk.main or main,
        pieces=cells | {f"row-{row}": _go(position, "row", row) for row in rows},
        focus=talk.focus,
        show={
            "phase": "marking" if state.marks else "review",
            "rows": [
                marks(position, row) if state.marks else entries(position, row, talk.lit, in_doubt)
                for row in rows
            ],
            "scores": _scores(position),
            "tools": talk.tools,
            "asides": not talk.lit,
        },
    )


def _standings(position: Position[State], place: Place) -> Board:
    scores = sorted(_scores(position), key=lambda score: -score.total)
    totals = (
        _("{name} has {amount}.", name=score.player.name, amount=amounts.points(score.total))
        for score in scores
    )
    return Board(
        headline=_("The standings"),
        prompt=_("Anything to put right? Tap “Whole sheet”."),
        main=_score_button(position),
        focus="main",
        opening=Phrase(" ".join(totals), sound="score"),
        show={
            "phase": "standings",
            "scores": scores,
            "asides": True,
            "ideas": could_have_said(position.state),
            "tools": [
                Button(_("Back to the show"), _go(position, "row", place.row)),
                Button(_("Whole sheet"), _go(position, "sheet", place.row)),
            ],
        },
    )


def reveal_board(position: Position[State]) -> Board:
    place, questions = place_in(position.draft), open_questions(position)
    asking = position.state.review.asking
    # A replay has no draft, and any answer may be the other half of a merge.
    if place.showing == "sheet" or asking == "pick" or not position.live:
        return _sheet(position, place, questions)
    if place.showing == "end" and not (questions or asking):
        return _standings(position, place)
    return _stage(position, place, questions)
