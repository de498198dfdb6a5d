"""Letter Rip's tally sheet: everyone's answers side by side, or their marks when read aloud."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pubdice.advice.letter_rip import could_have_said, worth_claiming
from pubdice.games.letter_rip import ROWS, State
from pubdice.games.letter_rip.tally import Answer
from pubdice.protocol import Move, Value
from pubdice_site.table import Button, Table, Tap
from pubdice_site.view import Board
from pubdice_site.views.letter_rip_words import category_name
from pubdice_site.words import count, listed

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

    def __init__(self, table: Table[State]) -> None:
        self._table = table
        self._moves = {(move.verb, move.args): move for move in table.moves}

    def move(self, verb: str, *args: Value) -> Move | None:
        return self._moves.get((verb, args))

    def tap(self, verb: str, *args: Value) -> Tap | None:
        return self._table.tap(self.move(verb, *args))


def _why(table: Table[State], answer: Answer) -> str:
    match answer.verdict:
        case "misfit":
            return "Wrong letters"
        case "repeated":
            return "Used twice"
        case "shared":
            rivals = [table.players[a.seat].short for a in _matches(table, answer)]
            return f"Also {rivals[0]}" if len(rivals) == 1 else f"Also {len(rivals)} others"
        case "unknown":
            return "Unheard of"
    return "No bonus" if answer.dispute == "lost" else ""


def _matches(table: Table[State], answer: Answer) -> list[Answer]:
    shared = (a for a in table.state.review.answers if a.verdict == "shared")
    return [a for a in shared if a.person == answer.person and a.seat != answer.seat]


def _whose(table: Table[State], answer: Answer) -> str:
    return f"“{answer.text}” ({table.players[answer.seat].name})"


def _explain(table: Table[State], answer: Answer) -> str:
    match answer.verdict:
        case "misfit":
            letters = listed(table.state.pairs[answer.row - 1])
            reason = f"needs first and last words that start with {letters}"
        case "repeated":
            reason = "is already higher up the same sheet"
        case "shared":
            rivals = [table.players[a.seat].name for a in _matches(table, answer)]
            others = listed(rivals) if len(rivals) < 3 else f"{len(rivals)} others"
            reason = f"is struck out: {others} had it too"
        case "unknown":
            reason = "is struck out: nobody had heard of it"
        case "unique":
            reason = f"is unique, and scores {answer.points}"
    return f"{_whose(table, answer)} {reason}."


def _actions(table: Table[State], offers: _Offers, answer: Answer) -> list[Button]:
    futile = any(p.computer and p.seat != answer.seat for p in table.players)
    labels = {
        "allow": ("Allow it", "if the table agrees"),
        "claim": ("Claim bonus", f"It’s {category_name(table.state.category)}"),
        "withdraw": ("Drop claim", "back to 1 point"),
        "dispute": ("Dispute", "Computers agree" if futile else "Not in the category"),
        "challenge": ("Challenge", "Computers vouch" if futile else "Never heard of it"),
        "pick": ("Same as…", "another answer"),
    }
    if table.players[answer.seat].computer:
        del labels["withdraw"]
    return [
        Button(label, offers.tap(verb, *answer.cell), note)
        for verb, (label, note) in labels.items()
        if offers.move(verb, *answer.cell)
    ]


def _score_button(table: Table[State], note: str = "") -> Button:
    last = table.state.round == table.state.rounds
    label = "Score the last round" if last else "Score the round"
    return Button(label, table.tap(table.offered("score")), note)


def _ideas_button(table: Table[State]) -> Button:
    return Button("You could have said…", table.choose("look", "ideas"))


def _ideas_board(table: Table[State]) -> Board:
    return Board(
        "",
        "Some names that fit. A star is one in the bonus category.",
        Button("Back to the answers", table.choose("look", "")),
        headline="You could have said…",
        show={"phase": "ideas", "ideas": could_have_said(table.state)},
    )


def _key(answer: Answer) -> str:
    return f"{answer.seat + 1}-{answer.row}"


class _Talk(NamedTuple):
    headline: str
    prompt: str
    main: Button
    tools: Sequence[Button] = ()
    lit: Sequence[Answer] = ()


def _question(table: Table[State], offers: _Offers) -> _Talk:
    review = table.state.review
    about, whose = review.subject, _whose(table, review.subject)
    if review.asking == "pick":
        prompt = f"Tap the answer that means the same person as {whose}."
        return _Talk("Same as which?", prompt, Button("Cancel", offers.tap("cancel")), (), [about])
    if review.asking == "challenge":
        headline, prompt = "Challenge!", f"Has any other side heard of {whose}?"
        yes, no = "knows it", Button("Nobody has", offers.tap("unbacked"), "Strike it out")
    else:
        category = category_name(table.state.category)
        headline, prompt = (
            "Dispute!",
            f"Does any other side agree that {whose} counts as {category}?",
        )
        yes, no = "agrees", Button("Nobody agrees", offers.tap("unbacked"), "It keeps 1 point")
    tools = [Button(table.players[m.seat].short, table.tap(m), yes) for m in table.every("vouch")]
    return _Talk(headline, prompt, no, tools, [about])


def _talk(table: Table[State], offers: _Offers, suggested: Sequence[Answer]) -> _Talk:
    review, category = table.state.review, category_name(table.state.category)
    if review.asking:
        return _question(table, offers)
    unclaimed = f"{count(len(suggested), 'bonus', 'bonuses')} not claimed" if suggested else ""
    score, headline = _score_button(table, unclaimed), f"Bonus: {category}"
    if chosen := next((a for a in review.answers if _key(a) == table.draft.get("look")), None):
        lit = [chosen, *_matches(table, chosen)]
        return _Talk(headline, _explain(table, chosen), score, _actions(table, offers, chosen), lit)
    if near_misses := review.near_misses:
        one, other = near_misses[0]
        prompt = f"Are {_whose(table, one)} and {_whose(table, other)} the same person?"
        tools = [
            Button("Same person", offers.tap("merge", *one.cell, *other.cell), "Merge them"),
            Button("Different people", offers.tap("apart", *one.cell, *other.cell), "Keep both"),
        ]
        return _Talk(headline, prompt, score, tools, near_misses[0])
    tools = [_ideas_button(table)]
    if suggested:
        claims = table.tap(*(offers.move("claim", *answer.cell) for answer in suggested))
        label = f"Claim {count(len(suggested), 'bonus', 'bonuses')}"
        tools.insert(0, Button(label, claims, f"The tinted names look like {category}"))
    prompt = (
        f"Names from {category} score double. Tap a name to claim its bonus, or to question it."
    )
    return _Talk(headline, prompt if review.answers else "Nobody had a name.", score, tools)


def review_board(table: Table[State]) -> Board:
    if table.draft.get("look") == "ideas":
        return _ideas_board(table)
    state, offers = table.state, _Offers(table)
    review = state.review
    suggested = [
        answer
        for answer in review.answers
        if offers.move("claim", *answer.cell) and worth_claiming(answer.text, state.category)
    ]
    talk = _talk(table, offers, suggested)
    rows: list[list[Entry | None]] = [[None] * state.players for _ in range(ROWS)]
    for answer in review.answers:
        if review.asking:
            tap = offers.tap("merge", *review.about, *answer.cell)
        else:
            tap = table.choose(
                "look", "" if table.draft.get("look") == _key(answer) else _key(answer)
            )
        own = not table.players[answer.seat].computer
        star = offers.tap("withdraw" if answer.claimed and own else "claim", *answer.cell)
        rows[answer.row - 1][answer.seat] = Entry(
            answer, _why(table, answer), tap, star, answer in suggested, answer in talk.lit
        )
    just_revealed = not table.draft and table.recent[-1].play.verb == "reveal"
    show: dict[str, Any] = {"rows": rows, "tools": talk.tools, "revealing": just_revealed}
    return Board("", talk.prompt, talk.main, headline=talk.headline, show=show)


def marking_board(table: Table[State]) -> Board:
    if table.draft.get("look") == "ideas":
        return _ideas_board(table)
    offers, category = _Offers(table), category_name(table.state.category)
    rows = [
        [
            Mark(points, _MARKS[points], offers.tap("mark", side, row, (points + 1) % len(_MARKS)))
            for side, points in enumerate(marks, 1)
        ]
        for row, marks in enumerate(zip(*table.state.marks, strict=True), 1)
    ]
    return Board(
        "",
        "Read out one row at a time. Tap once for a name that nobody else has, "
        f"twice if it is {category} too.",
        _score_button(table),
        headline="Pencils down!",
        show={"rows": rows, "tools": [_ideas_button(table)]},
    )
