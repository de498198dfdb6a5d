"""Words for the games in which dice are added up to make numbers."""

from pubdice.kit.sums import on_offer
from pubdice.protocol import D6, Faces
from pubdice_site.language.words import listed


def how_to_make(*numbers: int) -> str:
    if set(numbers).isdisjoint(D6):
        return "by adding dice"
    return "on one die" if numbers == (min(D6),) else "on one die or by adding dice"


def made_by(faces: Faces) -> str:
    return listed(sorted(on_offer(faces)))
