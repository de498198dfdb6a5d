"""Per-seat values, and who comes next."""

from typing import NamedTuple, TypeVar

from pubdice.protocol import Seat

T = TypeVar("T")


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def add(values: tuple[int, ...], seat: Seat, amount: int) -> tuple[int, ...]:
    return put(values, seat, values[seat] + amount)


def leftward(seat: Seat, players: int) -> tuple[Seat, ...]:
    """Every seat, starting on the left of `seat` and ending with it."""
    return tuple((seat + step) % players for step in range(1, players + 1))


class Turn(NamedTuple):
    """Whose turn it is, in a game played in rounds from seat 1."""

    seat: Seat = 0
    round: int = 1

    def following(self, players: int) -> "Turn":
        return (
            Turn(self.seat + 1, self.round) if self.seat + 1 < players else Turn(0, self.round + 1)
        )
