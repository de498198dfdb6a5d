"""The list of well-known names for Letter Rip. It suggests answers and never refuses one."""

from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from pubdice.games.letter_rip import CATEGORIES

_CODES = dict(zip("hmtsub", CATEGORIES, strict=True))


class Name(NamedTuple):
    text: str
    categories: tuple[str, ...]
    household: bool
    """Among the first that anyone would think of."""


@cache
def lines() -> dict[str, str]:
    """Each pair of initials, in alphabetical order, with its line still unread."""
    text = (get_data("pubdice.advice", "names.txt") or b"").decode()
    return {line[:2]: line[3:] for line in text.splitlines() if not line.startswith("#")}


@cache
def names_for(pair: str) -> tuple[Name, ...]:
    """Everyone with these two initials, in either order."""
    line = lines().get("".join(sorted(pair)))
    entries = [entry.split(":") for entry in line.split("|")] if line else []
    return tuple(
        Name(text, tuple(_CODES[code] for code in codes.rstrip("!")), codes.endswith("!"))
        for text, codes in entries
    )
