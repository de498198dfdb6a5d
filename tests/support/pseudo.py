"""A made-up language with no plain letter in it, so that any word left in English stands out."""

import re
from contextlib import contextmanager
from copy import deepcopy
from functools import cache
from gettext import GNUTranslations
from html.parser import HTMLParser
from io import BytesIO
from string import ascii_letters

from babel.messages.mofile import write_mo

from pubdice.catalog import GAME_IDS, find_game
from pubdice_site.language import messages
from pubdice_site.storage.chairs import COMPUTER_NAMES
from pubdice_tools.messages import extract

NAMES = ("Аня", "Боря", "Вера", "Гена", "Даша", "Егор", "Женя", "Зоя")  # noqa: RUF001
_ACCENTED = str.maketrans(ascii_letters, "áƀçďéƒğĥíĵķĺɱñóþǫŕšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓÞǪŔŠŤÚṼŴẊÝŽ")
_KEPT = re.compile(r"(\{\w+\}|</?\w+>|&\w+;)")
_FIRST_VOWEL = re.compile(r"\b([^\WAEIOUaeiou]*)([AEIOUaeiou])")
_SPOKEN = ("aria-label", "aria-valuetext", "alt", "label", "placeholder", "title")
_VOID = ("br", "input", "link", "meta")


def _stretched(text):
    """Every word grows by a letter, since most languages run longer than English."""
    return _FIRST_VOWEL.sub(lambda word: word[0] + word[2].lower(), text)


def _translate(message):
    pieces = _KEPT.split(message)
    pieces[::2] = [_stretched(piece).translate(_ACCENTED) for piece in pieces[::2]]
    return "".join(pieces)


template = cache(extract)


@cache
def _translations():
    catalog = deepcopy(template())
    catalog.locale = "en"
    for message in filter(lambda message: message.id, catalog):
        ids = message.id
        message.string = tuple(map(_translate, ids)) if message.pluralizable else _translate(ids)
    file = BytesIO()
    write_mo(file, catalog)
    return GNUTranslations(BytesIO(file.getvalue()))


@contextmanager
def pseudo_language():
    messages.use(_translations())
    try:
        yield
    finally:
        messages.use(messages.English())


class _Words(HTMLParser):
    """All that is shown or read out, but for elements that are marked `translate="no"`."""

    def __init__(self, html):
        super().__init__()
        self.found, self._translated = [], [True]
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        translated = self._translated[-1] and given.get("translate") != "no"
        translated &= tag not in ("script", "style", "mpy-config")
        if translated:
            self.found += [given[name] for name in _SPOKEN if given.get(name)]
        if tag not in _VOID:
            self._translated.append(translated)

    def handle_endtag(self, tag):
        if tag not in _VOID:
            self._translated.pop()

    def handle_data(self, text):
        if self._translated[-1]:
            self.found.append(text)


@cache
def _proper_names():
    games = [find_game(game_id).name for game_id in GAME_IDS]
    names = ("Pub Dice", *games, *(game.partition(",")[0] for game in games), *COMPUTER_NAMES)
    longest_first = "|".join(sorted(names, key=len, reverse=True))
    # Also a backup's file name, and a chip's initials.
    return re.compile(rf"\b({longest_first})\b|pub-dice-[\w.-]+|^[A-Z][a-zA-Z]$")


def in_english(*texts):
    """Those that have a word of two letters or more that was not translated."""
    plain = re.compile("[A-Za-z]{2}")
    return [text.strip() for text in texts if plain.search(_proper_names().sub("", text))]


def unmarked(frame):
    return in_english(*_Words(frame.html).found, frame.title, frame.announcement)
