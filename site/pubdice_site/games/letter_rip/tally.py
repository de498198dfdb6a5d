"""Letter Rip's tally sheet: everyone's answers side by side, or their marks when read aloud."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pubdice.advice.letter_rip import could_have_said, worth_claiming
from pubdice.games.letter_rip import ROWS, State
from pubdice.games.letter_rip.tally import Answer
from pubdice.protocol import Move, Value
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.view import Board
from pubdice_site.games.letter_rip.words import category_name
from pubdice_site.language.words import count, listed

_MARKS = ("nothing", "unique, 1 point", "unique and in the category, 2 points")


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


class Mark(NamedTuple):
    points: int
    meaning: str
    tap: Tap | None


class _Offers:
    """The moves on offer by verb and answer, since a full sheet has some hundreds."""

    def __init__(self, position: Position[State]) -> None:
        self._table = position
        self._moves = {(move.verb, move.args): move for move in position.moves}

    def move(self, verb: str, *args: Value) -> Move | None:
        return self._moves.get((verb, args))

    def tap(self, verb: str, *args: Value) -> Tap | None:
        return self._table.tap(self.move(verb, *args))


def _why(position: Position[State], answer: Answer) -> str:
    match answer.verdict:
        case "misfit":
            return "Wrong letters"
        case "repeated":
            return "Used twice"
        case "shared":
            rivals = [position.players[a.seat].short for a in _matches(position, answer)]
            return f"Also {rivals[0]}" if len(rivals) == 1 else f"Also {len(rivals)} others"
        case "unknown":
            return "Unheard of"
    return "No bonus" if answer.dispute == "lost" else ""


def _matches(position: Position[State], answer: Answer) -> list[Answer]:
    shared = (a for a in position.state.review.answers if a.verdict == "shared")
    return [a for a in shared if a.person == answer.person and a.seat != answer.seat]


def _whose(position: Position[State], answer: Answer) -> str:
    return f"“{answer.text}” ({position.players[answer.seat].name})"


def _explain(position: Position[State], answer: Answer) -> str:
    match answer.verdict:
        case "misfit":
            letters = listed(position.state.pairs[answer.row - 1])
            reason = f"needs first and last words that start with {letters}"
        case "repeated":
            reason = "is already higher up the same sheet"
        case "shared":
            rivals = [position.players[a.seat].name for a in _matches(position, answer)]
            others = listed(rivals) if len(rivals) < 3 else f"{len(rivals)} others"
            reason = f"is struck out: {others} had it too"
        case "unknown":
            reason = "is struck out: nobody had heard of it"
        case "unique":
            reason = f"is unique, and scores {answer.points}"
    return f"{_whose(position, answer)} {reason}."


def _actions(position: Position[State], offers: _Offers, answer: Answer) -> list[Button]:
    futile = any(p.computer and p.seat != answer.seat for p in position.players)
    labels = {
        "allow": ("Allow it", "if the table agrees"),
        "claim": ("Claim bonus", f"It’s {category_name(position.state.category)}"),
        "withdraw": ("Drop claim", "back to 1 point"),
        "dispute": ("Dispute", "Computers agree" if futile else "Not in the category"),
        "challenge": ("Challenge", "Computers vouch" if futile else "Never heard of it"),
        "pick": ("Same as…", "another answer"),
    }
    if position.players[answer.seat].computer:
        del labels["withdraw"]
    return [
        Button(label, offers.tap(verb, *answer.cell), note)
        for verb, (label, note) in labels.items()
        if offers.move(verb, *answer.cell)
    ]


def _score_button(position: Position[State], note: str = "") -> Button:
    last = position.state.round == position.state.rounds
    label = "Score the last round" if last else "Score the round"
    return Button(label, position.tap(position.offered("score")), note)


def _ideas_button(position: Position[State]) -> Button:
    return Button("You could have said…", position.choose("look", "ideas"))


def _ideas_board(position: Position[State]) -> Board:
    return Board(
        "",
        "Some names that fit. A star is one in the bonus category.",
        Button("Back to the answers", position.choose("look", "")),
        headline="You could have said…",
        show={"phase": "ideas", "ideas": could_have_said(position.state)},
    )


def _key(answer: Answer) -> str:
    return f"{answer.seat + 1}-{answer.row}"


class _Talk(NamedTuple):
    headline: str
    prompt: str
    main: Button
    tools: Sequence[Button] = ()
    lit: Sequence[Answer] = ()


def _question(position: Position[State], offers: _Offers) -> _Talk:
    review = position.state.review
    about, whose = review.subject, _whose(position, review.subject)
    if review.asking == "pick":
        prompt = f"Tap the answer that means the same person as {whose}."
        return _Talk("Same as which?", prompt, Button("Cancel", offers.tap("cancel")), (), [about])
    if review.asking == "challenge":
        headline, prompt = "Challenge!", f"Has any other side heard of {whose}?"
        yes, no = "knows it", Button("Nobody has", offers.tap("unbacked"), "Strike it out")
    else:
        category = category_name(position.state.category)
        headline, prompt = (
            "Dispute!",
            f"Does any other side agree that {whose} counts as {category}?",
        )
        yes, no = "agrees", Button("Nobody agrees", offers.tap("unbacked"), "It keeps 1 point")
    tools = [
        Button(position.players[m.seat].short, position.tap(m), yes)
        for m in position.every("vouch")
    ]
    return _Talk(headline, prompt, no, tools, [about])


def _talk(position: Position[State], offers: _Offers, suggested: Sequence[Answer]) -> _Talk:
    review, category = position.state.review, category_name(position.state.category)
    if review.asking:
        return _question(position, offers)
    unclaimed = f"{count(len(suggested), 'bonus', 'bonuses')} not claimed" if suggested else ""
    score, headline = _score_button(position, unclaimed), f"Bonus: {category}"
    if chosen := next((a for a in review.answers if _key(a) == position.draft.get("look")), None):
        lit = [chosen, *_matches(position, chosen)]
        return _Talk(
            headline, _explain(position, chosen), score, _actions(position, offers, chosen), lit
        )
    if near_misses := review.near_misses:
        one, other = near_misses[0]
        prompt = f"Are {_whose(position, one)} and {_whose(position, other)} the same person?"
        tools = [
            Button("Same person", offers.tap("merge", *one.cell, *other.cell), "Merge them"),
            Button("Different people", offers.tap("apart", *one.cell, *other.cell), "Keep both"),
        ]
        return _Talk(headline, prompt, score, tools, near_misses[0])
    tools = [_ideas_button(position)]
    if suggested:
        claims = position.tap(*(offers.move("claim", *answer.cell) for answer in suggested))
        label = f"Claim {count(len(suggested), 'bonus', 'bonuses')}"
        tools.insert(0, Button(label, claims, f"The tinted names look like {category}"))
    prompt = (
        f"Names from {category} score double. Tap a name to claim its bonus, or to question it."
    )
    return _Talk(headline, prompt if review.answers else "Nobody had a name.", score, tools)


def review_board(position: Position[State]) -> Board:
    if position.draft.get("look") == "ideas":
        return _ideas_board(position)
    state, offers = position.state, _Offers(position)
    review = state.review
    suggested = [
        answer
        for answer in review.answers
        if offers.move("claim", *answer.cell) and worth_claiming(answer.text, state.category)
    ]
    talk = _talk(position, offers, suggested)
    rows: list[list[Entry | None]] = [[None] * state.players for _ in range(ROWS)]
    for answer in review.answers:
        if review.asking:
            tap = offers.tap("merge", *review.about, *answer.cell)
        else:
            tap = position.choose(
                "look", "" if position.draft.get("look") == _key(answer) else _key(answer)
            )
        own = not position.players[answer.seat].computer
        star = offers.tap("withdraw" if answer.claimed and own else "claim", *answer.cell)
        rows[answer.row - 1][answer.seat] = Entry(
            answer, _why(position, answer), tap, star, answer in suggested, answer in talk.lit
        )
    just_revealed = not position.draft and position.recent[-1].play.verb == "reveal"
    show: dict[str, Any] = {"rows": rows, "tools": talk.tools, "revealing": just_revealed}
    return Board("", talk.prompt, talk.main, headline=talk.headline, show=show)


def marking_board(position: Position[State]) -> Board:
    if position.draft.get("look") == "ideas":
        return _ideas_board(position)
    offers, category = _Offers(position), category_name(position.state.category)
    rows = [
        [
            Mark(points, _MARKS[points], offers.tap("mark", side, row, (points + 1) % len(_MARKS)))
            for side, points in enumerate(marks, 1)
        ]
        for row, marks in enumerate(zip(*position.state.marks, strict=True), 1)
    ]
    return Board(
        "",
        "Read out one row at a time. Tap once for a name that nobody else has, "
        f"twice if it is {category} too.",
        _score_button(position),
        headline="Pencils down!",
        show={"rows": rows, "tools": [_ideas_button(position)]},
    )
