"""The board of the token games: seats in order round a table."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pubdice.protocol import Seat
from pubdice_site.board.position import Position
from pubdice_site.board.view import HouseRule, Told
from pubdice_site.language.words import count
from pubdice_site.people.badges import Badge
from pubdice_site.widgets.tokens import changes, flights

TOTALS = range(2, 13)
STARTING_TOKENS = HouseRule("Tokens each", "More tokens make a longer game.")

# Clockwise, as the row and first column of a grid that is six wide.
_SPOTS = {
    2: "21 25",
    3: "13 35 31",
    4: "13 25 33 21",
    5: "13 25 34 32 21",
    6: "12 14 25 34 32 21",
    7: "12 14 25 35 33 31 21",
    8: "11 13 15 25 35 33 31 21",
}


class Place(NamedTuple):
    player: Badge
    spot: str
    tokens: int
    change: int
    out: str


class Stake(NamedTuple):
    """What one throw would do to the roller."""

    throw: int
    change: int
    fatal: bool


def ring(position: Position[Any], out: Mapping[Seat, str] = {}) -> dict[str, Any]:
    """The variables of ring.html. `out` has a word for each seat that no longer plays."""
    changed, spots = changes(position), _SPOTS[len(position.players)].split()
    return {
        "places": [
            Place(
                p,
                f"row-{spot[0]} column-{spot[1]}",
                held,
                changed[p.seat],
                out.get(p.seat, ""),
            )
            for p, spot, held in zip(position.players, spots, position.state.tokens, strict=True)
        ],
        "moved": flights(position),
    }


def tokens(told: Told) -> str:
    return count(told.fact("tokens"), "token")


def paid_for_total(verb: str) -> Callable[[Told], str]:
    """Such as "Ann throws 9 and pays 2 tokens.", owning up to a short payment."""

    def text(told: Told) -> str:
        short = told.fact("tokens") < told.fact("owed")
        what = f"the {tokens(told)} they have left" if short else tokens(told)
        return f"{told.name} throws {told.fact('total')} and {verb} {what}."

    return text
