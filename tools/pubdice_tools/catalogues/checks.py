"""What can be wrong with a catalogue, short of a poor translation."""

import re
from collections.abc import Iterator
from gettext import c2py

from babel.messages.catalog import Catalog, Message

from pubdice_site.language.catalogue import COUNTS

_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")
_TAG = re.compile(r"<[^<>]*>|[<>]")


def _texts(texts: object) -> list[str]:
    return list(texts) if isinstance(texts, tuple | list) else [str(texts or "")]


def _identity(message: Message) -> tuple[str, ...]:
    return (message.context or "", *_texts(message.id))


def _listed(marks: set[str] | list[str]) -> str:
    return " ".join(sorted(marks)) or "none"


def _mismatches(message: Message, forms: list[int]) -> Iterator[str]:
    english = _texts(message.id)
    wanted = set(_PLACEHOLDER.findall(" ".join(english)))
    tags = sorted(_TAG.findall(english[-1]))
    for form, text in enumerate(_texts(message.string)):
        found = set(_PLACEHOLDER.findall(text))
        # A form that is only for one number may spell it out, and so may any that English does.
        spelt_out = forms.count(form) == 1 or (form == 0 and "{num}" not in english[0])
        optional = {"{num}"} if message.pluralizable and spelt_out else set()
        if found - optional != wanted - optional:
            yield f"has the placeholders {_listed(found)}, and needs {_listed(wanted)}"
        if (tagged := sorted(_TAG.findall(text))) != tags:
            yield f"has the tags {_listed(tagged)}, and needs {_listed(tags)}"


def faults(catalog: Catalog, template: Catalog) -> list[str]:
    """Each names a message and what is wrong with it."""
    try:
        forms = list(map(c2py(catalog.plural_expr), range(COUNTS)))
    except (ValueError, ZeroDivisionError):
        forms = []
    if not forms or max(forms) >= catalog.num_plurals:
        return [f"The header's Plural-Forms makes no sense: {catalog.plural_forms}"]

    wanted = {_identity(message): message for message in template if message.id}
    given = {_identity(message): message for message in catalog if message.id}
    found = [(identity, "is missing") for identity in wanted if identity not in given]
    for identity, message in given.items():
        if identity not in wanted:
            found.append((identity, "is stale: the app no longer says it"))
        elif not all(_texts(message.string)):
            found.append((identity, "is missing"))
        elif message.fuzzy:
            found.append((identity, "is fuzzy: check it, and clear the mark"))
        else:
            found += [(identity, fault) for fault in _mismatches(message, forms)]
    return [f"“{identity[1]}” {fault}" for identity, fault in found]
