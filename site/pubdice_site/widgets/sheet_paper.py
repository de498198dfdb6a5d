"""A score sheet's lines, for printing and for the score pad."""

from collections.abc import Mapping, Sequence
from typing import Any

from pubdice.kit.sheet import NUMBER_BOXES, Box, Sheet, State, bonus_earned, extras_earned
from pubdice.match import Match
from pubdice_site.board.paper import Cards, Line, Paper, cells, nth
from pubdice_site.board.score_pad import ScorePad
from pubdice_site.language import Text, _
from pubdice_site.widgets.sheet_words import Boxes, BoxWords, SheetWords


def _note(box: Box, words: BoxWords) -> str:
    if not (points := words.pays(box)):
        return words.needs
    if not box.served:
        return _("{needs}: {points}", needs=words.needs, points=points)
    return _(
        "{needs}: {points}, or {more} served",
        needs=words.needs,
        points=points,
        more=points + box.served,
    )


def box_lines(boxes: Sequence[Box], words: SheetWords, sheets: Sequence[Sheet]) -> list[Line]:
    return [
        Line(words[box.name].label, _note(box, words[box.name]), nth(sheets, row), box.name)
        for row, box in enumerate(boxes)
    ]


def sheet_paper(boxes: Boxes, choices: tuple[str, ...] = ()) -> Paper[State]:
    def lines(match: Match[State]) -> list[Line]:
        rules, sheets = match.state.rules, match.state.sheets
        found = box_lines(rules.boxes, boxes(match.setup), sheets)
        if bonus := rules.bonus:
            note = _("{points} for {needs} or more above", points=bonus.points, needs=bonus.needs)
            earned = cells(bonus_earned(rules, own) or None for own in sheets)
            found.insert(len(NUMBER_BOXES), Line(_("Bonus"), note, earned))
        if extra := rules.extra:
            label = _("Extra {box}", box=boxes(match.setup)[rules.boxes[extra.box].name].label)
            note = _("{points} for each", points=extra.points)
            earned = cells(extras_earned(match.state, seat) or None for seat in range(len(sheets)))
            found.append(Line(label, note, earned))
        return found

    return Paper(lines, Cards(), choices)


def sheet_pad(verbs: Mapping[str, Text] = {}) -> ScorePad[Any]:
    return ScorePad(lambda _state: _("Throw your dice. Then tap a box, and pick its score."), verbs)
