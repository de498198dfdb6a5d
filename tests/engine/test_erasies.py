"""A missed press is a bust only when the points at stake were the player's own."""

import pytest

from pubdice.games.erasies import Pressed
from pubdice.records import read_record
from pubdice.stats.course import course

FOR_POINTS = "stamp; 3-3-1-2; press; 1-2"
ERASING = "erase 2; 1-2-3-4-6; 6-6-2; press; 1-2"
BACKFIRED = "erase 2; 2-2-3-4-6; 6-6-2; press; 1-2"
NO_STAMP = "stamp; 1-2-3-4"


def played(*turns):
    return read_record("game: erasies\nplayers: 2\n6; 1\n" + "\n".join(turns)).match


@pytest.mark.parametrize(
    ("turns", "worst"),
    [
        ([FOR_POINTS], (30, 0)),
        ([ERASING], None),
        ([BACKFIRED], None),
        ([ERASING, FOR_POINTS], (30, 1)),
        (["stamp; 5-5-1-2; stand", NO_STAMP, BACKFIRED], None),
    ],
)
def test_the_worst_bust_is_of_a_players_own_points(turns, worst):
    assert course(played(*turns)).worst_bust == worst


@pytest.mark.parametrize(
    ("turn", "seat", "number", "victim"),
    [(FOR_POINTS, 0, 3, None), (ERASING, 0, 6, 1), (BACKFIRED, 1, 6, 0)],
)
def test_every_missed_press_has_the_same_kind_and_facts(turn, seat, number, victim):
    facts = {"stamps": (Pressed(number, 0),), "amount": 0, "victim": victim, "lost": 10 * number}
    assert list(played(turn).recent[-1].events) == [("press-missed", seat, facts)]
