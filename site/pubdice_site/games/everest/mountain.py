"""Where things stand on the mountain, as "x y" in its drawing. The summit is at x = 0."""

from collections.abc import Sequence

from pubdice.games.everest import NUMBERS

FLANKS = (-1, 1)
"""The sign of x on the way up, and on the way down."""

# fmt: off
_TRAIL = (
    (272, 352), (205, 352), (138, 352), (71, 352), (84, 292), (150, 292),
    (216, 292), (158, 232), (92, 232), (104, 173), (40, 173), (42, 113),
)
# fmt: on
_ROPE_END = "0 50"
_FOOTHILLS = 5
"""Up to this height there is no room beside the ridge, so a crowd stacks upwards."""

CAMPS = {
    (flank, number): f"{flank * x} {y}"
    for flank in FLANKS
    for number, (x, y) in zip(NUMBERS, _TRAIL, strict=True)
}
ROPES = "".join(
    f"M{' '.join(CAMPS[flank, number] for number in NUMBERS)} {_ROPE_END}" for flank in FLANKS
)


def _on_ridge(crossed: int, crowd: int) -> str:
    summit = len(NUMBERS)
    height = summit - abs(crossed - summit)
    x, y = 342 - 27 * height, 352 - 28 * height
    if height > _FOOTHILLS:
        x += 27 * crowd
    else:
        y -= 27 * crowd
    return f"{FLANKS[crossed >= summit] * x} {y}"


def climbers(scores: Sequence[int]) -> list[str]:
    """Each makes room for those in earlier seats who have come just as far."""
    return [_on_ridge(score, scores[:seat].count(score)) for seat, score in enumerate(scores)]
