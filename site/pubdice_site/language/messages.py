"""Looks messages up in the language that is in use, and fills in their named placeholders."""

from collections.abc import Callable, Mapping
from typing import Protocol

from pubdice.protocol import Refused


class Translations(Protocol):
    """The part of `gettext.GNUTranslations` that is used."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, one: str, many: str, num: int, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...


class English:
    """The messages as they are written, with no catalogue to load and no gettext to import."""

    def gettext(self, message: str, /) -> str:
        return message

    def ngettext(self, one: str, many: str, num: int, /) -> str:
        return one if abs(num) == 1 else many

    def pgettext(self, context: str, message: str, /) -> str:
        return message


_translations: Translations = English()


def use(translations: Translations) -> None:
    global _translations
    _translations = translations


def in_use() -> Translations:
    return _translations


def number(value: float, decimals: int = 0) -> str:
    """Such as "1,500" or "2.75"."""
    whole = type(value) is int and not decimals
    if whole and -1000 < value < 1000:
        return str(value)
    thousands = pgettext("between thousands, as in 1,500", ",")
    point = pgettext("before decimals, as in 2.75", ".")
    plain = f"{value:,}" if whole else f"{value:,.{decimals}f}"
    return plain.translate({ord(","): thousands, ord("."): point})


def fill(message: str, values: Mapping[str, object], show: Callable[[object], str] = str) -> str:
    """Whole numbers are written as the language writes them."""
    if not values:
        return message
    return message.format_map(
        {name: number(v) if type(v) is int else show(v) for name, v in values.items()}
    )


def _(message: str, /, **values: object) -> str:
    return fill(_translations.gettext(message), values)


def ngettext(one: str, many: str, num: int, /, **values: object) -> str:
    """A message whose wording depends on the number `{num}`."""
    return fill(_translations.ngettext(one, many, num), {"num": num, **values})


def pgettext(context: str, message: str, /, **values: object) -> str:
    """A message too short to translate without saying what it is about."""
    return fill(_translations.pgettext(context, message), values)


class Text:
    """A message that is translated each time it is shown, so that a constant can hold one."""

    __slots__ = ("context", "message", "values")

    def __init__(self, message: str, values: Mapping[str, object], context: str = "") -> None:
        self.message, self.values, self.context = message, values, context

    def __str__(self) -> str:
        if self.context:
            return fill(_translations.pgettext(self.context, self.message), self.values)
        return fill(_translations.gettext(self.message), self.values)


def lazy(message: str, /, **values: object) -> Text:
    return Text(message, values)


def lazy_pgettext(context: str, message: str, /, **values: object) -> Text:
    return Text(message, values, context)


def own_name() -> str:
    # Translators: not the word for English, but your language's name for itself, as in "Deutsch".
    return pgettext("the name of this language", "English")


def explain(refusal: object) -> str:
    """A refusal as players read it. Its values may be refusals too."""
    if not isinstance(refusal, Refused):
        return str(refusal)
    if isinstance(num := refusal.values.get("num"), int) and refusal.plural_wording:
        message = _translations.ngettext(refusal.wording, refusal.plural_wording, num)
    else:
        message = _translations.gettext(refusal.wording)
    return fill(message, refusal.values, explain)
