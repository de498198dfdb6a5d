"""Score sheets for printing. A blank one is the sheet of a game that has not begun."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

from pubdice.games import bowling, catego, chicago, everest, hooligan
from pubdice.kit import sheet
from pubdice.kit.sheet import Box
from pubdice.match import Match
from pubdice.protocol import D6
from pubdice_site.board.view import find_view
from pubdice_site.widgets.sheet import box_words

TALLY_LINES = 24


class Line(NamedTuple):
    label: str
    note: str
    cells: Sequence[str]
    """One for each player."""


def _cells(values: Iterable[object]) -> list[str]:
    return ["" if value is None else str(value) for value in values]


def _nth(columns: Iterable[Sequence[object]], index: int) -> list[str]:
    return _cells(column[index] if index < len(column) else None for column in columns)


def _box_lines(match: Match[Any], boxes: Sequence[Box], dice: int) -> list[Line]:
    words = box_words(find_view(match.game.id).boxes, match.setup)
    hands = list(combinations_with_replacement(D6, dice))
    lines = []
    for row, box in enumerate(boxes):
        label, note = words[box.name].label, words[box.name].needs
        if len(pays := set(map(box.score, hands)) - {0}) == 1:
            points = pays.pop()
            note += f": {points}" + (f", or {points + box.served} served" if box.served else "")
        lines.append(Line(label, note, _nth(match.state.sheets, row)))
    return lines


def _sheet(match: Match[sheet.State]) -> list[Line]:
    rules, sheets = match.state.rules, match.state.sheets
    lines = _box_lines(match, rules.boxes, rules.dice)
    if rules.bonus:
        earned = (sheet.bonus_earned(rules, own) or None for own in sheets)
        note = f"{rules.bonus.points} for {rules.bonus.needs} or more above"
        lines.insert(len(sheet.NUMBER_BOXES), Line("Bonus", note, _cells(earned)))
    return lines


def _catego(match: Match[catego.State]) -> list[Line]:
    lines = []
    for heading in catego.HEADINGS:
        cells = _cells(catego.column(match.state, heading))
        if (winner := catego.winner(match.state, heading)) is not None:
            cells[winner] += " wins"
        lines.append(Line(str(heading), f"The highest entry scores {heading}", cells))
    return lines


def _rounds(match: Match[Any]) -> list[Line]:
    rounds = range(match.setup.number("rounds"))
    return [Line(f"Round {index + 1}", "", _nth(match.state.scores, index)) for index in rounds]


def _chicago(match: Match[chicago.State]) -> list[Line]:
    targets = enumerate(chicago.TARGETS)
    return [Line(f"Target {target}", "", _nth(match.state.scores, at)) for at, target in targets]


def _bowling(match: Match[bowling.State]) -> list[Line]:
    columns = [
        [
            f"{' '.join(bowling.marks(frame))}\n{total}"
            for frame, total in zip(frames, bowling.running_totals(frames), strict=False)
        ]
        for frames in match.state.frames
    ]
    return [Line(f"Frame {at + 1}", "", _nth(columns, at)) for at in range(bowling.FRAMES)]


def _centennial(match: Match[Any]) -> list[Line]:
    return [
        Line(str(number), "", ["X" * (at < crossed) for crossed in match.state.crossed])
        for at, number in enumerate(match.state.track)
    ]


def _everest(match: Match[everest.State]) -> list[Line]:
    return [
        Line(str(number), name, ["X" * (number not in own[side]) for own in match.state.columns])
        for side, name in enumerate(("going up", "coming down"))
        for number in everest.NUMBERS
    ]


def _letter_rip(match: Match[Any]) -> list[Line]:
    columns = list(zip(*match.state.scored, strict=True)) or [()] * match.setup.players
    return [Line(f"Round {at + 1}", "", _nth(columns, at)) for at in range(match.state.rounds)]


def _running_totals(match: Match[Any]) -> list[Line]:
    """Each player's total every time that it changed; the latest, if there are too many."""
    columns: list[list[int]] = [[] for _ in range(match.setup.players)]
    for moment in match.history():
        for column, (score, _) in zip(columns, match.game.standings(moment.after), strict=True):
            if score != (column[-1] if column else 0):
                column.append(score)
    latest = [column[-TALLY_LINES:] for column in columns]
    lines = max(map(len, latest)) if match.plays else TALLY_LINES
    return [Line("", "", _nth(latest, at)) for at in range(lines)]


SHEETS: dict[str, Callable[[Match[Any]], list[Line]]] = {
    **dict.fromkeys(("yacht", "crag", "general"), _sheet),
    "hooligan": lambda match: _box_lines(match, hooligan.BOXES, hooligan.DICE),
    "catego": _catego,
    **dict.fromkeys(("farkl", "erasies"), _running_totals),
    **dict.fromkeys(("ship-captain", "shut-the-box", "drop-dead"), _rounds),
    "everest": _everest,
    "centennial": _centennial,
    "bowling": _bowling,
    "chicago": _chicago,
    "letter-rip": _letter_rip,
}
"""The games that are scored on paper. Any other prints its running totals."""


def lines(match: Match[Any]) -> list[Line]:
    return SHEETS.get(match.game.id, _running_totals)(match)
