"""What a release let programs import is still there. If this fails, mend the code, not the list."""

from functools import reduce
from importlib import import_module
from inspect import Parameter, signature
from pathlib import Path

import pytest

LISTS = sorted((Path(__file__).parents[1] / "released").glob("*.txt"))
MODULES = [line.split() for path in LISTS for line in path.read_text().splitlines()]


@pytest.mark.parametrize("entry", MODULES, ids=lambda entry: entry[0])
def test_a_module_has_its_names_and_they_take_their_arguments(entry):
    module = import_module(entry[0])
    for text in entry[1:]:
        name, called, arguments = text.rstrip(")").partition("(")
        found = reduce(getattr, name.split("."), module)
        if called:
            released = list(filter(None, arguments.split(",")))
            parameters = list(signature(found).parameters.values())
            assert [parameter.name for parameter in parameters[: len(released)]] == released, name
            for added in parameters[len(released) :]:
                assert added.default is not Parameter.empty or added.kind is Parameter.VAR_KEYWORD


def test_the_lists_of_games_are_as_they_were():
    from pubdice.stats.course import SCORED_LATER, SEVERAL_LAPS, WITHOUT_ROUNDS
    from pubdice.stats.results import WINNER_TAKES_ALL

    assert (WITHOUT_ROUNDS, WINNER_TAKES_ALL) == (
        ("erasies",),
        ("help-your-neighbor", "aces-in-the-pot"),
    )
    assert (set(SEVERAL_LAPS), set(SCORED_LATER)) == (
        {"hazard", "letter-rip"},
        {"bowling", "catego"},
    )
