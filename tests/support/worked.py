"""Reads and runs the worked cases in examples/.

Steps are those of a game record, and two more: `!step` must be refused, and `3 x (a; b)` repeats.
A case may start from a changed position; `START` lists what can be set, `EXPECT` what can be read.
One whose options begin with `pad` is played by its scores alone.
"""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import pytest

from pubdice.catalog import find_game
from pubdice.games import bowling, erasies, everest
from pubdice.kit.seats import put
from pubdice.match import Match, timed_move
from pubdice.protocol import Refused
from pubdice.records import Referee, read_options


class Case(NamedTuple):
    game: str
    name: str
    players: str
    setup: str
    steps: str
    expected: str

    @property
    def rules(self):
        return read_options(self.setup.removeprefix("pad").partition("start:")[0].split())


def read_cases():
    for path in sorted((Path(__file__).parents[1] / "examples").glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                game = line.strip("[]")
            elif line and not line.startswith("#"):
                yield Case(game, *map(str.strip, line.split("|")))


def pairs(text):
    return dict(pair.split("=") for pair in text.split())


def _seat(state, seat):
    if hasattr(state, "turn"):
        return replace(state, turn=state.turn._replace(seat=seat - 1))
    state = replace(state, seat=seat - 1)
    return replace(state, roll_off=()) if hasattr(state, "roll_off") else state


def _round(state, number):
    state = replace(state, turn=state.turn._replace(round=number))
    if hasattr(state, "frames"):
        return replace(state, frames=(((0, 0),) * (number - 1),) * len(state.frames))
    return state


def _totals(state, *totals):
    if hasattr(state, "scores"):
        return replace(state, scores=tuple((total,) for total in totals))
    return replace(state, totals=totals)


def _columns(state, **numbers):
    return replace(state, columns=put(state.columns, 0, everest.Columns(**numbers)))


START = {
    "seat": _seat,
    "round": _round,
    "totals": _totals,
    "tokens": lambda state, *tokens: replace(state, tokens=tokens),
    "pot": lambda state, pot: replace(state, pot=pot),
    "crossed": lambda state, *crossed: replace(state, crossed=crossed),
    "first-column-open": lambda state, *numbers: _columns(state, first=numbers),
    "second-column-open": lambda state, *numbers: _columns(state, first=(), second=numbers),
}


def _scores(match):
    return [standing.score for standing in match.standings]


def _yes(truth):
    return ["yes" if truth else "no"]


EXPECT = {
    "totals": _scores,
    "tokens": _scores,
    "crossed": _scores,
    "places": lambda match: [s.place for s in match.standings] if match.over else ["not over"],
    "over": lambda match: _yes(match.over),
    "next": lambda match: [match.next_seat + 1],
    "round": lambda match: [match.state.turn.round],
    "pot": lambda match: [match.state.pot],
    "bank": lambda match: [match.state.bank],
    "turn": lambda match: [match.state.turn_points],
    "open": lambda match: match.state.open,
    "target": lambda match: [match.state.target],
    "finale": lambda match: _yes(match.state.finale),
    "loser": lambda match: [match.state.loser + 1],
    "cluck": lambda match: [seat + 1 for seat in erasies.cluckers(match.state)],
    "frames1": lambda match: bowling.running_totals(match.state.frames[0]),
    "frames2": lambda match: bowling.running_totals(match.state.frames[1]),
    "marks1": lambda match: ["".join(bowling.marks(frame)) for frame in match.state.frames[0]],
    "events": lambda match: [event.kind for event in match.recent[-1].events],
    "clock": lambda match: [move.after] if (move := timed_move(match.moves)) else [],
}


def take_steps(referee, steps):
    steps = re.sub(r"(\d+) x \((.*?)\)", lambda m: "; ".join([m[2]] * int(m[1])), steps)
    for step in filter(None, steps.split("; ")):
        if step.startswith("!"):
            before = (referee.match.state, len(referee.match.plays), referee.pending)
            with pytest.raises(Refused):
                referee.step(step[1:])
            assert (referee.match.state, len(referee.match.plays), referee.pending) == before
        else:
            referee.step(step)


def run(case):
    """What the case's expected keys turn out to be."""
    game = find_game(case.game)
    setup = game.setup(int(case.players), case.rules)
    match = Match(game, replace(setup, scores_only=case.setup.startswith("pad")))
    for key, values in pairs(case.setup.partition("start:")[2]).items():
        match.resume(START[key](match.state, *map(int, values.split(","))))
    referee = Referee(match)
    take_steps(referee, case.steps)
    readers = {**EXPECT, "dice": lambda _: [referee.dice_due]}
    return {key: ",".join(map(str, readers[key](match))) for key in pairs(case.expected)}
