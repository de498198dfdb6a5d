"""The message functions as templates have them: a message is HTML, and its values are text."""

from collections.abc import Mapping
from functools import lru_cache

from markupsafe import Markup, escape

from pubdice_site.language.messages import fill, in_use

_escape_again = lru_cache(maxsize=2048)(escape)


def as_html(value: object) -> str:
    """MarkupSafe's `escape`, which is slow without its C, for words that most frames repeat."""
    if isinstance(value, Markup):
        return value
    return _escape_again(value) if type(value) in (str, int) else escape(value)


def _html(message: str, values: Mapping[str, object]) -> Markup:
    # A message may stand in an attribute, so its own tags take none.
    return Markup(fill(message.replace('"', "&#34;"), values, as_html))


def gettext(message: str, /, **values: object) -> Markup:
    return _html(in_use().gettext(message), values)


def ngettext(one: str, many: str, num: int, /, **values: object) -> Markup:
    return _html(in_use().ngettext(one, many, num), {"num": num, **values})


def pgettext(context: str, message: str, /, **values: object) -> Markup:
    return _html(in_use().pgettext(context, message), values)
