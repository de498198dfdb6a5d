"""Farkl's board: the race, the points at risk, and a keep that rides on the next tap."""

from typing import Any, NamedTuple, cast

from pubdice.games import farkl
from pubdice.games.farkl import State
from pubdice.protocol import D6, ROLL, Faces, Move, Setup
from pubdice_site.board.about import Nature
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.view import About, Board, HouseRule, Phrase, Told, View
from pubdice_site.language.words import count, listed, percent
from pubdice_site.widgets.tray import InHand

COMBINATIONS = {
    "one": ("Each 1", (1,)),
    "five": ("Each 5", (5,)),
    **{f"three-{face}s": (f"Three {face}s", (face,) * 3) for face in D6},
    "four-alike": ("Any four alike", (2,) * 4),
    "five-alike": ("Any five alike", (3,) * 5),
    "six-alike": ("Any six alike", (4,) * 6),
    "straight": ("One to six", D6),
    "three-pairs": ("Three pairs", (2, 2, 3, 3, 6, 6)),
    "four-and-a-pair": ("Four and a pair", (4, 4, 4, 4, 6, 6)),
    "two-triples": ("Two triples", (2, 2, 2, 3, 3, 3)),
}


class Keep(NamedTuple):
    dice: Faces
    points: int
    after: State
    chosen: bool
    tap: Tap | None


def _risk(dice: int) -> str:
    return percent(farkl.bust_chance(dice))


def _indexes(thrown: Faces, keep: Faces, first: frozenset[int] = frozenset()) -> frozenset[int]:
    """Where a keep's dice lie, taking those at `first` before their twins."""
    order = sorted(range(len(thrown)), key=lambda at: at not in first)
    alike = {face: [at for at in order if thrown[at] == face] for face in keep}
    return frozenset(at for face in alike for at in alike[face][: keep.count(face)])


def _keeps(position: Position[State]) -> tuple[list[Keep], frozenset[int]]:
    """Every keep, richest first, and the dice now chosen: the richest until a person taps."""
    state = position.state
    worth = {
        move: farkl.worth(state.rules.scoring, cast(Faces, move.args))
        for move in position.every("keep")
    }
    keeps: list[Keep] = []
    picked: frozenset[int] = frozenset()
    for move in sorted(worth, key=lambda move: -worth[move]):
        dice = cast(Faces, move.args)
        indexes = _indexes(state.thrown, dice)
        if not keeps and position.by_hand(state.seat):
            picked = position.picked("kept", tuple(indexes))
        chosen = dice == tuple(sorted(state.thrown[at] for at in picked))
        after = position.after(move.play())
        keeps.append(Keep(dice, worth[move], after, chosen, position.pick("kept", indexes)))
    return keeps, picked


def _toggled(thrown: Faces, keeps: list[Keep], picked: frozenset[int], at: int) -> frozenset[int]:
    """The nearest keep with this die moved, so that a triple goes in and out as one."""
    wanted = picked ^ {at}
    ways = [frozenset[int](), *(_indexes(thrown, keep.dice, wanted) for keep in keeps)]
    moved = [way for way in ways if (at in way) == (at in wanted)]
    return min(moved, key=lambda way: len(way ^ wanted))


def _hand(position: Position[State], keeps: list[Keep], picked: frozenset[int]) -> list[InHand]:
    thrown = position.faces
    if not keeps:
        taken = frozenset[int]().union(
            *(_indexes(thrown, event.facts["dice"]) for event in position.events("kept"))
        )
        return [
            InHand(face, at in taken, True, mark="" if at in taken else "dim")
            for at, face in enumerate(thrown)
        ]
    scoring = {face for keep in keeps for face in keep.dice}
    return [
        InHand(
            face, at in picked, True, tap=position.pick("kept", _toggled(thrown, keeps, picked, at))
        )
        if face in scoring
        else InHand(face, thrown=True, mark="dim")
        for at, face in enumerate(thrown)
    ]


def _to_open(state: State) -> str:
    return f"{state.rules.opening:,} to open: {state.short_of_opening:,} to go"


def _bank_note(ahead: State) -> str:
    total = ahead.totals[ahead.seat] + ahead.turn_points
    if ahead.closer is None:
        ending = ": over the finish line" if total >= ahead.rules.target else ""
        return f"New total {total:,}{ending}"
    best = max(total for seat, total in enumerate(ahead.totals) if seat != ahead.seat)
    verdict = "the lead" if total > best else "a tie" if total == best else "not enough"
    return f"New total {total:,}: {verdict}"


def _buttons(position: Position[State], keep: Keep | None) -> tuple[Button | None, list[Button]]:
    """Roll and Bank. Each first makes the chosen keep, if one is waiting."""
    state = position.state
    if state.thrown and not keep:
        unchosen = "Keep some dice first"
        return Button("Tap dice that score", None, unchosen), [Button("Bank", None, unchosen)]
    if not keep and not position.offered("bank"):
        return position.roll_button(), []
    ahead = keep.after if keep else state
    first = [position.offered("keep", *keep.dice)] if keep else []
    if keep and not ahead.turn_points:
        banked = f"Bank {state.turn_points + keep.points:,}"
        return Button(banked, position.tap(*first), "Hot dice bank themselves"), []
    then: dict[str, Move] = {move.verb: move for move in farkl.moves(ahead)}
    bank = Button(f"Bank {ahead.turn_points:,}", position.tap(*first, then.get("bank")))
    bank = bank._replace(note=_to_open(ahead) if ahead.short_of_opening else _bank_note(ahead))
    if keep and ahead.hot:
        # A tap of its own, or the cheer would land on top of the next throw.
        return Button("Take hot dice", position.tap(*first), "All six come back to roll"), [bank]
    note = f"{_risk(ahead.in_hand)} chance to lose {ahead.turn_points:,}"
    roll = Button(f"Roll {count(ahead.in_hand, 'die')}", position.tap(*first, then[ROLL]), note)
    return roll, [bank]


