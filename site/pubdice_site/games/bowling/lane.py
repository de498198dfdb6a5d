"""Where the pins stand on the lane, in the units of lane.svg."""

from typing import NamedTuple

from pubdice.games.bowling import RACK, Bowled


class Spot(NamedTuple):
    x: int
    y: int
    scale: float


class Pin(NamedTuple):
    number: int
    spot: Spot
    down: bool


_ROWS = ((7, 8, 9, 10), (4, 5, 6), (2, 3), (1,))
"""From the back forwards, so that the nearer pins are drawn over the farther."""
_SPOTS = {
    pin: Spot(
        x=320 + (2 * at + 1 - len(row)) * (41 + 3 * near),
        y=200 + 50 * near,
        scale=(100 + 9 * near) / 100,
    )
    for near, row in enumerate(_ROWS)
    for at, pin in enumerate(row)
}
SPOTS_PATH = "".join(f"M{spot.x - 4} {spot.y - 1}h8" for spot in _SPOTS.values())


def pins_after(ball: Bowled | None) -> list[Pin]:
    """Those that the ball was thrown at, or a full rack before the first ball."""
    pins, fallen = (ball.pins, ball.fallen) if ball else (RACK, ())
    return [Pin(pin, spot, pin in fallen) for pin, spot in _SPOTS.items() if pin in pins]
