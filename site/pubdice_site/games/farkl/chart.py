"""Farkl's chart in words: on the board, in the rules, on paper and for editing."""

from typing import Any, NamedTuple

from pubdice.games import farkl
from pubdice.games.farkl.chart import EDITABLE, POINTS, Chart
from pubdice.protocol import Faces, Setup
from pubdice_site.board.about import ChartEditor
from pubdice_site.games.farkl.words import COMBINATIONS
from pubdice_site.language import Text, _
from pubdice_site.language.formats import number, series


class Row(NamedTuple):
    name: str
    label: Text
    example: Faces
    pays: str
    """Empty if the row is turned off."""
    editable: bool


def _row(chart: Chart, name: str) -> Row:
    if times := chart.times(name):
        return Row(name, *COMBINATIONS[name], _("{times}× triple", times=times), False)
    points = chart.row(name)
    return Row(name, *COMBINATIONS[name], number(points) if points else "", name in EDITABLE)


def rows(chart: Chart) -> list[Row]:
    """Those that score."""
    return [row for name in COMBINATIONS if (row := _row(chart, name)).pays]


def footnote(setup: Setup) -> str:
    scoring = rows(farkl.rules(setup).chart)
    return series(_("{title}: {words}", title=row.label, words=row.pays) for row in scoring)


def _variables(setup: Setup) -> dict[str, Any]:
    return {"rows": [_row(farkl.rules(setup).chart, name) for name in COMBINATIONS]}


def _edited(setup: Setup) -> bool:
    usual = {option.key: option.default for option in farkl.GAME.options}
    return farkl.rules(Setup(setup.players, {**usual, **setup.rules})).chart != Chart("printed")


EDITOR = ChartEditor(
    ("scoring", "alike", *EDITABLE),
    lambda setup: POINTS[str(setup.rules["scoring"])],
    _variables,
    _edited,
)
