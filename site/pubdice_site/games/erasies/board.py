"""Erasies' board: the players in a counter-clockwise ring round the sheet that is stamped."""

from functools import cache
from typing import NamedTuple

from pubdice.games import erasies
from pubdice.games.erasies import State
from pubdice.protocol import Faces, Move, Seat
from pubdice_site.board.position import Button, Position, Tap
from pubdice_site.board.view import Board
from pubdice_site.language.words import count, percent

STAMP_NAMES = ("Stamp", "Double Stamp", "Double Double Stamp")
"""By the number of dice attached."""


class Imprint(NamedTuple):
    """A rubber stamp's mark on the sheet."""

    title: str
    dice: Faces = ()
    figure: str = ""
    ink: str = "plain"


@cache
def _backfire_risk() -> str:
    return percent(erasies.backfire_chance())


@cache
def _press_odds(stamps: Faces) -> str:
    return percent(1 - erasies.bust_chance(stamps))


def _matches(stamps: Faces) -> list[tuple[Faces, int]]:
    """The fresh dice that a press hopes for, and what they make."""
    hopes = [
        (number,) * (more + 1)
        for number in dict.fromkeys(stamps)
        for more in range(erasies.PRESS_DICE * stamps.count(number))
    ]
    return [(fresh, erasies.press_worth(stamps, fresh)) for fresh in hopes]


def _sheet(position: Position[State]) -> tuple[list[Imprint], list[str]]:
    """What the last throw stamped on the sheet, and which of its dice counted."""
    faces, imprints = position.faces, []
    counted: list[int] = []
    for event in position.throw.events if position.throw else ():
        if event.kind == "stamped":
            for number in event.facts["stamps"]:
                worth = erasies.stand_worth((number,))
                imprints.append(Imprint("Stamp", (number,) * 2, str(worth)))
                counted += [number] * 2
        elif event.kind in ("pressed", "press-missed"):
            for stamp in event.facts["stamps"]:
                title = STAMP_NAMES[stamp.attached] if stamp.attached else "Void"
                dice, ink = (
                    (stamp.number,) * (2 + stamp.attached),
                    "rich" if stamp.points else "void",
                )
                imprints.append(Imprint(title, dice, f"{stamp.points:,}", ink))
                counted += [stamp.number] * stamp.attached
        elif event.kind == "gate-passed":
            counted = [face for face in faces if face in erasies.GATE_FACES]
            imprints.append(Imprint("Needed 1 or 5", tuple(sorted(set(counted))), "Got it", "rich"))
        elif event.kind == "backfired":
            imprints.append(Imprint("No 1 or 5", (), "Backfire", "alarm"))
        elif event.kind == "no-stamp":
            imprints.append(Imprint("No pair", (), "No Stamp", "void"))
        elif event.kind == "rolled-off":
            return [], []
    return imprints, [
        "lit" if faces[: at + 1].count(face) <= counted.count(face) else "dim"
        for at, face in enumerate(faces)
    ]


def _caption(position: Position[State]) -> str:
    """Whose sheet it is: the turn in play, or the one that the last throw ended."""
    if not position.throw or position.throw.before.roll_off:
        return "Highest die starts" if position.state.roll_off else "A pair is a Stamp"
    turn = position.throw.after if position.throw.play.verb == "erase" else position.throw.before
    roller = position.players[turn.seat].name
    if turn.target is None:
        return f"{roller}, for points"
    target = position.players[turn.target].name
    return f"Backfire: {target} erases {roller}" if turn.backfired else f"{roller} erases {target}"


def _roll_off(position: Position[State]) -> dict[Seat, int]:
    """The dice of the roll-off's latest round, which stay out until the first turn is thrown."""
    if not position.throw or not (before := position.throw.before).roll_off:
        return {}
    return dict(zip(before.roll_off, before.roll_off_faces + position.faces, strict=False))


