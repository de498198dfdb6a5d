"""For a score sheet's rules page: each box, with an example and what the engine pays for it."""

from typing import Any, NamedTuple

from pubdice.kit.sheet import NUMBER_BOXES, Box, Rules
from pubdice_site.language import _
from pubdice_site.widgets.sheet_words import BoxWords, SheetWords


class Example(NamedTuple):
    words: BoxWords
    points: int
    served: int
    """What it pays on a first roll, or 0 if that is no more."""


def example(box: Box, words: BoxWords) -> Example:
    points = box.score(words.example)
    return Example(words, points, points + box.served if box.served else 0)


def scoring_table(rules: Rules, words: SheetWords) -> dict[str, Any]:
    fours = (4, 4, 1, 4, 6)[: rules.dice]
    numbers = BoxWords(_("Ones to Sixes"), _("Add up the dice of that number, here the 4s"), fours)
    others = (example(box, words[box.name]) for box in rules.boxes[len(NUMBER_BOXES) :])
    return {
        "examples": [example(NUMBER_BOXES[3], numbers), *others],
        "worth": {box.name: box.score for box in rules.boxes},
    }
