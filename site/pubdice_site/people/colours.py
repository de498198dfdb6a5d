"""The players' colours. Each is a CSS class, and a save holds its place in this list."""

from collections.abc import Iterable

from pubdice_site.language import lazy

COLOUR_WORDS = {
    "coral": lazy("Coral"),
    "sky": lazy("Sky"),
    "lilac": lazy("Lilac"),
    "lime": lazy("Lime"),
    "lemon": lazy("Lemon"),
    "pink": lazy("Pink"),
    "mint": lazy("Mint"),
    "silver": lazy("Silver"),
}
COLOURS = tuple(COLOUR_WORDS)


def rarest_colour(taken: Iterable[int]) -> int:
    return min(range(len(COLOURS)), key=list(taken).count)