def _changes(position: Position[State]) -> dict[Seat, int]:
    gains = {event.seat: event.facts["points"] for event in position.events("scored")}
    return gains | {e.facts["victim"]: -e.facts["points"] for e in position.events("erased")}


def _deciding(
    position: Position[State], stand: Move, press: Move
) -> tuple[str, Button, list[Button]]:
    state, victim = position.state, position.state.victim
    seat = state.seat if victim is None else victim
    total = position.after(stand.play()).totals[seat]
    change, odds = abs(total - state.totals[seat]), _press_odds(state.stamps)
    least = min(points for _, points in _matches(state.stamps))
    if victim is None:
        prompt = f"Take {change}, or press: a match makes {least:,} or more, a miss makes 0."
        safe = Button(f"Stand: take {change}", position.tap(stand), f"New total {total:,}")
    else:
        name = position.players[victim].name
        prompt = f"Erase {change} from {name}, or press for more. A miss erases nothing."
        if state.backfired:
            prompt = f"It backfired, so you choose for {name}: erase {change}, or make them press."
        safe = Button(f"Stand: erase {change}", position.tap(stand), f"Leaves {total:,}")
    label = f"Press: roll {count(len(press.dice), 'die')}"
    return prompt, Button(label, position.tap(press), f"{odds} chance of a match"), [safe]


def _controls(position: Position[State]) -> tuple[str, Button | None, list[Button]]:
    state = position.state
    if state.roll_off:
        prompt = "One die each, and the highest starts. Play then goes counter-clockwise."
        return prompt, position.roll_button(), position.play_on("Roll for everyone", until="starts")
    if (stand := position.offered("stand")) and (press := position.offered("press")):
        return _deciding(position, stand, press)
    if state.target is not None:
        target = position.players[state.target].name
        prompt = f"Now roll for a pair: its Stamp comes off {target}’s total."
        if state.backfired:
            prompt = f"A pair now comes off your own total, and {target} chooses whether to press."
        aim = "against yourself" if state.backfired else f"against {target}"
        return prompt, position.roll_button(aim), []
    return (
        "Roll for a pair to score. Or tap Erase on a rival: "
        f"with no 1 or 5 in five dice ({_backfire_risk()}), it backfires.",
        Button(
            f"Roll {erasies.STAMP_DICE} dice", position.tap(position.offered("stamp")), "for points"
        ),
        [],
    )


def _stage(state: State) -> str:
    if state.roll_off:
        return "Roll-off"
    if state.rules.seconds is None:
        return f"First to {erasies.GOAL:,}"
    return "Time is up: last turn" if state.time_up else "Against the clock"


def board(position: Position[State]) -> Board:
    state = position.state
    prompt, main, others = _controls(position)
    imprints, marks = _sheet(position)
    handed_over = state.backfired and bool(state.stamps)
    # Seen from above, seats run clockwise; play runs along the bottom and back along the top.
    order = [position.players[0], *reversed(position.players[1:])]
    half = (len(order) + 1) // 2
    return Board(
        stage=_stage(state),
        prompt=prompt,
        main=main,
        others=others,
        headline=f"{position.player.name} decides" if handed_over else "",
        show={
            "near": order[:half],
            "far": order[half:],
            "goal": None if state.rules.seconds else erasies.GOAL,
            "caption": _caption(position),
            "imprints": imprints,
            "marks": marks,
            "matches": _matches(state.stamps),
            "rates": zip(
                ("A pair", "Press, match one", "Press, match both"),
                (erasies.STAMP, erasies.DOUBLE_STAMP, erasies.DOUBLE_DOUBLE_STAMP),
                strict=True,
            ),
            "roll_off": _roll_off(position),
            "changes": _changes(position),
            "erasers": {
                int(move.args[0]) - 1: position.tap(move) for move in position.every("erase")
            },
            "cluckers": erasies.cluckers(state) if position.over else (),
            "pause": Tap("pause") if position.live else None,
        },
    )
