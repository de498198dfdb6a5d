"""Letter Rip's view: the letters, the clock, the cover and the private sheet."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from pubdice.games.letter_rip import ALPHABET, CATEGORIES, GAME, ROWS, State
from pubdice.games.letter_rip.spelling import fits
from pubdice.match import LONGEST_ANSWER
from pubdice.protocol import Value
from pubdice_site.board.about import Nature
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.view import About, Board, HouseRule, View
from pubdice_site.games.letter_rip.tally import marking_board, review_board
from pubdice_site.games.letter_rip.words import PHRASES, category_name
from pubdice_site.language.words import count

BRIEF = "A famous name for each pair, in either order. Only names that nobody else has will score."


def _minutes(seconds: int) -> str:
    return count(seconds // 60, "minute")


def _pause(position: Position[State]) -> list[Button]:
    running = position.seconds_left is not None
    return [Button("Pause", Tap("pause") if position.live else None)] if running else []


def _roll(position: Position[State]) -> Board:
    state, name, roll = position.state, position.player.name, position.offered("roll")
    if position.real_dice:
        prompt = f"Throw for the {'second' if state.columns else 'first'} letter of every row."
    elif state.entry == "in-turn":
        prompt = f"{name} takes the tablet and goes first."
    else:
        prompt = "Everyone needs a pen, and a sheet of paper with rows numbered 1 to 10."
    if state.entry == "in-turn":
        prompt += " Everyone else, look away."
    # Nothing is decided between the two columns, so one tap throws both.
    throws = [roll] * (2 - len(state.columns))
    main = Button("Roll the letters", position.tap(*throws), f"for {name}")
    return Board("", prompt, main, headline=f"{name} rolls")


def _category(position: Position[State]) -> Board:
    choices = {
        name: Button(category_name(name), position.tap(position.offered("category", name)))
        for name in CATEGORIES
    }
    return Board(
        "",
        "Look at the letters, then pick the bonus category. Its names score double.",
        Button(
            "Pick a category", None, f"That starts the clock: {_minutes(position.state.seconds)}"
        ),
        headline=f"{position.player.name} picks",
        show={"choices": choices},
    )


def _paper(position: Position[State]) -> Board:
    main = Button("Everyone’s done", position.tap(position.offered("pencils-down")))
    return Board("", BRIEF, main, _pause(position), "Everyone writes")


def _cover(position: Position[State]) -> Board:
    state, name, tap = position.state, position.player.name, position.tap(position.offered("ready"))
    if state.entry == "in-turn":
        prompt = "Everyone else, look away. The letters show when the clock starts."
        main = Button("Start my clock", tap, f"{name} has {_minutes(state.seconds)}")
        # Whoever was cut off at 0:00 is still typing, and a space would press the button.
        return Board("", prompt, main, headline=f"Pass to {name}", focus="title")
    prompt = "Each side now types in its paper, unchanged, while the others look away."
    main = Button("Type my answers", tap, f"for {name}")
    return Board("", prompt, main, headline=f"Pass to {name}")


def _typing(position: Position[State]) -> Board:
    state, name = position.state, position.player.name
    if position.player.computer:
        return Board("", "", headline=f"{name} is thinking")
    typed = [position.draft.get(f"answer-{row}", "") for row in range(ROWS)]
    filled, seal = sum(bool(text.strip()) for text in typed), position.tap(position.offered("seal"))
    # Sealing cannot be undone, so a second tap on the cover's button must not hand in nothing.
    main = Button("Seal my answers", seal if filled else None, f"{filled} of {ROWS} filled in")
    return Board(
        "",
        BRIEF if state.entry == "in-turn" else "Copy your paper, row by row. Blanks are fine.",
        main,
        _pause(position) + ([] if filled else [Button("I have none", seal)]),
        f"{name} types",
        show={
            "typed": [(t, fits(t, pair)) for t, pair in zip(typed, state.pairs, strict=True)],
            "longest": LONGEST_ANSWER,
        },
        focus="answer-0",
    )


def _sealed(position: Position[State]) -> Board:
    main = Button("Reveal the answers", position.tap(position.offered("reveal")))
    focus = "title" if position.state.entry == "in-turn" else ""
    prompt = "Put the tablet where everyone can see it."
    return Board("", prompt, main, headline="All sealed", focus=focus)


_BOARDS: Mapping[str, Callable[[Position[State]], Board]] = {
    "roll": _roll,
    "category": _category,
    "paper": _paper,
    "cover": _cover,
    "typing": _typing,
    "sealed": _sealed,
    "review": review_board,
    "marking": marking_board,
    "over": lambda _: Board("", ""),
}


def board(position: Position[State]) -> Board:
    state = position.state
    shown = _BOARDS[state.phase](position)
    computer = position.seat is not None and bool(position.player.computer)
    common: dict[str, Any] = {
        "state": state,
        # A computer's sheet is never shown, so the cover stays up while it writes.
        "phase": "cover" if state.phase == "typing" and computer else state.phase,
        "face_down": state.entry == "in-turn" and computer,
        "category": category_name(state.category),
    }
    stage = f"Round {state.round} of {state.rounds}"
    return replace(shown, stage=stage, show={**common, **shown.show})


def _bars_computers(rules: Mapping[str, Value]) -> str:
    if rules["entry"] != "aloud":
        return ""
    return "A computer cannot read its answers aloud. Remove it, or choose another way to answer."


def _best_round(position: Position[State]) -> str:
    rounds = position.state.scored
    best, number, seat = max(
        (points, -number, -seat)
        for number, scores in enumerate(rounds, 1)
        for seat, points in enumerate(scores)
    )
    if len(rounds) == 1 or not best:
        return ""
    return (
        f"{position.players[-seat].name} ripped through round {-number} for {count(best, 'point')}."
    )


VIEW = View(
    GAME,
    About(
        family="rounds",
        blurb="Famous names against the clock",
        nature=Nature.WITS,
        best="3–6",
        art=tuple(ALPHABET.index(letter) + 1 for letter in "RIP"),
        how_to_play=(
            "Roll ten pairs of initials, and pick a bonus category.",
            "Against the clock, write a famous name for each pair.",
            "Either order will do: E P is Elvis Presley or Prince Edward.",
            "A name nobody else has scores 1, or 2 in the category.",
            "After the last round, the highest total wins.",
        ),
        seating_note="Playing in teams? Give each team one seat and a team name. "
        "By custom the youngest goes first.",
    ),
    board=board,
    phrases=PHRASES,
    house_rules={
        "entry": HouseRule(
            "Answers",
            "Paper, then type: the tablet finds the matches. Best for 2 or 3.\n"
            "Pass the tablet: take turns to type in private. Needs no paper.\n"
            "Read aloud: write on paper, tap in the points. Best for 4 or more.",
            {"typed": "Paper, then type", "in-turn": "Pass the tablet", "aloud": "Read aloud"},
        ),
        "seconds": HouseRule(
            "Time", "For writing ten names.", {n: f"{n // 60} min" for n in (60, 120, 180, 300)}
        ),
        "rounds": HouseRule("Rounds", "Each has new letters, and a new side picks the category."),
    },
    epilogue=_best_round,
    calls_throws=False,
    bars_computers=_bars_computers,
)
