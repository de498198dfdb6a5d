"""Shut the Box by its scores: the sum of the tiles that were left open."""

from functools import cache

from pubdice.games.shut_the_box import GAME, TILES, Rules, dice_choices, strikes
from pubdice.kit.hands import without
from pubdice.kit.odds import throws
from pubdice.pads.by_round import one_number_pad
from pubdice.protocol import Refused


@cache
def _endings(rules: Rules) -> tuple[int, ...]:
    """Every sum on which a turn can end."""
    sums, boxes, seen = set(), [TILES], {TILES}
    while boxes:
        tiles = boxes.pop()
        for faces, _ways in (one for dice in dice_choices(rules, tiles) for one in throws(dice)):
            onward = {without(tiles, struck) for struck in strikes(rules, tiles, faces)}
            if not onward:
                sums.add(sum(tiles))
            boxes.extend(onward - seen)
            seen |= onward
    return tuple(sorted(sums))


def _refusal(points: int) -> Refused:
    if points > sum(TILES):
        return Refused(
            "All nine tiles add up to {most}, not {points}.", most=sum(TILES), points=points
        )
    return Refused("No turn can end with {points} left open.", points=points)


PAD = one_number_pad(GAME, lambda state: _endings(state.rules), _refusal)
