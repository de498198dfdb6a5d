"""The patterns for numbers, lists and dates that Babel knows, so that no translator writes them."""

from collections.abc import Callable

from babel import Locale
from babel.messages.catalog import Catalog

from pubdice_site.language.catalogue import key
from pubdice_site.language.dates import MONTHS, WEEKDAYS

_DATE_FIELDS = {
    "E": "{weekday}",
    "d": "{day}",
    "M": "{month}",
    "y": "{year}",
    "H": "{hours}",
    "m": "{minutes}",
}


class _Fields(dict[str, str]):
    def __missing__(self, field: str) -> str:
        return _DATE_FIELDS.get(field[0], "")


def _list(style: str) -> Callable[[Locale], str]:
    return lambda locale: str(locale.list_patterns[style]["end"]).format("{most}", "{last}")


def _symbol(name: str) -> Callable[[Locale], str]:
    return lambda locale: str(locale.number_symbols["latn"][name])


def _percentage(locale: Locale) -> str:
    pattern = locale.percent_formats[None]
    return f"{pattern.prefix[0]}{{number}}{pattern.suffix[0]}"


_PATTERNS: dict[tuple[str, str], Callable[[Locale], str]] = {
    ("between thousands, as in 1,500", ","): _symbol("group"),
    ("before decimals, as in 2.75", "."): _symbol("decimal"),
    ("a percentage", "{number}%"): _percentage,
    ("between the items of a list", ", "): lambda locale: str(
        locale.list_patterns["standard"]["middle"]
    ).format("", ""),
    ("a list", "{most} and {last}"): _list("standard"),
    ("a list", "{most} or {last}"): _list("or"),
    (WEEKDAYS.context, WEEKDAYS.message): lambda locale: ", ".join(
        locale.days["format"]["wide"][day] for day in range(7)
    ),
    (MONTHS.context, MONTHS.message): lambda locale: ", ".join(
        locale.months["format"]["wide"][month] for month in range(1, 13)
    ),
    ("a date", "{weekday} {day} {month} {year}"): lambda locale: str(
        locale.date_formats["full"].format % _Fields()
    ),
    ("a time, on a 24-hour clock", "{hours}:{minutes}"): lambda locale: str(
        locale.datetime_skeletons["Hm"].format % _Fields()
    ),
}
"""By the context and the English of the message that each stands in for."""


def patterns(locale: Locale) -> dict[str, str]:
    return {key(english, context): find(locale) for (context, english), find in _PATTERNS.items()}


def left_to_translate(template: Catalog) -> Catalog:
    for context, english in _PATTERNS:
        # A message that has been reworded in the source must not fall back to English unseen.
        if template.get(english, context) is None:
            raise LookupError(f"No message is “{english}” in the context “{context}”.")
        template.delete(english, context)
    return template
