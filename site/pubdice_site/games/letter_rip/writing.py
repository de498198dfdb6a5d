"""Letter Rip until the reveal: the letters, the clock, the cover and the private sheet.

No board here may show a sealed answer.
"""

from collections.abc import Mapping

from pubdice.games.letter_rip import CATEGORIES, ROWS, State
from pubdice.games.letter_rip.spelling import fits
from pubdice.match import LONGEST_ANSWER
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.view import Board
from pubdice_site.games.letter_rip.words import category_name
from pubdice_site.language import _, lazy, ngettext, pgettext

_BRIEF = lazy(
    "A famous name for each pair, in either order. Only names that nobody else has will score."
)


def _typed(draft: Mapping[str, str]) -> list[str]:
    return [draft.get(f"answer-{row}", "") for row in range(ROWS)]


def answers(draft: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(text.strip() for text in _typed(draft))


def _pause(position: Position[State]) -> list[Button]:
    if position.seconds_left is None:
        return []
    return [Button(pgettext("stop the clock", "Pause"), Tap("pause") if position.live else None)]


def roll_board(position: Position[State]) -> Board:
    state, name = position.state, position.player.name
    if position.real_dice and state.columns:
        prompt = [_("Throw for the second letter of every row.")]
    elif position.real_dice:
        prompt = [_("Throw for the first letter of every row.")]
    elif state.entry == "in-turn":
        prompt = [_("{name} takes the tablet and goes first.", name=name)]
    else:
        prompt = [_("Everyone needs a pen, and a sheet of paper with rows numbered 1 to 10.")]
    if state.entry == "in-turn":
        prompt.append(_("Everyone else, look away."))
    # Nothing is decided between the two columns, so one tap throws both.
    throws = [position.offered("roll")] * (2 - len(state.columns))
    return Board(
        headline=_("{name} rolls", name=name),
        prompt=" ".join(prompt),
        main=Button(_("Roll the letters"), position.tap(*throws), _("for {name}", name=name)),
    )


def category_board(position: Position[State]) -> Board:
    choices = {
        name: Button(category_name(name), position.tap(position.offered("category", name)))
        for name in CATEGORIES
    }
    note = ngettext(
        "That starts the clock: {num} minute",
        "That starts the clock: {num} minutes",
        position.state.seconds // 60,
    )
    return Board(
        headline=_("{name} picks", name=position.player.name),
        prompt=_("Look at the letters, then pick the bonus category. Its names score double."),
        main=Button(_("Pick a category"), None, note),
        show={"choices": choices},
    )


def paper_board(position: Position[State]) -> Board:
    return Board(
        headline=_("Everyone writes"),
        prompt=str(_BRIEF),
        main=Button(_("Everyone’s done"), position.tap(position.offered("pencils-down"))),
        others=_pause(position),
    )


def _covered(position: Position[State]) -> dict[str, object]:
    """The cover lists the sides in the order that they type."""
    players, leader = position.players, position.state.leader
    return {"queue": [*players[leader:], *players[:leader]]}


def cover_board(position: Position[State]) -> Board:
    state, name, tap = position.state, position.player.name, position.tap(position.offered("ready"))
    if state.entry == "in-turn":
        prompt = _("Everyone else, look away. The letters show when the clock starts.")
        minutes = state.seconds // 60
        note = ngettext("{name} has {num} minute", "{name} has {num} minutes", minutes, name=name)
        main = Button(_("Start my clock"), tap, note)
    else:
        prompt = _("Each side now types in its paper, unchanged, while the others look away.")
        main = Button(_("Type my answers"), tap, _("for {name}", name=name))
    return Board(
        headline=_("Pass to {name}", name=name),
        prompt=prompt,
        main=main,
        show=_covered(position),
        focus=_out_of_the_way(state),
    )


def _out_of_the_way(state: State) -> str:
    """Whoever was cut off at 0:00 is still typing, and a space would press a focused button."""
    return "title" if state.entry == "in-turn" else ""


def typing_board(position: Position[State]) -> Board:
    state, name = position.state, position.player.name
    if position.player.computer:
        # A computer's sheet is never shown, so the cover stays up while it writes.
        show = {"phase": "cover", **_covered(position)}
        return Board(headline=_("{name} is thinking", name=name), show=show)
    filled, seal = sum(map(bool, answers(position.draft))), position.tap(position.offered("seal"))
    note = _("{filled} of {rows} filled in", filled=filled, rows=ROWS)
    copy = _("Copy your paper, row by row. Blanks are fine.")
    lines = zip(state.pairs, _typed(position.draft), strict=True)
    return Board(
        headline=_("{name} types", name=name),
        prompt=str(_BRIEF) if state.entry == "in-turn" else copy,
        # Sealing cannot be undone, so a second tap on the cover's button must not hand in nothing.
        main=Button(_("Seal my answers"), seal if filled else None, note),
        others=_pause(position) + ([] if filled else [Button(_("I have none"), seal)]),
        show={
            "typed": [(pair, text, fits(text, pair)) for pair, text in lines],
            "longest": LONGEST_ANSWER,
        },
        focus="answer-0",
    )


def sealed_board(position: Position[State]) -> Board:
    return Board(
        headline=_("All sealed"),
        prompt=_("Put the tablet where everyone can see it."),
        main=Button(_("Reveal the answers"), position.tap(position.offered("reveal"))),
        show=_covered(position),
        focus=_out_of_the_way(position.state),
    )
