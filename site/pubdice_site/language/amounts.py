"""Numbers of things, to stand alone or to fill a placeholder."""

from pubdice_site.language.messages import ngettext


def points(num: int) -> str:
    return ngettext("{num} point", "{num} points", num)


def tokens(num: int) -> str:
    return ngettext("{num} token", "{num} tokens", num)


def dice(num: int) -> str:
    return ngettext("{num} die", "{num} dice", num)


def games(num: int) -> str:
    return ngettext("{num} game", "{num} games", num)


def players(num: int) -> str:
    return ngettext("{num} player", "{num} players", num)
