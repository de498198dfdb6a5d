"""What the tablet asks and explains beside the tally sheet, and the buttons that reply."""

from collections.abc import Sequence
from typing import NamedTuple

from pubdice.games.letter_rip import State
from pubdice.games.letter_rip.tally import Answer
from pubdice_site.board.position import Button, Position
from pubdice_site.games.letter_rip.offers import Offers
from pubdice_site.games.letter_rip.words import category_name
from pubdice_site.language import _, ngettext, pgettext
from pubdice_site.language.formats import listed
from pubdice_site.people.names import isolated


class Talk(NamedTuple):
    headline: str
    prompt: str
    main: Button
    tools: Sequence[Button] = ()
    lit: Sequence[Answer] = ()
    """The answers that it is about."""


def matches(state: State, answer: Answer) -> list[Answer]:
    """The other sides' answers that struck this one out."""
    shared = (other for other in state.review.answers if other.verdict == "shared")
    return [a for a in shared if a.person == answer.person and a.seat != answer.seat]


def score_button(position: Position[State], note: str = "") -> Button:
    last = position.state.round == position.state.rounds
    label = _("Score the last round") if last else _("Score the round")
    return Button(label, position.tap(position.offered("score")), note)


def ideas_button(position: Position[State]) -> Button:
    return Button(_("You could have said…"), position.choose("look", "ideas"))


def _quoted(position: Position[State], answer: Answer) -> str:
    name = position.players[answer.seat].name
    return _("“{answer}” ({name})", answer=isolated(answer.text), name=name)


def _struck_out_by(quoted: str, rivals: Sequence[str]) -> str:
    if len(rivals) == 1:
        return _("{answer} is struck out: {name} had it too.", answer=quoted, name=rivals[0])
    if len(rivals) == 2:
        return _("{answer} is struck out: {names} had it too.", answer=quoted, names=listed(rivals))
    return ngettext(
        "{answer} is struck out: {num} other had it too.",
        "{answer} is struck out: {num} others had it too.",
        len(rivals),
        answer=quoted,
    )


def _explain(position: Position[State], answer: Answer) -> str:
    quoted = _quoted(position, answer)
    match answer.verdict:
        case "misfit":
            return _(
                "{answer} needs first and last words that start with {letters}.",
                answer=quoted,
                letters=listed(position.state.pairs[answer.row - 1]),
            )
        case "repeated":
            return _("{answer} is already higher up the same sheet.", answer=quoted)
        case "shared":
            rivals = [position.players[a.seat].name for a in matches(position.state, answer)]
            return _struck_out_by(quoted, rivals)
        case "unknown":
            return _("{answer} is struck out: nobody had heard of it.", answer=quoted)
        case "unique":
            return _(
                "{answer} is unique, and scores {points}.", answer=quoted, points=answer.points
            )


def _actions(position: Position[State], offers: Offers, answer: Answer) -> list[Button]:
    futile = any(player.computer and player.seat != answer.seat for player in position.players)
    category = category_name(position.state.category)
    labels = {
        "allow": (_("Allow it"), _("if the table agrees")),
        "claim": (_("Claim bonus"), _("It’s {category}", category=category)),
        "withdraw": (_("Drop claim"), _("back to 1 point")),
        "dispute": (
            pgettext("to doubt a bonus", "Dispute"),
            _("Computers agree") if futile else _("Not in the category"),
        ),
        "challenge": (
            pgettext("to doubt a name", "Challenge"),
            _("Computers vouch") if futile else _("Never heard of it"),
        ),
        "pick": (_("Same as…"), pgettext("after “Same as…”", "another answer")),
    }
    if position.players[answer.seat].computer:
        del labels["withdraw"]
    return [
        Button(label, offers.tap(verb, *answer.cell), note)
        for verb, (label, note) in labels.items()
        if offers.move(verb, *answer.cell)
    ]


def _vouchers(position: Position[State], note: str) -> list[Button]:
    return [
        Button(position.players[move.seat].short, position.tap(move), note)
        for move in position.every("vouch")
    ]


def _question(position: Position[State], offers: Offers) -> Talk:
    review = position.state.review
    about, quoted = review.subject, _quoted(position, review.subject)
    if review.asking == "pick":
        return Talk(
            _("Same as which?"),
            _("Tap the answer that means the same person as {answer}.", answer=quoted),
            Button(_("Cancel"), offers.tap("cancel")),
            lit=[about],
        )
    if review.asking == "challenge":
        return Talk(
            _("Challenge!"),
            _("Has any other side heard of {answer}?", answer=quoted),
            Button(_("Nobody has"), offers.tap("unbacked"), _("Strike it out")),
            _vouchers(position, pgettext("under a side’s name", "knows it")),
            [about],
        )
    return Talk(
        _("Dispute!"),
        _(
            "Does any other side agree that {answer} counts as {category}?",
            answer=quoted,
            category=category_name(position.state.category),
        ),
        Button(_("Nobody agrees"), offers.tap("unbacked"), _("It keeps 1 point")),
        _vouchers(position, pgettext("under a side’s name", "agrees")),
        [about],
    )


def _claim_all(position: Position[State], offers: Offers, suggested: Sequence[Answer]) -> Button:
    category = category_name(position.state.category)
    return Button(
        ngettext("Claim {num} bonus", "Claim {num} bonuses", len(suggested)),
        position.tap(*(offers.move("claim", *answer.cell) for answer in suggested)),
        _("The tinted names look like {category}", category=category),
    )


def talk_about(
    position: Position[State], offers: Offers, chosen: Answer | None, suggested: Sequence[Answer]
) -> Talk:
    """An open question comes first, then the answer that was tapped, then a near miss."""
    review, category = position.state.review, category_name(position.state.category)
    if review.asking:
        return _question(position, offers)
    headline = _("Bonus: {category}", category=category)
    unclaimed = ngettext("{num} bonus not claimed", "{num} bonuses not claimed", len(suggested))
    score = score_button(position, unclaimed if suggested else "")
    if chosen:
        tools, lit = _actions(position, offers, chosen), [chosen, *matches(position.state, chosen)]
        return Talk(headline, _explain(position, chosen), score, tools, lit)
    if near_misses := review.near_misses:
        one, other = near_misses[0]
        prompt = _(
            "Are {answer} and {other} the same person?",
            answer=_quoted(position, one),
            other=_quoted(position, other),
        )
        cells = (*one.cell, *other.cell)
        tools = [
            Button(_("Same person"), offers.tap("merge", *cells), _("Merge them")),
            Button(_("Different people"), offers.tap("apart", *cells), _("Keep both")),
        ]
        return Talk(headline, prompt, score, tools, (one, other))
    prompt = _(
        "Names from {category} score double. Tap a name to claim its bonus, or to question it.",
        category=category,
    )
    claims = [_claim_all(position, offers, suggested)] if suggested else []
    tools = [*claims, ideas_button(position)]
    return Talk(headline, prompt if review.answers else _("Nobody had a name."), score, tools)
