"""Every throw of some dice, with its chance."""

from pubdice.kit import odds
from pubdice.protocol import D6, Faces


def throws(dice: int) -> list[tuple[Faces, float]]:
    return [(faces, ways / len(D6) ** dice) for faces, ways in odds.throws(dice)]