def _prompt(state: State, keep: Keep | None, choices: int) -> str:
    ahead = keep.after if keep and keep.after.turn_points else state
    if state.thrown and not keep:
        return "Tap the dice to keep, or pick a keep on the board."
    if state.closer is not None:
        behind = max(state.totals) - state.totals[state.seat] - ahead.turn_points
        if behind > 0 and not ahead.short_of_opening:
            return f"The score to beat is {max(state.totals):,}. You are {behind:,} behind."
    if keep and keep.after.hot:
        return "All six dice have scored: hot dice!"
    if keep:
        other = " Tap dice to change what you keep." if choices > 1 else ""
        then = "Too little to bank, so roll on." if ahead.short_of_opening else "Roll on, or bank?"
        return f"You are keeping {keep.points:,}. {then}{other}"
    if state.short_of_opening and state.turn_points:
        return f"{_to_open(state)}. Roll on."
    if state.short_of_opening:
        return f"Roll for 1s, 5s and sets. To open, score {state.rules.opening:,} in one turn."
    if state.turn_points:
        return f"Bank {state.turn_points:,}, or risk it on {count(state.in_hand, 'die')}."
    return "Roll for 1s, 5s and sets. A throw with none is a Farkl."


def _chart(scoring: str) -> list[tuple[str, str, Faces, int]]:
    points = farkl.POINTS[scoring]
    return [(name, label, dice, points[name]) for name, (label, dice) in COMBINATIONS.items()]


def board(position: Position[State]) -> Board:
    state, rules = position.state, position.state.rules
    keeps, picked = _keeps(position)
    keep = next((keep for keep in keeps if keep.chosen), None)
    main, others = _buttons(position, keep)
    ahead = keep.after if keep else state
    ended = position.events("farkl", "banked")
    last_turn = state.closer is not None
    return Board(
        stage="Last turns" if last_turn else f"Race to {rules.target:,}",
        prompt=_prompt(state, keep, len(keeps)),
        main=main,
        others=others,
        headline=f"{position.player.name}’s last turn" if last_turn else "",
        show={
            "hand": _hand(position, keeps, picked),
            "keeps": keeps,
            "at_risk": state.turn_points + (keep.points if keep else 0),
            "hot": ahead.hot,
            "ended": ended[-1] if ended else None,
            "in_hand": None if position.over or (state.thrown and not keep) else ahead.in_hand,
            "risks": [(dice, _risk(dice)) for dice in range(farkl.DICE, 0, -1)],
            "chart": _chart(rules.scoring),
            "counted": [c.name for c in farkl.reading(rules.scoring, keep.dice)] if keep else [],
        },
    )


def _farkl(told: Told) -> str:
    lost = f"loses {told.fact('lost'):,}" if told.fact("lost") else "gets no points"
    return f"Farkl! Nothing scores, so {told.name} {lost}."


def _banked(told: Told) -> str:
    if told.fact("opened"):
        return f"{told.name} opens with {told.fact('points'):,}."
    return f"{told.name} banks {told.fact('points'):,}, making {told.fact('total'):,}."


def _rules(setup: Setup) -> dict[str, Any]:
    rules = farkl.rules(setup)
    return {
        "in_force": rules,
        "chart": _chart(rules.scoring),
        "worth": lambda *dice: farkl.worth(rules.scoring, dice),
        "risk": _risk,
    }


VIEW = View(
    farkl.GAME,
    About(
        family="push",
        blurb="Bank it, or risk it all on one more roll",
        nature=Nature.SOME_SKILL,
        best="3–5",
        art=(1, 5, 1),
        how_to_play=(
            "Roll six dice. 1s, 5s and three or more alike score.",
            "Keep at least one scoring die or set from every throw.",
            "Then bank your points, or roll the dice that are left for more.",
            "A throw with nothing that scores is a Farkl: you lose the turn’s points.",
            "When someone reaches the target, the rest get a last turn. Highest wins.",
        ),
    ),
    board=board,
    phrases={
        "kept": Phrase(
            lambda told: (
                f"{told.name} keeps {listed(told.fact('dice'))} for {told.fact('points'):,}."
            )
        ),
        "hot-dice": Phrase("Hot dice!", "Hot dice!", "cheer"),
        "farkl": Phrase(_farkl, "Farkl!", "bust"),
        "banked": Phrase(_banked, sound="coins"),
        "fresh-turn": Phrase("{name} starts a new turn.", sound="cheer"),
        "last-turns": Phrase("Everyone else gets one last turn.", "Last turns!", "cheer"),
    },
    house_rules={
        "scoring": HouseRule(
            "Scoring",
            "Printed has odd sums, such as {} for three 4s. Common rounds them off. "
            "Big ones also pays {:,} for three 1s.".format(
                farkl.POINTS["printed"]["three-4s"], farkl.POINTS["big-ones"]["three-1s"]
            ),
            {"big-ones": "Big ones"},
        ),
        "opening": HouseRule(
            "To open", "The points needed in one turn for your first bank.", {0: "Any score"}
        ),
        "target": HouseRule("Target", "Bank this many in all, and the others get one last turn."),
        "hot-dice": HouseRule(
            "Hot dice",
            "When all six dice have scored. Carry: roll them again with the points still at "
            "risk. Fresh turn: the points are banked, and you go again.",
            {"fresh-turn": "Fresh turn"},
        ),
    },
    rules=_rules,
)
